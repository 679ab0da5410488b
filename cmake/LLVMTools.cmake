# LLVM's tools, and where each is in the prefix. Both builds read this table.

set(XISE_LLVM_TOOLS "")

# xise_tool_paths(TOOL PATH...), where TOOL is upstream's name.
macro(xise_tool_paths tool)
  list(APPEND XISE_LLVM_TOOLS ${tool})
  set(XISE_PATHS_${tool} ${ARGN})
endmacro()

xise_tool_paths(clang bin/xise-clang bin/xise-clang++)
xise_tool_paths(clangd bin/xise-clangd)
xise_tool_paths(llc bin/xise-llc)
xise_tool_paths(lld bin/xise-ld libexec/xise/ld.lld)
xise_tool_paths(opt bin/xise-opt)
xise_tool_paths(llvm-ar bin/xise-ar bin/xise-ranlib)
xise_tool_paths(llvm-mc bin/xise-llvm-mc)
xise_tool_paths(llvm-mca bin/xise-llvm-mca)
xise_tool_paths(llvm-nm bin/xise-nm)
xise_tool_paths(llvm-objcopy bin/xise-objcopy bin/xise-strip)
xise_tool_paths(llvm-objdump bin/xise-llvm-objdump)
xise_tool_paths(llvm-readobj bin/xise-readelf)
xise_tool_paths(llvm-size bin/xise-size)
xise_tool_paths(llvm-symbolizer libexec/xise/llvm-symbolizer bin/xise-addr2line)

# A command that runs one of these depends on the target `llvm-tools`.
set(XISE_AR ${XISE_BIN_DIR}/xise-ar)
set(XISE_OBJCOPY ${XISE_BIN_DIR}/xise-objcopy)

# xise_link_paths(PROGRAM PATH...) makes each other path in the prefix a relative link to PROGRAM.
function(xise_link_paths program)
  list(REMOVE_ITEM ARGN ${program})
  foreach(path ${ARGN})
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(RELATIVE_PATH program BASE_DIRECTORY ${folder} OUTPUT_VARIABLE target)
    file(CREATE_LINK ${target} ${PROJECT_BINARY_DIR}/${path} SYMBOLIC)
  endforeach()
endfunction()
