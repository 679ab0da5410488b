# xise_mbedtls_driver([LIBRARY target] [WITHOUT family...] [NO_USE_PSA_CRYPTO])
#
# Puts libxise under the PSA functions of the Mbed TLS that the project has added. See
# docs/mbedtls.md.

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.25)

set_property(GLOBAL PROPERTY XISE_PSA_FOLDER "${CMAKE_CURRENT_LIST_DIR}")

# Stops unless `target` compiles the sources of Mbed TLS 3.6.
function(_xise_require_mbedtls target)
  set(imported TRUE)
  if(TARGET ${target})
    get_target_property(imported ${target} IMPORTED)
  endif()
  if(imported)
    message(FATAL_ERROR "xise_mbedtls_driver: this project does not build the target ${target}. "
      "The driver is compiled into Mbed TLS 3.6, so first add its sources with add_subdirectory "
      "or FetchContent.")
  endif()

  get_target_property(library ${target} SOURCE_DIR)
  set(version "another version")
  foreach(header version.h build_info.h)
    if(EXISTS "${library}/../include/mbedtls/${header}")
      file(READ "${library}/../include/mbedtls/${header}" text)
      if(text MATCHES "#define MBEDTLS_VERSION_STRING +\"([^\"]+)\"")
        set(version ${CMAKE_MATCH_1})
      endif()
    endif()
  endforeach()
  if(NOT version MATCHES "^3\\.6\\.")
    message(FATAL_ERROR "xise_mbedtls_driver: the driver is for Mbed TLS 3.6, and ${library} has "
      "${version}.")
  endif()
endfunction()

function(xise_mbedtls_driver)
  cmake_parse_arguments(PARSE_ARGV 0 arg NO_USE_PSA_CRYPTO LIBRARY WITHOUT)
  set(wrong ${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES} ${arg_WITHOUT})
  list(REMOVE_ITEM wrong "")
  foreach(family AES ECC RSA SHA2)
    if(family IN_LIST arg_WITHOUT)
      list(REMOVE_ITEM wrong ${family})
    endif()
  endforeach()
  if(NOT "${wrong}" STREQUAL "")
    message(FATAL_ERROR "xise_mbedtls_driver: cannot use '${wrong}'. The arguments are LIBRARY and "
      "a target, WITHOUT and any of AES, ECC, RSA and SHA2, and NO_USE_PSA_CRYPTO.")
  endif()
  if(NOT arg_LIBRARY)
    set(arg_LIBRARY xise::xise)
  endif()
  list(TRANSFORM arg_WITHOUT PREPEND XISE_PSA_WITHOUT_)
  get_property(folder GLOBAL PROPERTY XISE_PSA_FOLDER)

  set(targets ${MBEDTLS_TARGET_PREFIX}mbedcrypto)
  _xise_require_mbedtls(${targets})
  if(TARGET ${targets}_static)
    list(APPEND targets ${targets}_static)
  endif()

  foreach(target ${targets})
    get_target_property(sources ${target} SOURCES)
    if(NOT "psa_crypto.c" IN_LIST sources)
      message(FATAL_ERROR "xise_mbedtls_driver: psa_crypto.c is not among the sources of "
        "${target}. Was the driver switched on twice?")
    endif()
    list(REMOVE_ITEM sources psa_crypto.c)
    set_property(TARGET ${target} PROPERTY SOURCES ${sources} "${folder}/xise_psa_crypto.c")
    target_compile_definitions(${target} PRIVATE ${arg_WITHOUT})
    target_link_libraries(${target} PRIVATE ${arg_LIBRARY})
    if(NOT arg_NO_USE_PSA_CRYPTO)
      # With no value, so that a configuration file may define it too.
      target_compile_definitions(${target} PUBLIC MBEDTLS_USE_PSA_CRYPTO=)
    endif()
  endforeach()
endfunction()

cmake_policy(POP)
