# Inside another project, xise is the runtime alone.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  add_subdirectory(runtime)
  return()
endif()

cmake_minimum_required(VERSION 3.25)

option(XISE_FULL_BUILD
  "Build all of LLVM from source, in place of linking Debian's LLVM 19 libraries" OFF)

include(cmake/StockLLVM.cmake)

include(cmake/Version.cmake)
project(xise VERSION ${XISE_VERSION} LANGUAGES C CXX)

if(NOT CMAKE_GENERATOR STREQUAL "Ninja")
  message(FATAL_ERROR "xise builds with Ninja: run ./x build, or give CMake -G Ninja")
endif()
if(PROJECT_BINARY_DIR MATCHES "[ :]")
  message(FATAL_ERROR "QEMU cannot be built in a path with a space or a colon: "
                      "${PROJECT_BINARY_DIR}")
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(XISE_DEFAULT_TRIPLE riscv32-unknown-elf)
set(XISE_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(XISE_LIB_DIR ${PROJECT_BINARY_DIR}/lib/xise)
set(XISE_LIBEXEC_DIR ${PROJECT_BINARY_DIR}/libexec/xise)
# Clang's own headers, from XISE_BIN_DIR. In the usual place they would meet those of another Clang.
set(XISE_RESOURCE_DIR ../lib/xise/clang)
file(MAKE_DIRECTORY ${XISE_BIN_DIR} ${XISE_LIB_DIR} ${XISE_LIBEXEC_DIR})

include(cmake/HostTools.cmake)
include(cmake/Sources.cmake)
include(cmake/LLVMTools.cmake)

# Either builds the LLVM tools. It sets XISE_RISCV_COMPILER_DEPENDS and XISE_ARC_COMPILER_DEPENDS,
# on which a command depends that runs xise-clang for that target.
if(XISE_FULL_BUILD)
  include(cmake/LLVMFull.cmake)
else()
  include(cmake/LLVMQuick.cmake)
endif()

include(cmake/Qemu.cmake)
add_subdirectory(tools)

include(cmake/CrossBuild.cmake)
add_subdirectory(system)
add_subdirectory(intrinsics)
add_subdirectory(runtime/cross)
set(XISE_INSTALL ON)
add_subdirectory(runtime)
include(cmake/Package.cmake)

enable_testing()
add_subdirectory(test)
