# Checks that the quick build has the stock LLVM that it needs, and chooses that compiler. This runs
# before anything else can fail for want of it, or is downloaded in vain.

# Where lit, FileCheck and, for the quick build, LLVM's libraries are.
set(XISE_STOCK_LLVM /usr/lib/llvm-19 CACHE PATH "The prefix of the stock LLVM 19")
if(XISE_FULL_BUILD)
  return()
endif()

set(version_header ${XISE_STOCK_LLVM}/include/llvm/Config/llvm-config.h)
if(EXISTS ${version_header})
  file(STRINGS ${version_header} stock_version REGEX "LLVM_VERSION_STRING")
endif()
if(NOT stock_version MATCHES "\"19\\.1\\.7\"")
  # CMake leaves indented lines as they are.
  file(READ ${CMAKE_CURRENT_LIST_DIR}/../scripts/other-hosts.txt ways)
  string(REPLACE "\n" "\n " ways "\n${ways}")
  message(FATAL_ERROR "LLVM 19.1.7 is not in ${XISE_STOCK_LLVM}.${ways}")
endif()

if(NOT DEFINED CMAKE_CXX_COMPILER)
  set(CMAKE_C_COMPILER clang-19)
  set(CMAKE_CXX_COMPILER clang++-19)
endif()
