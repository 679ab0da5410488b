# The full build: all of LLVM and Clang from the patched source, by their own CMake files. It takes
# over an hour on two cores, and needs no stock libraries.

include(ExternalProject)

option(XISE_LLVM_ASSERTIONS "Turn on LLVM's assertions in the full build" ON)
set(XISE_LLVM_CMAKE_ARGS "" CACHE STRING "More settings for LLVM's CMake in the full build")

set(llvm_build ${PROJECT_BINARY_DIR}/llvm)
set(tools ${XISE_LLVM_TOOLS})
# Here each tool is a program of its own, at its first path.
foreach(tool ${tools})
  list(GET XISE_PATHS_${tool} 0 path)
  list(APPEND our_tools ${PROJECT_BINARY_DIR}/${path})
  xise_link_paths(${path} ${XISE_PATHS_${tool}})
endforeach()
list(TRANSFORM tools PREPEND ${llvm_build}/bin/ OUTPUT_VARIABLE built_tools)

ExternalProject_Add(llvm
  SOURCE_DIR ${XISE_LLVM_SOURCE_DIR}/llvm
  BINARY_DIR ${llvm_build}
  LIST_SEPARATOR |
  CMAKE_ARGS
    -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
    -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
    -DCMAKE_CXX_COMPILER_LAUNCHER=${XISE_CCACHE}
    -DLLVM_ENABLE_PROJECTS=clang|clang-tools-extra|lld
    -DLLVM_TARGETS_TO_BUILD=RISCV
    -DLLVM_EXPERIMENTAL_TARGETS_TO_BUILD=ARC
    -DLLVM_DEFAULT_TARGET_TRIPLE=${XISE_DEFAULT_TRIPLE}
    -DLLVM_ENABLE_ASSERTIONS=${XISE_LLVM_ASSERTIONS}
    -DLLVM_ENABLE_LIBEDIT=OFF
    -DLLVM_ENABLE_LIBPFM=OFF
    -DLLVM_ENABLE_LIBXML2=OFF
    -DLLVM_ENABLE_Z3_SOLVER=OFF
    -DLLVM_ENABLE_ZSTD=OFF
    -DLLVM_STATIC_LINK_CXX_STDLIB=ON
    -DZLIB_USE_STATIC_LIBS=ON
    -DLLVM_APPEND_VC_REV=OFF
    -DLLVM_INCLUDE_BENCHMARKS=OFF
    -DLLVM_INCLUDE_DOCS=OFF
    -DLLVM_INCLUDE_EXAMPLES=OFF
    -DLLVM_INCLUDE_TESTS=OFF
    "-DCLANG_REPOSITORY_STRING=xise ${PROJECT_VERSION}"
    -DCLANG_RESOURCE_DIR=${XISE_RESOURCE_DIR}
    -DCLANG_ENABLE_ARCMT=OFF
    -DCLANG_ENABLE_STATIC_ANALYZER=OFF
    -DCLANG_TIDY_ENABLE_STATIC_ANALYZER=OFF
    ${XISE_LLVM_CMAKE_ARGS}
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --target ${tools}
  STEP_TARGETS configure
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${built_tools}
  INSTALL_COMMAND ${CMAKE_COMMAND} -E copy_directory
    ${llvm_build}/bin/${XISE_RESOURCE_DIR} ${XISE_BIN_DIR}/${XISE_RESOURCE_DIR}
  USES_TERMINAL_CONFIGURE ON
  USES_TERMINAL_BUILD ON)

foreach(built ours IN ZIP_LISTS built_tools our_tools)
  add_custom_command(OUTPUT ${ours}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${ours}
    COMMAND ${CMAKE_COMMAND} -E copy ${built} ${ours}
    DEPENDS ${built} llvm
    VERBATIM)
endforeach()
add_custom_target(llvm-tools ALL DEPENDS ${our_tools})

set(XISE_RISCV_COMPILER_DEPENDS ${XISE_BIN_DIR}/xise-clang llvm-tools)
set(XISE_ARC_COMPILER_DEPENDS ${XISE_RISCV_COMPILER_DEPENDS})
