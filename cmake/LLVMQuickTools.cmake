# The quick build's tools other than the compiler and the linker.

# xise_upstream_tool(TOOL [HAS_MAIN] [UNOPTIMISED] [ALONE FILE...]) builds llvm/tools/TOOL.
# Its files are compiled as one unit, except for TOOL.cpp and those that are ALONE.
macro(xise_upstream_tool tool)
  cmake_parse_arguments(tool "HAS_MAIN;UNOPTIMISED" "" ALONE ${ARGN})
  set(folder ${llvm}/tools/${tool})
  list(APPEND tool_ALONE ${tool}.cpp)
  list(TRANSFORM tool_ALONE PREPEND ${folder}/)
  file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM tool_sources ${tool_ALONE})
  xise_unite(tool_sources ${tool})
  set(options "")
  if(tool_HAS_MAIN)
    list(APPEND options MAIN ${folder}/${tool}.cpp)
  endif()
  if(tool_UNOPTIMISED)
    list(APPEND options UNOPTIMISED)
  endif()
  xise_llvm_tool(${tool} ${options} SOURCES ${tool_ALONE} ${tool_sources})
  target_include_directories(tool-${tool} PRIVATE ${folder} ${generated}/${tool})
endmacro()

xise_upstream_tool(llc HAS_MAIN UNOPTIMISED ALONE NewPMDriver.cpp)
xise_upstream_tool(opt HAS_MAIN UNOPTIMISED ALONE NewPMDriver.cpp optdriver.cpp)
xise_upstream_tool(llvm-ar UNOPTIMISED)
xise_upstream_tool(llvm-mc HAS_MAIN UNOPTIMISED)
xise_upstream_tool(llvm-mca HAS_MAIN UNOPTIMISED)
xise_upstream_tool(llvm-nm)
xise_upstream_tool(llvm-objcopy UNOPTIMISED)
xise_upstream_tool(llvm-objdump UNOPTIMISED ALONE MachODump.cpp)
xise_upstream_tool(llvm-readobj UNOPTIMISED ALONE ELFDumper.cpp)
xise_upstream_tool(llvm-size UNOPTIMISED)
xise_upstream_tool(llvm-symbolizer)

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
file(CONFIGURE OUTPUT ${generated}/clangd/Features.inc CONTENT [[
#define CLANGD_DECISION_FOREST 1
#define CLANGD_TIDY_CHECKS 1
]])
# Nothing refers to a refactoring: each registers itself.
set(stock_clangd ${XISE_STOCK_LLVM}/lib/libclangdMain.a ${XISE_STOCK_LLVM}/lib/libclangdSupport.a
  -Wl,--whole-archive,${XISE_STOCK_LLVM}/lib/libclangDaemonTweaks.a,--no-whole-archive)
