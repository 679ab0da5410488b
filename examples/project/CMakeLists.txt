# A project of your own. With xise in PREFIX:
#
#   cmake -B build --toolchain PREFIX/lib/cmake/xise/riscv.cmake -DXISE_ARCH=rv32ec_xmmul
#   cmake --build build
#   ctest --test-dir build

cmake_minimum_required(VERSION 3.21)
project(app C)

find_package(xise 0.1 REQUIRED)

add_executable(app app.c)
target_link_libraries(app PRIVATE xise::xise)

# The toolchain file has ctest start it under xise-run.
enable_testing()
add_test(NAME app COMMAND app)
