# A program that runs off its end is told so.
#
# RUN: %rv32i %bare %s -o %t
# RUN: %run %t | FileCheck %s --check-prefix=PAGE
# PAGE:      xise-run: end of code at 0x[[#%x,LAST:]] in _start
# PAGE-NEXT: instruction: nop
# PAGE-NEXT: cause: the program ran on to 0x[[#LAST+2]], past the end of its code
# PAGE-NEXT: status 139
#
# RUN: %rv32i %bare -Wa,-defsym,SHORT=1 %s -o %t
# RUN: %run %t | FileCheck %s --check-prefix=SHORT
# SHORT:      xise-run: illegal instruction at 0x{{[0-9a-f]+$}}
# SHORT:      cause: this address is outside the program's code
# SHORT-NEXT: status 132

.include "linux.s"

.balign 4096
function _start
.ifdef SHORT
  nop
.else
  .rept 2048
  c.nop
  .endr
.endif
