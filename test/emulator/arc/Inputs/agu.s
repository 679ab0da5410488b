# Declares xy to GNU as, so that a test does not rest on our compiler.

.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
.extCoreRegister agu_u\n, 32 + \n, r|w, cannot_shortcut
.extAuxRegister agu_mod\n, 0x5e0 + \n, r|w
.endr
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
.extAuxRegister agu_ap\n, 0x5c0 + \n, r|w
.endr
.irp n, 0, 1, 2, 3
.extAuxRegister agu_os\n, 0x5d0 + \n, r|w
.endr

.set BANK_X, 0xc0000000
.set BANK_Y, 0xe0000000

# Window n gets pointer n, which starts at the address. It changes r12.
.macro stream n, address, step=4
  mov r12, \address
  sr r12, [agu_ap\n]
  mov r12, (\step) << 16 | \n
  sr r12, [agu_mod\n]
.endm
