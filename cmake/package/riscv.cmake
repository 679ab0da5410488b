# The CMake toolchain file for RISC-V. XISE_ARCH, XISE_CPU, XISE_TUNE and XISE_ABI are the values
# of -march, -mcpu, -mtune and -mabi.

set(CMAKE_SYSTEM_PROCESSOR riscv32)
string(TOLOWER "${XISE_ARCH}" _xise_arch)
if(_xise_arch MATCHES "^rv64")
  set(CMAKE_SYSTEM_PROCESSOR riscv64)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/xiseToolchain.cmake")
