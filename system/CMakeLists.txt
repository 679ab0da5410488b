# The C environment of RISC-V: picolibc, compiler-rt, the start-up code and the system calls. None of
# it uses an xise extension, so a call that the compiler makes keeps the extensions' state.

if(NOT EXISTS ${XISE_PICOLIBC}/include/picolibc.h)
  message(FATAL_ERROR "picolibc is not in ${XISE_PICOLIBC}: correct XISE_PICOLIBC, or make it empty "
                      "for a download.")
endif()
# The start-up code and the linker scripts are for this release. Under 1.8.10 they would run no
# constructor.
file(STRINGS ${XISE_PICOLIBC}/include/picolibc.h release REGEX "define _+PICOLIBC_VERSION")
if(NOT release MATCHES "\"1\\.8\"")
  message(FATAL_ERROR "${XISE_PICOLIBC} has another release than picolibc 1.8: correct "
                      "XISE_PICOLIBC, or make it empty for a download.")
endif()

# xise_c_headers(SYSROOT FOLDER [PATTERN]) copies a C library's headers, without those whose stem is
# PATTERN, and adds our clocks to <time.h>.
function(xise_c_headers sysroot folder)
  file(COPY ${folder}/include DESTINATION ${sysroot} REGEX "/include/(time|${ARGN})\\.h$" EXCLUDE)
  file(READ ${folder}/include/time.h text)
  file(CONFIGURE OUTPUT ${sysroot}/include/time.h @ONLY
    CONTENT "@text@\n#include <sys/_clocks.h>\n")
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/include/sys/_clocks.h ${sysroot}/include/sys
    COPYONLY)
endfunction()

xise_c_headers(${XISE_SYSROOT} ${XISE_PICOLIBC})
set(XISE_BANKS "")
set(XISE_KEEP_GOT "EXTERN(_GLOBAL_OFFSET_TABLE_)")
configure_file(xise.ld ${XISE_SYSROOT}/xise.ld @ONLY)
unset(XISE_KEEP_GOT)
configure_file(include/xise/xy.h ${XISE_LIB_DIR}/include/xise/xy.h COPYONLY)

# xise_tuning(RESULT VARIANT) gives the flag that schedules for the variant's usual cycle model.
function(xise_tuning result variant)
  if(variant MATCHES ^ilp32e)
    set(${result} -mtune=xise-e2 PARENT_SCOPE)
  elseif(variant MATCHES /)
    set(${result} -mtune=xise-i5 PARENT_SCOPE)
  else()
    set(${result} "" PARENT_SCOPE)
  endif()
endfunction()

include(CompilerRT.cmake)

set(compile FLAGS -O2 -nostdlibinc -isystem ${XISE_SYSROOT}/include)
set(ours ${XISE_WARNINGS} -std=gnu11 -I ${CMAKE_CURRENT_SOURCE_DIR}/riscv)

# What libxise-system.a has on both targets. ARC's streams.c includes the second list.
file(GLOB shared CONFIGURE_DEPENDS files/*.c time/*.c errors.c getentropy.c posix.c start.c)
list(FILTER shared EXCLUDE REGEX "/files/(close|fstat|isatty|lseek)\\.c$")
set(for_streams files/close.c files/fstat.c files/isatty.c files/lseek.c)
file(GLOB stdio CONFIGURE_DEPENDS riscv/stdio/*.c)

# These take the place of the C libraries' own. Without -fno-builtin, each would call itself.
file(GLOB strings CONFIGURE_DEPENDS string/*.c)
set(string_flags ${XISE_WARNINGS} -std=gnu11 -fno-builtin -mno-branch-free)

# xise_atomic_sources(RESULT VARIANT) lists the files of the atomic operations. Those for integers
# go up to twice a register's width.
function(xise_atomic_sources result variant)
  set(files riscv/atomic_generic.c riscv/atomic_section.c)
  set(sizes 1 2 4 8)
  if(variant MATCHES rv64)
    list(APPEND sizes 16)
  endif()
  set(sized ${CMAKE_CURRENT_SOURCE_DIR}/riscv/atomic_sized.c)
  foreach(size ${sizes})
    set(file ${CMAKE_CURRENT_BINARY_DIR}/atomic_${size}.c)
    file(CONFIGURE OUTPUT ${file} CONTENT "#define SIZE ${size}\n#include \"${sized}\"\n")
    list(APPEND files ${file})
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

set(outputs "")
foreach(variant ${XISE_VARIANTS})
  # A variant without a C library of its own uses that of one further down the list. It has the
  # other libraries all the same, which compressed instructions make a quarter smaller.
  string(REGEX REPLACE "(.*)/(.*)" "${XISE_PICOLIBC}/lib/release/\\2/\\1" picolibc ${variant})
  file(MAKE_DIRECTORY ${XISE_SYSROOT}/${variant})
  if(EXISTS ${picolibc}/libc.a)
    file(CREATE_LINK ${picolibc}/libc.a ${XISE_SYSROOT}/${variant}/libc.a SYMBOLIC)
    # libc.a has the mathematics too. picolibc's placeholder for -lm is RV64 code in every variant.
    file(CONFIGURE OUTPUT ${XISE_SYSROOT}/${variant}/libm.a CONTENT "!<arch>\n")
    xise_cross_object(${variant} riscv/crt0.S)
  endif()

  set(place ${CMAKE_CURRENT_BINARY_DIR}/${variant})
  xise_cross_compile(${place}/xise-system ${variant} ${compile} ${ours}
    SOURCES ${shared} ${for_streams} ${stdio} lround.c riscv/rounding.c)
  xise_tuning(tuning ${variant})
  xise_cross_compile(${place}/string ${variant} ${compile} ${string_flags} ${tuning}
    SOURCES ${strings})
  xise_cross_archive(xise-system ${variant} ${place}/xise-system ${place}/string)

  xise_atomic_sources(atomics ${variant})
  xise_builtins_library(${variant} FLAGS ${compiler_rt_flags} SOURCES ${atomics})
endforeach()
add_custom_target(c-environment ALL DEPENDS ${outputs})

add_subdirectory(arc)
