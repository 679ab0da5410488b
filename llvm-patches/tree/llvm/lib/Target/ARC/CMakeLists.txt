add_llvm_component_group(ARC)

set(LLVM_TARGET_DEFINITIONS ARC.td)

tablegen(LLVM ARCGenAsmWriter.inc -gen-asm-writer)
tablegen(LLVM ARCGenDAGISel.inc -gen-dag-isel)
tablegen(LLVM ARCGenInstrInfo.inc -gen-instr-info)
tablegen(LLVM ARCGenRegisterInfo.inc -gen-register-info)
tablegen(LLVM ARCGenSearchableTables.inc -gen-searchable-tables)
tablegen(LLVM ARCGenSubtargetInfo.inc -gen-subtarget)

add_public_tablegen_target(ARCCommonTableGen)

add_llvm_target(ARCCodeGen
  ARCAccumulate.cpp
  ARCAddressGraph.cpp
  ARCAddressPattern.cpp
  ARCAsmPrinter.cpp
  ARCAtomics.cpp
  ARCBankAllocation.cpp
  ARCBankCandidates.cpp
  ARCBankDemand.cpp
  ARCBankExposure.cpp
  ARCBankPins.cpp
  ARCBanks.cpp
  ARCBankSolver.cpp
  ARCBranchFinalize.cpp
  ARCBranchingPseudos.cpp
  ARCCallLowering.cpp
  ARCCarriedWords.cpp
  ARCCarries.cpp
  ARCConditional.cpp
  ARCDelaySlots.cpp
  ARCEncoding.cpp
  ARCFlagLowering.cpp
  ARCFrameLowering.cpp
  ARCInlineAsm.cpp
  ARCInstrInfo.cpp
  ARCISelDAGToDAG.cpp
  ARCISelLowering.cpp
  ARCLoopInterpreter.cpp
  ARCLoops.cpp
  ARCPartialMMul.cpp
  ARCPeephole.cpp
  ARCRegisterInfo.cpp
  ARCRingAlignment.cpp
  ARCRingCounters.cpp
  ARCStreamAccess.cpp
  ARCStreamFamily.cpp
  ARCStreaming.cpp
  ARCStreamPlan.cpp
  ARCStreamRegisters.cpp
  ARCStreamRemarks.cpp
  ARCSubtarget.cpp
  ARCTargetMachine.cpp
  ARCTargetTransformInfo.cpp
  ARCWindows.cpp
  ARCWordCopy.cpp
  ARCXiseISel.cpp
  ARCXY.cpp
  ARCZeroRegisters.cpp

  LINK_COMPONENTS
  ARCDesc
  ARCInfo
  Analysis
  AsmPrinter
  CodeGen
  CodeGenTypes
  Core
  MC
  Passes
  SelectionDAG
  Support
  Target
  TargetParser
  TransformUtils

  ADD_TO_COMPONENT
  ARC
  )

add_subdirectory(MCTargetDesc)
add_subdirectory(TargetInfo)
