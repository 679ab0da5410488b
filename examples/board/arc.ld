/* What ARC adds to board.ld. Link with -T board.ld -T arc.ld. */

SECTIONS {
  /* Only GCC's code uses this table, and gp. */
  .jlitab : ALIGN(4) {
    __JLI_TABLE__ = .;
    *(.jlitab .jlitab.*)
  } >FLASH
  __SDATA_BEGIN__ = __global_pointer$ - 0x800 + 0x100;

  /* The XY banks, whose initial contents are the last thing in the flash. The
     toolchain's xy.ld has their addresses. */
  . = ADDR(.jlitab) + SIZEOF(.jlitab);
  INCLUDE xy.ld
  ASSERT(. <= ORIGIN(FLASH) + LENGTH(FLASH), "arc.ld: the XY banks' contents overflow region 'FLASH'")
}

/* Thread-local offsets count from a control block before the data, which has their alignment. */
__thread_pointer = __tls_base - MAX(ALIGNOF(.tdata), ALIGNOF(.tbss));
