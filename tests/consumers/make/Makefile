# A firmware without CMake. cairn.mk and check.mk are the docs' lines.
SCAFFOLD = $(PROJECTS)/scaffold
SOURCES = $(PROJECTS)/hello/main.c $(SCAFFOLD)/startup.c $(SCAFFOLD)/syscalls.c $(SCAFFOLD)/sbrk.c
CFLAGS = $(TARGET_FLAGS) -Os -ffunction-sections -fdata-sections -I$(SCAFFOLD)
LDFLAGS = -nostartfiles -Wl,--gc-sections -L. -T$(SCAFFOLD)/vendor.ld

include cairn.mk check.mk

firmware.elf: $(SOURCES)
	arm-none-eabi-gcc $(CFLAGS) $(LDFLAGS) $^ -o $@

heap_only.o: cairn/cairn.c
	arm-none-eabi-gcc $(CFLAGS) -std=c11 -DCAIRN_NO_MALLOC -c $< -o $@
