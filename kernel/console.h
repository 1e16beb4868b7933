// Text output: to the semihosting host if there is one, otherwise to the board's UART.
//
// printf() works too, but newlib-nano takes about 1.5 KiB of heap for it on first use. These calls
// take none, and are safe in interrupt handlers. Neither kind knows %zu, %llu or %f.
#ifndef KERNEL_CONSOLE_H
#define KERNEL_CONSOLE_H

#include <stddef.h>

#define CONSOLE_TEXT_MAX 127 // characters from one formatted call; the rest is cut off

typedef enum console_stream { CONSOLE_OUT, CONSOLE_ERROR } console_stream;

void console_init(void);
void console_write(console_stream stream, const char *text, size_t length);
__attribute__((format(printf, 1, 2))) void console_printf(const char *format, ...);
__attribute__((format(printf, 1, 2))) void console_errorf(const char *format, ...);

#endif
