# find_package(xise) gives xise::xise, the runtime. An installation of the tool chain sets xise_RUN to
# the emulator, and adds for xise-clang the libraries xise::small, xise::mmul and xise::partial.
# xise_FREERTOS_DIR has the header for FreeRTOS. It also gives the function xise_mbedtls_driver.

# A function keeps its variables from the user's project.
function(_xise_import)
  get_filename_component(here "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(prefix "${here}/../../.." ABSOLUTE)
  set(emulator "${prefix}/bin/xise-run")

  if(EXISTS "${emulator}" AND "${CMAKE_C_COMPILER};${CMAKE_CXX_COMPILER};" MATCHES "xise-clang\\+*;")
    # The driver knows the headers, and picks the archive that fits the core.
    foreach(name xise xise-small xise-mmul xise-partial)
      string(REPLACE xise- "" short ${name})
      add_library(xise::${short} INTERFACE IMPORTED)
      set_target_properties(xise::${short} PROPERTIES IMPORTED_LIBNAME ${name})
    endforeach()
  elseif(EXISTS "${emulator}" AND CMAKE_CROSSCOMPILING)
    set(xise_FOUND FALSE PARENT_SCOPE)
    string(CONCAT reason "Its libraries are for xise-clang and for the host. For another cross "
      "compiler, build the runtime from its sources with FetchContent or add_subdirectory.")
    set(xise_NOT_FOUND_MESSAGE "${reason}" PARENT_SCOPE)
    return()
  else()
    include("${here}/xiseTargets.cmake")
  endif()

  include("${prefix}/share/xise/psa/driver.cmake")

  if(EXISTS "${emulator}")
    # It is no target, as add_test would start one under the emulator.
    set(xise_RUN "${emulator}" CACHE INTERNAL "")
    # Nor is this, as an imported target's folders would come after the kernel's own.
    set(xise_FREERTOS_DIR "${prefix}/lib/xise/freertos" CACHE INTERNAL "")
  endif()
endfunction()

if(NOT TARGET xise::xise)
  _xise_import()
endif()
