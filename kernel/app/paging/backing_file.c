#include "kernel/app/paging/backing.h"
#include "kernel/semihost.h"
#include "kernel/store/file.h"
#include <stdlib.h>

#define PATH "paging.swap"

const char backing_name[] = "a file on the host";
static file_store file;

static void remove_file(void) {
    file_store_close(&file);
    semihost_remove(PATH);
}

cairn_store *backing_open(void) {
    const cairn_store_geometry geometry = {4, 1024, BACKING_BLOCKS};
    if (file_store_create(&file, PATH, geometry) != CAIRN_STORE_OK) return NULL;
    atexit(remove_file);
    return &file.store;
}
