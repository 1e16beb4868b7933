#include "kernel/console.h"
#include "kernel/semihost.h"
#include "kernel/uart.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int handles[2];

void console_init(void) {
    if (semihost_available()) {
        handles[CONSOLE_OUT] = semihost_open(":tt", SEMIHOST_WRITE);
        handles[CONSOLE_ERROR] = semihost_open(":tt", SEMIHOST_APPEND);
    } else {
        uart_init();
    }
}

static void write_uart(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n') uart_put('\r');
        uart_put((uint8_t)text[i]);
    }
}

void console_write(console_stream stream, const char *text, size_t length) {
    if (semihost_available()) {
        semihost_write(handles[stream], text, length);
    } else {
        write_uart(text, length);
    }
}

static void write_formatted(console_stream stream, const char *format, va_list arguments) {
    char text[CONSOLE_TEXT_MAX + 1];
    if (vsnprintf(text, sizeof text, format, arguments) > 0) {
        console_write(stream, text, strlen(text));
    }
}

void console_printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(CONSOLE_OUT, format, arguments);
    va_end(arguments);
}

void console_errorf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(CONSOLE_ERROR, format, arguments);
    va_end(arguments);
}
