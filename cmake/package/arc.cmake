# The CMake toolchain file for ARC. XISE_CPU is the value of -mcpu.

if(XISE_ARCH OR XISE_TUNE OR XISE_ABI)
  message(FATAL_ERROR "XISE_ARCH, XISE_TUNE and XISE_ABI are for RISC-V. On ARC, set XISE_CPU to "
                      "a core such as em9d or em+xcrf.")
endif()
set(CMAKE_SYSTEM_PROCESSOR arc)
include("${CMAKE_CURRENT_LIST_DIR}/xiseToolchain.cmake")
