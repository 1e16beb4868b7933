#ifndef KERNEL_APP_MEMORY_MAP_H
#define KERNEL_APP_MEMORY_MAP_H

// Lists the image, the stacks, the statics the heap and its extra banks.
void memory_map_print(void);

#endif
