# What a larger project does: three languages, a library, link-time optimisation, probes, images.

cmake_minimum_required(VERSION 3.21)
project(firmware C CXX ASM)

find_package(xise REQUIRED)
find_package(xise REQUIRED)

include(CheckSymbolExists)
check_symbol_exists(${MACRO} "" has_extension)
check_symbol_exists(printf stdio.h has_printf)
check_symbol_exists(epoll_wait sys/epoll.h has_epoll)
find_library(host_library z)
find_path(host_header zlib.h)
if(NOT has_extension OR NOT has_printf OR has_epoll OR host_library OR host_header)
  message(FATAL_ERROR "a probe does not see the target")
endif()
if(NOT CMAKE_SIZEOF_VOID_P EQUAL POINTER)
  message(FATAL_ERROR "a pointer has ${CMAKE_SIZEOF_VOID_P} bytes")
endif()
if(NOT EXISTS "${xise_FREERTOS_DIR}/freertos_risc_v_chip_specific_extensions.h")
  message(FATAL_ERROR "the header for FreeRTOS is not in '${xise_FREERTOS_DIR}'")
endif()

include(CheckIPOSupported)
check_ipo_supported(LANGUAGES C CXX)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)

add_library(parts STATIC square.c modulus.S)
add_executable(firmware main.cpp)
target_link_libraries(firmware PRIVATE parts xise::partial)
add_custom_command(TARGET firmware POST_BUILD
  COMMAND ${CMAKE_OBJCOPY} -O ihex $<TARGET_FILE:firmware> firmware.hex
  COMMAND ${CMAKE_SIZE} $<TARGET_FILE:firmware>
  VERBATIM)

enable_testing()
add_test(NAME right COMMAND firmware)
add_test(NAME counted COMMAND ${xise_RUN} --stats $<TARGET_FILE:firmware>)
set_tests_properties(counted PROPERTIES PASS_REGULAR_EXPRESSION "mmul +1 ")
add_test(NAME wrong COMMAND firmware "two words")
set_tests_properties(wrong PROPERTIES WILL_FAIL ON)
