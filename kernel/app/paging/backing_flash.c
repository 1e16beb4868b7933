#include "kernel/app/paging/backing.h"
#include "kernel/store/flash.h"

const char backing_name[] = "flash";

cairn_store *backing_open(void) {
    static flash_store flash;
    return flash_store_init(&flash, BACKING_BLOCKS, 0);
}
