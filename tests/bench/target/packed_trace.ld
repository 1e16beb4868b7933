/* The trace's place in flash. It starts on a sector boundary of every board. */
packed_trace = ORIGIN(FLASH) + 256K;
packed_trace_limit = ORIGIN(FLASH) + LENGTH(FLASH);
ASSERT(__flash_end <= packed_trace, "the image runs into the trace's place in flash")
