# Mbed TLS with its test suites, and the driver with gcov's counters.

cmake_minimum_required(VERSION 3.21)
project(suites C)

find_package(xise REQUIRED)
# The suites' helpers include Mbed TLS's headers without linking its targets.
add_compile_definitions(MBEDTLS_USE_PSA_CRYPTO=)
add_compile_options(-O1)
add_link_options(--coverage)
set(ENABLE_PROGRAMS OFF CACHE BOOL "")
add_subdirectory("${MBEDTLS_SOURCES}" mbedtls)
xise_mbedtls_driver()

get_target_property(driver mbedcrypto SOURCES)
list(FILTER driver INCLUDE REGEX xise_psa_crypto)
set_source_files_properties(${driver} TARGET_DIRECTORY mbedcrypto
  PROPERTIES COMPILE_OPTIONS "--coverage;-O0")
