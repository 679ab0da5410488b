# The quick build's linker: lld for ELF, from the stock libraries and the files that are patched.

set(lld ${XISE_LLVM_SOURCE_DIR}/lld)

# Other tools have a table of this name too, so it has a folder of its own.
set(tables "")
xise_tablegen(lld-options/Options.inc ${lld}/ELF/Options.td -gen-opt-parser-defs)
add_custom_target(lld-headers DEPENDS ${tables})
# The stock headers lack this one, of which our files need nothing.
file(CONFIGURE OUTPUT ${generated}/lld/Common/Version.inc CONTENT "")

file(GLOB lld_sources CONFIGURE_DEPENDS ${lld}/ELF/Xise*.cpp ${lld}/ELF/Arch/ARC*.cpp)
foreach(name Driver DriverUtils InputFiles LinkerScript LTO ScriptLexer ScriptParser Target Writer)
  list(APPEND lld_sources ${lld}/ELF/${name}.cpp)
endforeach()
list(APPEND lld_sources ${lld}/tools/lld/lld.cpp)
xise_unite(lld_sources lld)

xise_llvm_tool(lld ARCHIVES liblld* SOURCES ${lld_sources})
add_dependencies(tool-lld lld-headers)
target_include_directories(tool-lld PRIVATE ${generated}/lld-options ${lld}/ELF)
set(stock_lld ${XISE_STOCK_LLVM}/lib/liblldELF.a ${XISE_STOCK_LLVM}/lib/liblldCommon.a)
