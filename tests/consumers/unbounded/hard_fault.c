#include <cairn/fault.h>
#include <string.h>
#include <unistd.h>

void HardFault_Handler(void) {
    const char *const reason = cairn_fault_describe(cairn_last_fault.kind);
    write(STDERR_FILENO, reason, strlen(reason));
    _exit(3);
}
