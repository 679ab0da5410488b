# A TLS 1.3 handshake with Mbed TLS on libxise. With xise in PREFIX, and Mbed TLS 3.6 in SOURCES:
#
#   cmake -B build --toolchain PREFIX/lib/cmake/xise/riscv.cmake -DXISE_ARCH=rv32imc_xcrf \
#     -DCMAKE_BUILD_TYPE=Release -DMBEDTLS_SOURCES=SOURCES
#   cmake --build build
#   PREFIX/bin/xise-run build/handshake

cmake_minimum_required(VERSION 3.21)
project(tls C)

set(MBEDTLS_SOURCES "" CACHE PATH "The folder with the sources of Mbed TLS 3.6")
option(WITH_DRIVER "Switch the driver on" ON)
if(NOT EXISTS "${MBEDTLS_SOURCES}/library")
  message(FATAL_ERROR "Set MBEDTLS_SOURCES to the folder with the sources of Mbed TLS 3.6.")
endif()

find_package(xise 0.1 REQUIRED)

set(MBEDTLS_CONFIG_FILE "${PROJECT_SOURCE_DIR}/config.h" CACHE FILEPATH "")
set(ENABLE_PROGRAMS OFF CACHE BOOL "")
set(ENABLE_TESTING OFF CACHE BOOL "")
add_subdirectory("${MBEDTLS_SOURCES}" mbedtls EXCLUDE_FROM_ALL)
if(WITH_DRIVER)
  xise_mbedtls_driver()
endif()

add_library(endpoint OBJECT endpoint.c)
target_link_libraries(endpoint PUBLIC mbedtls)

# xise::xise is named here only for the cycle counter of <xise/sim.h>.
add_executable(handshake handshake.c)
target_link_libraries(handshake PRIVATE endpoint xise::xise)

enable_testing()
add_test(NAME handshake COMMAND handshake)
