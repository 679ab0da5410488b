# The target `qemu`: configures the patched QEMU once, builds its user-mode emulators and the
# whole machines, and puts them into XISE_LIBEXEC_DIR.

set(qemu_build "${PROJECT_BINARY_DIR}/qemu")
set(qemu_targets arc-linux-user,riscv32-linux-user,riscv64-linux-user,arc-softmmu,riscv32-softmmu)
set(qemu_programs qemu-arc qemu-riscv32 qemu-riscv64 qemu-system-arc qemu-system-riscv32)

find_program(XISE_QEMU_CC NAMES gcc cc REQUIRED DOC "The C compiler that builds QEMU")
string(STRIP "${XISE_CCACHE} ${XISE_QEMU_CC}" qemu_cc)

list(TRANSFORM qemu_programs PREPEND "${XISE_LIBEXEC_DIR}/" OUTPUT_VARIABLE qemu_outputs)

# Only the C library is linked dynamically. QEMU's --static would take that too, which then cannot
# look up a host's name. So the linker and pkg-config get a folder with just the others' archives.
# A library without one stays dynamic, as pixman does on Debian 13.
set(qemu_archives "${PROJECT_BINARY_DIR}/qemu-archives")
file(MAKE_DIRECTORY "${qemu_archives}")
foreach(name fdt glib-2.0 gthread-2.0 pcre2-8 pixman-1 z)
  find_library(XISE_ARCHIVE_${name} lib${name}.a DOC "A static library for QEMU")
  if(XISE_ARCHIVE_${name})
    file(CREATE_LINK "${XISE_ARCHIVE_${name}}" "${qemu_archives}/lib${name}.a" SYMBOLIC)
  endif()
endforeach()
file(GENERATE OUTPUT "${qemu_archives}/pkg-config" CONTENT [[#!/bin/sh
case "$*" in *--libs*) printf '%s ' "-L${0%/*}" ;; esac
exec pkg-config --static "$@"
]] FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# An interrupted configure leaves no stamp, and starts again from an empty folder. -O1 saves a
# third of the build's time, and a guest spends its own in generated code.
add_custom_command(
  OUTPUT "${qemu_build}/configured.stamp"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${qemu_build}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${qemu_build}"
  COMMAND cd "${qemu_build}" &&
          "${CMAKE_COMMAND}" -E env "PYTHON=${XISE_PYTHON}" "PKG_CONFIG=${qemu_archives}/pkg-config"
          sh -c [["$@" > configure.log || (tail -n 20 configure.log && false)]] sh
          "${XISE_QEMU_SOURCE_DIR}/configure" "--target-list=${qemu_targets}"
          "--cc=${qemu_cc}" --cxx=false "--ninja=${CMAKE_MAKE_PROGRAM}"
          "--extra-cflags=-O1 -ffile-prefix-map=${XISE_QEMU_SOURCE_DIR}=qemu"
          "--extra-ldflags=-L${qemu_archives}"
          --without-default-features --enable-trace-backends=nop --with-git-submodules=ignore
          --without-default-devices --with-devices-riscv32=xise --enable-fdt=system
          --disable-debug-info --disable-docs --disable-tools --disable-werror
  COMMAND "${CMAKE_COMMAND}" -E touch "${qemu_build}/configured.stamp"
  COMMENT "Configuring QEMU"
  VERBATIM)

# QEMU's own build knows what to redo. It runs when a patch changes, or a file of the source that
# the patches add or touch, so that an edit made there counts before it is saved.
set(qemu_patches "${PROJECT_SOURCE_DIR}/qemu-patches")
file(GLOB qemu_series CONFIGURE_DEPENDS "${qemu_patches}/series/*.patch")
file(GLOB_RECURSE qemu_inputs CONFIGURE_DEPENDS RELATIVE "${qemu_patches}/tree"
     "${qemu_patches}/tree/*")
list(FILTER qemu_inputs EXCLUDE REGEX "(~|\\.orig|\\.rej)$")
list(TRANSFORM qemu_inputs PREPEND "${qemu_patches}/tree/" OUTPUT_VARIABLE qemu_tree)
foreach(patch IN LISTS qemu_series)
  file(STRINGS "${patch}" patched REGEX "^\\+\\+\\+ b/")
  list(TRANSFORM patched REPLACE "^\\+\\+\\+ b/" "")
  list(APPEND qemu_inputs ${patched})
endforeach()
list(TRANSFORM qemu_inputs PREPEND "${XISE_QEMU_SOURCE_DIR}/")
list(APPEND qemu_inputs ${qemu_series} ${qemu_tree})

# The list is an input too: removing a patch leaves no newer file behind.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/qemu-inputs.txt" CONTENT "@qemu_inputs@\n" @ONLY)

list(TRANSFORM qemu_programs PREPEND "${qemu_build}/" OUTPUT_VARIABLE qemu_built)
add_custom_command(
  OUTPUT ${qemu_outputs}
  COMMAND "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_DEPEND=1
          "${CMAKE_MAKE_PROGRAM}" -C "${qemu_build}" ${qemu_programs}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${XISE_LIBEXEC_DIR}"
  COMMAND "${CMAKE_COMMAND}" -E rm -f ${qemu_outputs}
  COMMAND "${CMAKE_COMMAND}" -E copy ${qemu_built} "${XISE_LIBEXEC_DIR}"
  DEPENDS "${qemu_build}/configured.stamp" "${PROJECT_BINARY_DIR}/qemu-inputs.txt" ${qemu_inputs}
  COMMENT "Building QEMU"
  USES_TERMINAL VERBATIM)

# xise-run starts the user-mode emulators, but users start the whole machine themselves.
file(RELATIVE_PATH qemu_system "${XISE_BIN_DIR}" "${XISE_LIBEXEC_DIR}/qemu-system-riscv32")
file(CREATE_LINK "${qemu_system}" "${XISE_BIN_DIR}/xise-qemu-system-riscv32" SYMBOLIC)

add_custom_target(qemu ALL DEPENDS ${qemu_outputs})
