# The quick build's tools other than the compiler and the linker.

# xise_upstream_tool(TOOL [MAIN NAME]) builds the folder llvm/tools/TOOL. The work
# is in the libraries, so the tool's own files are compiled for a short build.
macro(xise_upstream_tool tool)
  cmake_parse_arguments(tool "" MAIN "" ${ARGN})
  set(folder ${llvm}/tools/${tool})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(TRANSFORM tool_MAIN PREPEND ${folder}/)
  xise_llvm_tool(${tool} MAIN ${tool_MAIN} SOURCES ${sources})
  target_include_directories(tool-${tool} PRIVATE ${folder})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O0)
endmacro()

foreach(tool llc opt llvm-mc llvm-mca)
  xise_upstream_tool(${tool} MAIN ${tool}.cpp)
endforeach()
xise_upstream_tool(llvm-objdump)
xise_upstream_tool(llvm-ar)
foreach(tool llvm-nm llvm-objcopy llvm-readobj llvm-size llvm-symbolizer)
  xise_upstream_tool(${tool})
  target_include_directories(tool-${tool} PRIVATE ${generated}/${tool})
endforeach()

# Most of clangd is in the stock libraries. Their remote index would need gRPC, and their scanner
# of dependencies every back end.
set(clangd ${XISE_LLVM_SOURCE_DIR}/clang-tools-extra/clangd)
set(clangd_sources ${clangd}/CompileCommands.cpp ${clangd}/Feature.cpp
  ${clangd}/index/remote/unimplemented/UnimplementedClient.cpp
  ${clang}/lib/Tooling/DependencyScanning/DependencyScanningService.cpp)
xise_unite(clangd_sources clangd)
xise_llvm_tool(clangd MAIN ${clangd}/tool/ClangdToolMain.cpp
  ARCHIVES libclangd* libclangDaemon* libclangTidy* libclangFormat
  SOURCES ${clangd}/tool/ClangdToolMain.cpp ${clangd_sources})
target_include_directories(tool-clangd PRIVATE ${clangd} ${generated}/clangd)
set_source_files_properties(${clangd_sources} PROPERTIES COMPILE_OPTIONS -O0)
file(CONFIGURE OUTPUT ${generated}/clangd/Features.inc CONTENT [[
#define CLANGD_DECISION_FOREST 1
#define CLANGD_TIDY_CHECKS 1
]])
# Nothing refers to a refactoring: each registers itself.
set(stock_clangd ${XISE_STOCK_LLVM}/lib/libclangdMain.a ${XISE_STOCK_LLVM}/lib/libclangdSupport.a
  -Wl,--whole-archive,${XISE_STOCK_LLVM}/lib/libclangDaemonTweaks.a,--no-whole-archive)
