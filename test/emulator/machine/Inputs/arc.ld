ENTRY(_start)

SECTIONS {
  . = 0x80000000;
  .text : { KEEP(*(.vectors)) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data : ALIGN(4096) { *(.data .data.* .bss .bss.* COMMON) }
}
