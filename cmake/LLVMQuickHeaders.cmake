# The headers that the quick build generates: TableGen's output, and a configuration whose only
# targets are RISC-V and ARC. The target `llvm-headers` makes them in `generated`.

set(tables "")

# xise_tablegen(OUTPUT INPUT OPTION...)
function(xise_tablegen output input)
  set(output ${generated}/${output})
  cmake_path(GET input PARENT_PATH input_dir)
  cmake_path(GET output PARENT_PATH output_dir)
  cmake_path(GET output FILENAME name)
  file(MAKE_DIRECTORY ${output_dir})
  add_custom_command(OUTPUT ${output}
    COMMAND ${XISE_STOCK_LLVM}/bin/llvm-tblgen ${ARGN} -I ${input_dir} -I ${llvm}/include
      -I ${llvm}/lib/Target --write-if-changed -d ${output}.d -o ${output} ${input}
    DEPENDS ${input}
    DEPFILE ${output}.d
    COMMENT "Generating ${name}"
    VERBATIM)
  set(tables ${tables} ${output} PARENT_SCOPE)
endfunction()

set(intrinsics ${llvm}/include/llvm/IR/Intrinsics.td)
xise_tablegen(llvm/IR/IntrinsicEnums.inc ${intrinsics} -gen-intrinsic-enums)
xise_tablegen(llvm/IR/IntrinsicImpl.inc ${intrinsics} -gen-intrinsic-impl)
xise_tablegen(llvm/IR/IntrinsicsXise.h ${intrinsics} -gen-intrinsic-enums -intrinsic-prefix=xise)
xise_tablegen(llvm/IR/XiseTables.inc ${llvm}/include/llvm/IR/XiseTables.td -gen-searchable-tables)

set(riscv ${llvm}/lib/Target/RISCV/RISCV.td)
xise_tablegen(llvm/TargetParser/RISCVTargetParserDef.inc ${riscv} -gen-riscv-target-def)
xise_tablegen(RISCVGenAsmMatcher.inc ${riscv} -gen-asm-matcher)
xise_tablegen(RISCVGenAsmWriter.inc ${riscv} -gen-asm-writer)
xise_tablegen(RISCVGenCompressInstEmitter.inc ${riscv} -gen-compress-inst-emitter)
xise_tablegen(RISCVGenDAGISel.inc ${riscv} -gen-dag-isel -omit-comments)
xise_tablegen(RISCVGenDisassemblerTables.inc ${riscv} -gen-disassembler)
xise_tablegen(RISCVGenInstrInfo.inc ${riscv} -gen-instr-info)
xise_tablegen(RISCVGenMacroFusion.inc ${riscv} -gen-macro-fusion-pred)
xise_tablegen(RISCVGenMCCodeEmitter.inc ${riscv} -gen-emitter)
xise_tablegen(RISCVGenMCPseudoLowering.inc ${riscv} -gen-pseudo-lowering)
xise_tablegen(RISCVGenRegisterBank.inc ${riscv} -gen-register-bank)
xise_tablegen(RISCVGenRegisterInfo.inc ${riscv} -gen-register-info)
xise_tablegen(RISCVGenSearchableTables.inc ${riscv} -gen-searchable-tables)
xise_tablegen(RISCVGenSubtargetInfo.inc ${riscv} -gen-subtarget)

set(riscv_gisel ${llvm}/lib/Target/RISCV/RISCVGISel.td)
xise_tablegen(RISCVGenGlobalISel.inc ${riscv_gisel} -gen-global-isel)
foreach(stage O0PreLegalize PreLegalize PostLegalize)
  xise_tablegen(RISCVGen${stage}GICombiner.inc ${riscv_gisel}
    -gen-global-isel-combiner -combiners=RISCV${stage}rCombiner)
endforeach()

set(arc ${llvm}/lib/Target/ARC/ARC.td)
xise_tablegen(ARCTargetParserDef.inc ${arc} -gen-searchable-tables)
xise_tablegen(ARCGenDAGISel.inc ${arc} -gen-dag-isel -omit-comments)
xise_tablegen(ARCGenInstrInfo.inc ${arc} -gen-instr-info)
xise_tablegen(ARCGenRegisterInfo.inc ${arc} -gen-register-info)
xise_tablegen(ARCGenSearchableTables.inc ${arc} -gen-searchable-tables)
xise_tablegen(ARCGenSubtargetInfo.inc ${arc} -gen-subtarget)

foreach(options ObjdumpOpts OtoolOpts)
  xise_tablegen(${options}.inc ${llvm}/tools/llvm-objdump/${options}.td -gen-opt-parser-defs)
endforeach()

foreach(options llvm-nm/Opts llvm-readobj/Opts llvm-size/Opts llvm-symbolizer/Opts
    llvm-objcopy/BitcodeStripOpts llvm-objcopy/InstallNameToolOpts llvm-objcopy/ObjcopyOpts
    llvm-objcopy/StripOpts)
  xise_tablegen(${options}.inc ${llvm}/tools/${options}.td -gen-opt-parser-defs)
endforeach()

add_custom_target(llvm-headers DEPENDS ${tables})

set(config ${generated}/llvm/Config)
set(LLVM_ENUM_TARGETS "LLVM_TARGET(ARC) LLVM_TARGET(RISCV)")
set(LLVM_ENUM_ASM_PARSERS "LLVM_ASM_PARSER(ARC) LLVM_ASM_PARSER(RISCV)")
set(LLVM_ENUM_ASM_PRINTERS "LLVM_ASM_PRINTER(ARC) LLVM_ASM_PRINTER(RISCV)")
set(LLVM_ENUM_DISASSEMBLERS "LLVM_DISASSEMBLER(ARC) LLVM_DISASSEMBLER(RISCV)")
set(LLVM_ENUM_TARGETMCAS "LLVM_TARGETMCA(RISCV)")
foreach(list Targets AsmParsers AsmPrinters Disassemblers TargetMCAs)
  configure_file(${llvm}/include/llvm/Config/${list}.def.in ${config}/${list}.def @ONLY)
endforeach()

file(READ ${XISE_STOCK_LLVM}/include/llvm/Config/llvm-config.h text)
string(REGEX REPLACE "#define LLVM_(NATIVE_|ENABLE_CURL|WITH_Z3)[^\n]*" "" text "${text}")
string(REGEX REPLACE "(#define LLVM_DEFAULT_TARGET_TRIPLE) [^\n]*" "\\1 \"${XISE_DEFAULT_TRIPLE}\""
  text "${text}")
file(CONFIGURE OUTPUT ${config}/llvm-config.h CONTENT "${text}" @ONLY)

# LLVM does not install its private configuration. This is all of it that our files use.
file(CONFIGURE OUTPUT ${config}/config.h CONTENT [[
#include "llvm/Config/llvm-config.h"
#define HAVE_UNISTD_H 1
]])

file(READ ${XISE_STOCK_LLVM}/include/clang/Config/config.h text)
string(REGEX REPLACE "(#define CLANG_RESOURCE_DIR) [^\n]*" "\\1 \"${XISE_RESOURCE_DIR}\""
  text "${text}")
file(CONFIGURE OUTPUT ${generated}/clang/Config/config.h CONTENT "${text}" @ONLY)
file(CONFIGURE OUTPUT ${generated}/VCSVersion.inc CONTENT "")
