# The quick build links all of LLVM's tools into one program, xise-clang, to which the others are
# links. XiseMulticall.cpp says how it works.

add_executable(xise-clang ${llvm}/tools/xise-multicall/XiseMulticall.cpp)
set_target_properties(xise-clang PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${XISE_BIN_DIR})
add_custom_target(llvm-tools)
add_dependencies(llvm-tools xise-clang)

set(tool_entries "")
set(tool_constructors "")
set(unoptimised_tools "")

# xise_llvm_tool(TOOL [MAIN FILE] [UNOPTIMISED] [ARCHIVES PATTERN...] SOURCES FILE...) adds a tool
# of LLVMTools.cmake, as the library tool-TOOL. Each of the tool's names becomes a target.
#
# MAIN         The file whose main function is the entry point. Without it, that is TOOL_main.
# UNOPTIMISED  For a short build, where the work is in the stock libraries.
# ARCHIVES     The stock libraries whose static constructors only this tool needs.
function(xise_llvm_tool tool)
  cmake_parse_arguments(PARSE_ARGV 1 arg UNOPTIMISED MAIN "ARCHIVES;SOURCES")
  string(MAKE_C_IDENTIFIER ${tool} id)
  if(arg_UNOPTIMISED)
    # The first copy of an inline function serves the whole program, so these are linked last.
    add_library(tool-${tool} STATIC ${arg_SOURCES})
    set_source_files_properties(${arg_SOURCES} PROPERTIES COMPILE_OPTIONS -O0)
    set(unoptimised_tools ${unoptimised_tools} tool-${tool} PARENT_SCOPE)
    list(APPEND arg_ARCHIVES libtool-${tool})
  else()
    add_library(tool-${tool} OBJECT ${arg_SOURCES})
    target_link_libraries(xise-clang PRIVATE tool-${tool})
  endif()
  target_link_libraries(tool-${tool} PRIVATE llvm-options)
  set(entry "${id}, DriverMain")
  if(arg_MAIN)
    set(entry "${id}, PlainMain")
    set_property(SOURCE ${arg_MAIN} APPEND PROPERTY COMPILE_DEFINITIONS main=${id}_main)
  endif()

  xise_link_paths(bin/xise-clang ${XISE_PATHS_${tool}})
  foreach(path ${XISE_PATHS_${tool}})
    cmake_path(GET path FILENAME name)
    string(REGEX MATCH "[^-]+$" last_word ${name})
    string(APPEND entry ", \"${last_word}\"")
    if(NOT TARGET ${name})
      add_custom_target(${name})
      add_dependencies(${name} xise-clang)
    endif()
  endforeach()
  set(tool_entries "${tool_entries}XISE_TOOL(${entry})\n" PARENT_SCOPE)

  list(TRANSFORM arg_ARCHIVES APPEND .a:*)
  string(APPEND tool_constructors "  ${id}_init_begin = .;\n")
  foreach(files tool-${tool}.dir/* ${arg_ARCHIVES})
    string(APPEND tool_constructors "  KEEP(*${files}(.init_array))\n")
  endforeach()
  set(tool_constructors "${tool_constructors}  ${id}_init_end = .;\n" PARENT_SCOPE)
endfunction()

# xise_finish_tools(LIBRARY...) follows the last tool.
function(xise_finish_tools)
  file(CONFIGURE OUTPUT ${generated}/XiseTools.def CONTENT "${tool_entries}#undef XISE_TOOL\n")
  set(script ${generated}/constructors.ld)
  file(CONFIGURE OUTPUT ${script} CONTENT
    "SECTIONS { .tool_init_array : {\n${tool_constructors}} } INSERT AFTER .init_array;\n")
  set_target_properties(xise-clang PROPERTIES LINK_DEPENDS ${script})
  target_link_options(xise-clang PRIVATE -Wl,-T,${script})
  target_link_libraries(xise-clang PRIVATE ${ARGN} ${unoptimised_tools})
endfunction()
