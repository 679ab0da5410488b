/* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 * The memory of a program under xise-run, on RISC-V and on ARC.
 * Change a size when linking with, for example,
 * -Wl,--defsym=__stack_size=0x400000.
 */

ENTRY(_start)

/* lld gives the heap and the stack, which have no input sections, the
 * permissions of the section before them. So on RISC-V this keeps the GOT, for
 * a program that has no other writable data. */
@XISE_KEEP_GOT@

SECTIONS {
  . = 0x10000;
  .text : { *(.text._start) *(.text .text.*) }
  .iplt : { *(.iplt) }
  ASSERT(SIZEOF(.iplt) == 0, "an object uses an ifunc, but no loader runs its resolver")
  .jlitab : {
    PROVIDE(__JLI_TABLE__ = .);
    *(.jlitab .jlitab.*)
  }

  . = ALIGN(0x1000);
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  .eh_frame : { KEEP(*(.eh_frame)) }
  @XISE_BANKS@

  . = ALIGN(0x1000);
  .got : { *(.got .got.*) }
  . = ALIGN(16);
  .preinit_array : {
    __preinit_array_start = .;
    KEEP(*(.preinit_array))
    __preinit_array_end = .;
  }
  .init_array : {
    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
    KEEP(*(.init_array))
    __init_array_end = .;
  }
  .fini_array : {
    __fini_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*)))
    KEEP(*(.fini_array))
    __fini_array_end = .;
  }
  .data : { *(.data .data.*) }
  .sdata : {
    __global_pointer$ = . + 0x800;
    PROVIDE(__SDATA_BEGIN__ = . + 0x100);
    *(.sdata .sdata.*)
  }

  /* There is only one thread, so it uses .tdata and .tbss directly, with no copy. */
  . = ALIGN(MAX(ALIGNOF(.tdata), ALIGNOF(.tbss)));
  __tls_base = .;
  /* On ARC, offsets count from a control block of 8 bytes before it, which has its alignment. */
  PROVIDE(__thread_pointer = __tls_base - MAX(8, MAX(ALIGNOF(.tdata), ALIGNOF(.tbss))));
  ASSERT(!DEFINED(__thread_pointer) || DEFINED(__xise_ld) ||
         MAX(ALIGNOF(.tdata), ALIGNOF(.tbss)) <= 8,
         "on ARC, GNU ld misplaces thread-local data that is aligned to more than 8 bytes")
  .tdata : { *(.tdata .tdata.*) }
  .tbss : {
    *(.tbss .tbss.*)
    __tls_end = .;
  }
  /* The linker itself gives .tbss no room. */
  . = MAX(., __tls_end);
  .bss : { *(.sbss .sbss.*) *(.bss .bss.*) *(COMMON) }

  .heap (NOLOAD) : ALIGN(16) {
    __heap_start = .;
    . += DEFINED(__heap_size) ? __heap_size : 0x1000000;
    __heap_end = .;
  }

  /* AT gives the stack a segment of its own, so an overflow meets unmapped memory. */
  __stack = 0x10000000;
  __stack_limit = __stack - ALIGN(DEFINED(__stack_size) ? __stack_size : 0x100000, 0x1000);
  ASSERT(__stack_limit > __heap_end && __stack_limit < __stack,
         "the program, its heap and its stack need more than 256 MiB")
  .stack __stack_limit (NOLOAD) : AT(__stack_limit) { . += __stack - __stack_limit; }
}
