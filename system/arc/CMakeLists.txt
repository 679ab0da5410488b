# The C environment of ARC: newlib, compiler-rt, the start-up code and the system calls. They are
# built for em4_dmips, whose instructions every core has.

# An INCLUDE would find any xy.ld of the user's first, so the default script has the text itself.
file(READ xy.ld XISE_BANKS)
string(REGEX REPLACE "^/\\*[^/]*/\n\n" "" XISE_BANKS "${XISE_BANKS}")
configure_file(../xise.ld ${XISE_ARC_SYSROOT}/xise.ld @ONLY)
configure_file(xy.ld ${XISE_ARC_SYSROOT}/xy.ld COPYONLY)
configure_file(xise.specs ${XISE_ARC_SYSROOT}/xise.specs COPYONLY)

# Its system calls and its casts of pointers would otherwise take a caller's arrays out of the banks.
set(compile FLAGS -O2 -nostdlibinc -isystem ${XISE_ARC_SYSROOT}/include -mllvm -xy-serves-no-device
  -include ${CMAKE_CURRENT_SOURCE_DIR}/no-device.h)
set(outputs "")
include(Newlib.cmake)

foreach(name crt0 no-accumulator)
  xise_cross_object(arc ${name}.S)
endforeach()
xise_cross_library(xise-system arc ${compile} ${XISE_WARNINGS} -std=gnu11
  -I ${CMAKE_CURRENT_SOURCE_DIR}
  SOURCES ${shared} dso_handle.c sbrk.c streams.c tls.S xy_init.S)

xise_builtins_library(arc FLAGS -std=c11 -ffreestanding SOURCES atomic.c clrsbdi2.c millicode.S)

add_custom_target(arc-environment ALL DEPENDS ${outputs})
