cmake_minimum_required(VERSION 3.21)
project(corners C)

# Without PSA's copies, the driver sees the program's own buffers.
add_compile_definitions(MBEDTLS_PSA_ASSUME_EXCLUSIVE_BUFFERS MBEDTLS_PLATFORM_MEMORY)
set(MBEDTLS_CONFIG_FILE "" CACHE FILEPATH "")
add_subdirectory("${EXAMPLE}" example)
add_executable(corners corners.c)
target_link_libraries(corners PRIVATE mbedcrypto)
