# Fetches, unpacks and patches LLVM and QEMU, and does so again when a patch changes. The C libraries
# have no patches. This runs while configuring, as the build lists their files.

# xise_prepare(PROJECT LOCAL) lays out a pin in XISE_<PROJECT>_SOURCE_DIR, from LOCAL if not empty.
function(xise_prepare project local)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts
      ${XISE_PYTHON} -m upstream --sources ${PROJECT_BINARY_DIR}/src
      prepare ${project} --local=${local}
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The ${project} source is not ready: see the error above.")
  endif()
  string(TOUPPER ${project} PROJECT)
  set(XISE_${PROJECT}_SOURCE_DIR ${PROJECT_BINARY_DIR}/src/${project} PARENT_SCOPE)
endfunction()

set(projects llvm qemu newlib)
set(settings XISE_LLVM_SOURCE XISE_QEMU_SOURCE XISE_NEWLIB)
foreach(project setting IN ZIP_LISTS projects settings)
  set(${setting} "" CACHE PATH "A tarball or checkout of ${project} to use in place of a download")
  set(local "${${setting}}")
  if(NOT local)
    set(local "$ENV{${setting}}")
  endif()
  xise_prepare(${project} "${local}")

  file(GLOB_RECURSE patches CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${project}-patches/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
endforeach()

set(XISE_PICOLIBC "$ENV{XISE_PICOLIBC}" CACHE PATH
  "picolibc's multilib installation for RISC-V, to use in place of a download")
set(XISE_PICOLIBC_LICENCE "" CACHE FILEPATH "The licence of that picolibc, for the installation")
if(NOT XISE_PICOLIBC)
  xise_prepare(picolibc "")
  set(XISE_PICOLIBC ${XISE_PICOLIBC_SOURCE_DIR}/usr/lib/picolibc/riscv64-unknown-elf)
endif()
if(NOT XISE_PICOLIBC_LICENCE)
  # Where Debian's package has it.
  cmake_path(SET XISE_PICOLIBC_LICENCE NORMALIZE
    ${XISE_PICOLIBC}/../../../share/doc/picolibc-riscv64-unknown-elf/copyright)
endif()
