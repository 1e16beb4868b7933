// Ends the run, with a message, when something goes wrong.
#ifndef KERNEL_APP_PAGING_MUST_H
#define KERNEL_APP_PAGING_MUST_H

#include "kernel/console.h"
#include <cairn/records.h>
#include <stdlib.h>

// `step` completes "cannot ...".
_Noreturn static inline void give_up(const char *step, const char *reason) {
    console_errorf("cannot %s: %s\n", step, reason);
    exit(EXIT_FAILURE);
}

static inline void must(cairn_record_status status, const char *step) {
    if (status != CAIRN_RECORD_OK) give_up(step, cairn_record_describe(status));
}

#endif
