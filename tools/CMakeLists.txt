# xise-run: a launcher in XISE_BIN_DIR, and its package, byte-compiled, in XISE_LIBEXEC_DIR.

file(RELATIVE_PATH libexec_from_bin "${XISE_BIN_DIR}" "${XISE_LIBEXEC_DIR}")
# The launcher prefers the very Python that compiles the byte code, such as /usr/bin/python3.11.
file(REAL_PATH "${XISE_PYTHON}" python)
set(launcher "${CMAKE_CURRENT_BINARY_DIR}/launcher.py")
configure_file(xise-run.in "${launcher}" @ONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
               GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

file(GLOB_RECURSE modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" xise_run/*.py)
set(package "${XISE_LIBEXEC_DIR}/xise_run")

# The package gets its tables of extensions and cycles from QEMU. Any of the user-mode emulators
# prints them for all targets.
set(qemu "${XISE_LIBEXEC_DIR}/qemu-riscv32")

# Byte code that is not checked against its source stays valid in a copied tree, and loads sooner.
add_custom_command(
  OUTPUT "${XISE_BIN_DIR}/xise-run"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${package}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${package}" "${XISE_BIN_DIR}"
  COMMAND cp --parents ${modules} "${XISE_LIBEXEC_DIR}"
  COMMAND "${qemu}" -xise-catalog > "${package}/qemu/catalog.json"
  COMMAND "${XISE_PYTHON}" -I -m compileall -q --invalidation-mode unchecked-hash
          -d xise_run "${package}"
  COMMAND "${CMAKE_COMMAND}" -E copy "${launcher}" "${XISE_BIN_DIR}/xise-run"
  DEPENDS "${launcher}" "${qemu}" ${modules}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Building xise-run"
  VERBATIM)

add_custom_target(xise-run ALL DEPENDS "${XISE_BIN_DIR}/xise-run")
add_dependencies(xise-run qemu)
