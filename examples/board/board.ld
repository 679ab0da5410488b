/* The board's memory. The emulated machine starts at 0x80000000, so the first
   part of its RAM stands in for the flash. On ARC, give arc.ld after this. */

MEMORY {
  FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 512K
  RAM (rw) : ORIGIN = 0x80100000, LENGTH = 128K
}

__stack_size = 16K;
__heap_minimum = 1K; /* The heap is all the RAM that is left. */

ENTRY(_start)

SECTIONS {
  .text : {
    KEEP(*(.text._start))
    *(.text .text.*)
  } >FLASH

  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } >FLASH
  .eh_frame : { *(.eh_frame) } >FLASH

  .constructors : ALIGN(4) {
    __preinit_array_start = .;
    KEEP(*(.preinit_array))
    __preinit_array_end = .;
    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    __init_array_end = .;
    __fini_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
    KEEP(*(.fini_array))
    __fini_array_end = .;
  } >FLASH

  /* The stack is lowest, so that an overflow runs out of the RAM and not into the data. */
  .stack (NOLOAD) : ALIGN(16) {
    KEEP(*(.stack))
    __stack_limit = .;
    . += __stack_size;
    __stack = .;
  } >RAM

  /* start.S copies and clears whole words, so each range begins and ends on one. */
  .data : ALIGN(4) {
    *(.data .data.* .got .got.*)
    __global_pointer$ = . + 0x800;
    *(.sdata .sdata.*)
    . = ALIGN(4);
  } >RAM AT>FLASH
  __data_start = ADDR(.data);
  __data_end = ADDR(.data) + SIZEOF(.data);
  __data_source = LOADADDR(.data);

  /* The one thread's variables. */
  .tdata : ALIGN(16) {
    __tls_base = .;
    KEEP(*(.tdata))
    *(.tdata.*)
    . = ALIGN(4);
    __tdata_end = .;
  } >RAM AT>FLASH
  __tdata_source = LOADADDR(.tdata);

  /* The linker gives .tbss no room, so .bss begins with that room. */
  .tbss : { *(.tbss .tbss.*) } >RAM
  .bss (NOLOAD) : {
    . += SIZEOF(.tbss) + ALIGNOF(.tbss);
    *(.sbss .sbss.* .bss .bss.* COMMON)
    . = ALIGN(8);
  } >RAM
  __bss_start = __tdata_end;
  __bss_end = ADDR(.bss) + SIZEOF(.bss);

  /* Variables in any other section would be neither copied nor cleared. The
     patterns leave out only the XY banks' .x_ccm and .y_ccm, for arc.ld. */
  .unplaced : {
    INPUT_SECTION_FLAGS(SHF_ALLOC & SHF_WRITE) *([!.]* .[!xy]* .[xy] .[xy][!_]* .[xy]_[!c]*)
  } >RAM

  __heap_start = __bss_end;
  __heap_end = ORIGIN(RAM) + LENGTH(RAM);
}

/* The linker itself reports a region that overflows. */
ASSERT(__reset == ORIGIN(FLASH), "board.ld: the start-up code is not at the reset address")
ASSERT(SIZEOF(.unplaced) == 0,
       "board.ld: a writable section has no place; -Wl,-Map=- lists it under .unplaced")
ASSERT(__stack % 16 == 0, "board.ld: __stack_size is not a multiple of 16")
ASSERT(__heap_start + __heap_minimum <= __heap_end,
       "board.ld: RAM is too small for the stack, the data and __heap_minimum")
ASSERT(__tls_base % MAX(ALIGNOF(.tbss), 1) == 0,
       "board.ld: a thread-local variable needs more alignment than .tdata has")
