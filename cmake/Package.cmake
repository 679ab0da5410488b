# The installation and its packages. The build folder already has a prefix's shape, and every file
# in it finds the others by a relative path. runtime/CMakeLists.txt installs the host's library,
# and the driver for Mbed TLS.

# What users' builds read. It works in the build folder too.
set(package ${CMAKE_CURRENT_LIST_DIR}/package)
set(lib ${PROJECT_BINARY_DIR}/lib)
foreach(file arc.cmake riscv.cmake xiseConfig.cmake xiseToolchain.cmake)
  configure_file(${package}/${file} ${lib}/cmake/xise/${file} COPYONLY)
endforeach()
configure_file(${libxise_BINARY_DIR}/xiseConfigVersion.cmake ${lib}/cmake/xise COPYONLY)
configure_file(${libxise_BINARY_DIR}/xise.pc ${lib}/pkgconfig/xise.pc COPYONLY)
configure_file(${package}/xise-freertos.pc.in ${lib}/pkgconfig/xise-freertos.pc @ONLY)
foreach(triple arc-unknown-elf ${XISE_DEFAULT_TRIPLE})
  string(REGEX MATCH "^[a-z]+" target ${triple})
  configure_file(${package}/xise-target.pc.in ${lib}/pkgconfig/xise-${target}.pc @ONLY)
endforeach()
set(families riscv32 riscv64 arc)
set(examples -march=rv32ec_xmmul -march=rv64imac_xmmul -mcpu=em9d)
foreach(family example IN ZIP_LISTS families examples)
  configure_file(${package}/cross.ini.in share/meson/cross/xise-${family}.ini @ONLY)
endforeach()
# A cross file cannot name a folder by a relative path before Meson 1.3, so this script finds it.
configure_file(${package}/xise-pkg-config ${XISE_BIN_DIR} COPYONLY)
foreach(name xise xise-small xise-mmul xise-partial)
  configure_file(${package}/xise-cross.pc.in ${XISE_LIB_DIR}/pkgconfig/${name}.pc @ONLY)
endforeach()
set_target_properties(xise PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${lib})
file(CREATE_LINK lib/xise/include ${PROJECT_BINARY_DIR}/include SYMBOLIC)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/xise)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/psa ${PROJECT_BINARY_DIR}/share/xise/psa SYMBOLIC)
export(TARGETS xise NAMESPACE xise:: FILE ${lib}/cmake/xise/xiseTargets.cmake)

# The host's programs and the links to them, by name: a build folder may still hold older ones.
list(TRANSFORM qemu_programs PREPEND libexec/xise/ OUTPUT_VARIABLE programs)
list(APPEND programs bin/xise-qemu-system-riscv32)
foreach(tool ${XISE_LLVM_TOOLS})
  list(APPEND programs ${XISE_PATHS_${tool}})
endforeach()
foreach(program ${programs})
  cmake_path(GET program PARENT_PATH folder)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/${program} DESTINATION ${folder})
  if(NOT IS_SYMLINK ${PROJECT_BINARY_DIR}/${program})
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
      COMMAND \"${CMAKE_STRIP}\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${program}\")")
  endif()
endforeach()
install(PROGRAMS ${XISE_BIN_DIR}/xise-pkg-config ${XISE_BIN_DIR}/xise-run DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/meson DESTINATION share)
install(DIRECTORY ${XISE_LIBEXEC_DIR}/xise_run DESTINATION libexec/xise)
install(DIRECTORY ${lib}/cmake ${lib}/pkgconfig DESTINATION lib PATTERN xiseTargets* EXCLUDE)
install(DIRECTORY ${XISE_LIB_DIR} DESTINATION lib REGEX "/riscv/[^/]+/[^/]+/libc\\.a$" EXCLUDE)

# In the build folder these are links to picolibc's, which are mostly debug information.
file(GLOB c_libraries RELATIVE ${PROJECT_BINARY_DIR} ${XISE_SYSROOT}/*/*/libc.a)
foreach(library ${c_libraries})
  set(copy ${PROJECT_BINARY_DIR}/stripped/${library})
  cmake_path(GET copy PARENT_PATH folder)
  add_custom_command(OUTPUT ${copy}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${XISE_OBJCOPY} --strip-debug --wildcard --strip-unneeded-symbol=.L*
      ${PROJECT_BINARY_DIR}/${library} ${copy}
    DEPENDS ${PROJECT_BINARY_DIR}/${library} llvm-tools
    COMMENT "Stripping ${library}"
    VERBATIM)
  list(APPEND stripped ${copy})
endforeach()
add_custom_target(stripped-libc ALL DEPENDS ${stripped})
install(DIRECTORY ${PROJECT_BINARY_DIR}/stripped/lib DESTINATION .)

set(doc share/doc/xise)
install(FILES README.md DESTINATION ${doc})
# QEMU's licence asks that its changes go with it.
install(DIRECTORY docs examples qemu-patches selftest DESTINATION ${doc}
  REGEX "/(examples|selftest)/(.*/)?(build|out|[^/]*\\.(bin|elf|map|o))$" EXCLUDE)
install(FILES ${XISE_PICOLIBC_LICENCE} DESTINATION ${doc} RENAME LICENSE.picolibc)
install(FILES ${XISE_NEWLIB_SOURCE_DIR}/COPYING.NEWLIB DESTINATION ${doc} RENAME LICENSE.newlib)

# The libraries that are linked into the host's programs. Only Debian 13's GLib brings sysprof.
set(libraries glib libfdt libstdc++ pcre2 pixman zlib zstd)
set(packages libglib2.0-dev libfdt-dev libstdc++6 libpcre2-dev libpixman-1-dev zlib1g-dev
  libzstd-dev)
foreach(library package IN ZIP_LISTS libraries packages)
  set(XISE_LICENCE_${library} /usr/share/doc/${package}/copyright CACHE FILEPATH
    "The licence of ${library}, for the installation")
  install(FILES ${XISE_LICENCE_${library}} DESTINATION ${doc}/host-licences RENAME ${library})
endforeach()
install(FILES /usr/share/doc/libsysprof-capture-4-dev/copyright DESTINATION ${doc}/host-licences
  RENAME sysprof OPTIONAL)
# Debian's notices only point to these.
install(FILES /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/LGPL-2.1
  DESTINATION ${doc}/host-licences OPTIONAL)

# Every system has gzip, and a bare one neither xz nor zstd.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER xise-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The xise project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "C toolchain for small cores with cryptographic instructions")
set(CPACK_PACKAGE_DESCRIPTION "A patched Clang for RISC-V and ARC, an emulator that counts cycles,
and a constant-time crypto library.")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.11)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, gdb-multiarch, make, meson, pkgconf")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianSize.cmake)
include(CPack)
