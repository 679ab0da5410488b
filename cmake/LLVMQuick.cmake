# The quick build: compiles only the files that the patches affect, and links them ahead of the
# stock static libraries of the same release. docs/building.md has the rules that keep this sound.

set(llvm ${XISE_LLVM_SOURCE_DIR}/llvm)
set(clang ${XISE_LLVM_SOURCE_DIR}/clang)
set(generated ${PROJECT_BINARY_DIR}/llvm-generated)

include(${CMAKE_CURRENT_LIST_DIR}/LLVMQuickHeaders.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/LLVMQuickUnits.cmake)

# The stock headers come before the source's, as the stock libraries were built from them.
add_library(llvm-options INTERFACE)
add_dependencies(llvm-options llvm-headers)
target_include_directories(llvm-options INTERFACE
  ${generated} ${XISE_STOCK_LLVM}/include ${llvm}/include ${clang}/include)
target_compile_definitions(llvm-options INTERFACE NDEBUG _GNU_SOURCE)
# libstdc++ 12's stable_sort calls a function that the same library marks as deprecated.
target_compile_options(llvm-options INTERFACE
  -std=c++17 -O1 -fno-exceptions -fvisibility-inlines-hidden -ffunction-sections -fdata-sections
  -Wno-deprecated-declarations)
# Relocating a tool would take longer than compiling a small file, and loading the C++ library a
# quarter of its start.
target_link_options(llvm-options INTERFACE --ld-path=${XISE_STOCK_LLVM}/bin/ld.lld
  -Wl,--gc-sections -no-pie -static-libstdc++ -static-libgcc)

file(GLOB stock_llvm ${XISE_STOCK_LLVM}/lib/libLLVM*.a ${XISE_STOCK_LLVM}/lib/libPolly*.a)
list(FILTER stock_llvm EXCLUDE REGEX "/libLLVM(RISCV|TableGen|BOLT|OptDriver|[^/]+CodeGen)[^/]*$")
file(GLOB stock_clang ${XISE_STOCK_LLVM}/lib/libclang[A-Z]*.a)

file(GLOB_RECURSE arc_sources CONFIGURE_DEPENDS ${llvm}/lib/Target/ARC/*.cpp)
list(APPEND arc_sources ${llvm}/lib/Support/XiseBankSolver.cpp ${llvm}/lib/Support/XiseBankUses.cpp)
xise_unite(arc_sources arc)
add_library(llvm-arc OBJECT ${arc_sources})
target_include_directories(llvm-arc PRIVATE ${llvm}/lib/Target/ARC)
target_link_libraries(llvm-arc PUBLIC llvm-options)

# The RISC-V back end, and every other file that is patched or reads a table that changes.
file(GLOB_RECURSE back_end CONFIGURE_DEPENDS
  ${llvm}/lib/Target/RISCV/*.cpp ${llvm}/lib/CodeGen/Xise*.cpp)
xise_unite(back_end riscv)
file(GLOB wide CONFIGURE_DEPENDS ${llvm}/lib/CodeGen/Wide/*.cpp)
xise_unite(wide wide)
file(GLOB user CONFIGURE_DEPENDS ${llvm}/lib/CodeGen/User/*.cpp)
list(APPEND user ${llvm}/lib/BinaryFormat/XiseUser.cpp)
xise_unite(user user)
add_library(llvm-patched OBJECT ${back_end} ${wide} ${user}
  ${llvm}/lib/Analysis/MemoryLocation.cpp
  ${llvm}/lib/CodeGen/MachineBlockPlacement.cpp
  ${llvm}/lib/CodeGen/MachineInstr.cpp
  ${llvm}/lib/CodeGen/MachineLICM.cpp
  ${llvm}/lib/CodeGen/MachineOperand.cpp
  ${llvm}/lib/CodeGen/MachineVerifier.cpp
  ${llvm}/lib/CodeGen/SelectionDAG/DAGCombiner.cpp
  ${llvm}/lib/CodeGen/SelectionDAG/SelectionDAGDumper.cpp
  ${llvm}/lib/CodeGen/SelectionDAG/SelectionDAGISel.cpp
  ${llvm}/lib/CodeGen/SlotIndexes.cpp
  ${llvm}/lib/CodeGen/ValueTypes.cpp
  # The stock one would need libcurl.
  ${llvm}/lib/Debuginfod/HTTPClient.cpp
  ${llvm}/lib/IR/Core.cpp
  ${llvm}/lib/IR/Function.cpp
  ${llvm}/lib/IR/Type.cpp
  ${llvm}/lib/MC/MCParser/AsmLexer.cpp
  ${llvm}/lib/Object/ObjectFile.cpp
  ${llvm}/lib/Object/RelocationResolver.cpp
  ${llvm}/lib/TargetParser/Host.cpp
  ${llvm}/lib/TargetParser/RISCVISAInfo.cpp
  ${llvm}/lib/TargetParser/RISCVTargetParser.cpp
  ${llvm}/lib/TargetParser/Triple.cpp
  ${llvm}/lib/TargetParser/XiseARCExtensions.cpp
  ${llvm}/lib/Transforms/InstCombine/InstCombineMulDivRem.cpp
  ${llvm}/lib/Transforms/InstCombine/InstCombineSelect.cpp
  ${llvm}/lib/Transforms/Scalar/CorrelatedValuePropagation.cpp
  ${llvm}/lib/Transforms/Scalar/JumpThreading.cpp
  ${llvm}/lib/Transforms/Scalar/LoopIdiomRecognize.cpp
  ${llvm}/lib/Transforms/Scalar/LoopStrengthReduce.cpp
  ${llvm}/lib/Transforms/Scalar/SimpleLoopUnswitch.cpp
  ${llvm}/lib/Transforms/Utils/SimplifyCFG.cpp)
target_include_directories(llvm-patched PRIVATE ${llvm}/lib/Target/RISCV)
target_link_libraries(llvm-patched PUBLIC llvm-options)

include(${CMAKE_CURRENT_LIST_DIR}/LLVMQuickMulticall.cmake)
file(GLOB driver_sources ${clang}/tools/driver/*.cpp)
xise_llvm_tool(clang ARCHIVES libclangCodeGen SOURCES ${driver_sources})
include(${CMAKE_CURRENT_LIST_DIR}/LLVMQuickTools.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/LLVMQuickLinker.cmake)

file(GLOB_RECURSE new_sources CONFIGURE_DEPENDS ${clang}/lib/*Xise*.cpp)
xise_unite(new_sources clang)
add_library(clang-patched OBJECT ${new_sources}
  ${clang}/lib/Basic/Attributes.cpp
  ${clang}/lib/Basic/Targets.cpp
  ${clang}/lib/Basic/Targets/ARC.cpp
  ${clang}/lib/Basic/Targets/RISCV.cpp
  ${clang}/lib/Basic/Version.cpp
  ${clang}/lib/CodeGen/CGAtomic.cpp
  ${clang}/lib/CodeGen/CGBuiltin.cpp
  ${clang}/lib/CodeGen/CGCall.cpp
  ${clang}/lib/CodeGen/CGExpr.cpp
  ${clang}/lib/CodeGen/Targets/ARC.cpp
  ${clang}/lib/CodeGen/Targets/RISCV.cpp
  ${clang}/lib/Driver/Driver.cpp
  ${clang}/lib/Driver/ToolChains/Clang.cpp
  ${clang}/lib/Parse/ParseDecl.cpp
  ${clang}/lib/Parse/ParseDeclCXX.cpp
  ${clang}/lib/Sema/AnalysisBasedWarnings.cpp
  ${clang}/lib/Sema/SemaChecking.cpp
  ${clang}/lib/Sema/SemaType.cpp
  # The stock one would load Z3 for each compilation.
  ${llvm}/lib/Support/Z3Solver.cpp)
foreach(target clang-patched tool-clang)
  target_include_directories(${target} PRIVATE ${clang}/lib/Basic ${clang}/lib/Driver)
endforeach()
target_link_libraries(clang-patched PUBLIC llvm-options)
set_source_files_properties(${clang}/lib/CodeGen/Targets/ARC.cpp
  ${clang}/lib/CodeGen/Targets/RISCV.cpp PROPERTIES INCLUDE_DIRECTORIES ${clang}/lib/CodeGen)
# Debian's Clang lacks two builtins. Their cases get numbers that never come up there.
set_source_files_properties(${clang}/lib/Sema/SemaChecking.cpp PROPERTIES
  COMPILE_DEFINITIONS "BIstrlcpy=BI__builtin_trap;BIstrlcat=BI__builtin_debugtrap")
set_source_files_properties(${clang}/lib/Basic/Version.cpp PROPERTIES
  COMPILE_DEFINITIONS "CLANG_REPOSITORY_STRING=\"xise ${PROJECT_VERSION}\"")

xise_finish_tools(clang-patched llvm-arc llvm-patched ${stock_llvm} ${stock_clang} ${stock_clangd}
  ${stock_lld} -l:libz.a -l:libzstd.a)

file(REAL_PATH ${XISE_STOCK_LLVM}/lib/clang/19/include builtin_headers)
file(COPY ${builtin_headers} DESTINATION ${XISE_BIN_DIR}/${XISE_RESOURCE_DIR})

# A target's libraries are compiled again only after a change of its compiler, not of another tool.
# The ARC back end has no part in RISC-V's code.
set(riscv_parts tool-clang clang-patched llvm-patched)
set(arc_parts ${riscv_parts} llvm-arc)
foreach(target riscv arc)
  set(stamp ${PROJECT_BINARY_DIR}/${target}-compiler.stamp)
  list(TRANSFORM ${target}_parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_custom_command(OUTPUT ${stamp} COMMAND touch ${stamp} DEPENDS ${objects}
    COMMENT "Noting a change of the compiler for ${target}")
  add_custom_target(${target}-compiler DEPENDS ${stamp})
  add_dependencies(${target}-compiler xise-clang)
  string(TOUPPER ${target} TARGET)
  set(XISE_${TARGET}_COMPILER_DEPENDS ${target}-compiler ${stamp})
endforeach()
