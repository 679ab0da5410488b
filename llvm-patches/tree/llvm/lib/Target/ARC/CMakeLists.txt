add_llvm_component_group(ARC)

set(LLVM_TARGET_DEFINITIONS ARC.td)

tablegen(LLVM ARCGenDAGISel.inc -gen-dag-isel)
tablegen(LLVM ARCGenInstrInfo.inc -gen-instr-info)
tablegen(LLVM ARCGenRegisterInfo.inc -gen-register-info)
tablegen(LLVM ARCGenSearchableTables.inc -gen-searchable-tables)
tablegen(LLVM ARCGenSubtargetInfo.inc -gen-subtarget)

add_public_tablegen_target(ARCCommonTableGen)

add_llvm_target(ARCCodeGen
  ARCAccumulate.cpp
  ARCAsmPrinter.cpp
  ARCAtomics.cpp
  ARCBranchFinalize.cpp
  ARCBranchingPseudos.cpp
  ARCCallLowering.cpp
  ARCCarries.cpp
  ARCConditional.cpp
  ARCCounters.cpp
  ARCDelaySlots.cpp
  ARCEncoding.cpp
  ARCFission.cpp
  ARCFlagLowering.cpp
  ARCFrameLowering.cpp
  ARCFrameRules.cpp
  ARCHandlers.cpp
  ARCInlineAsm.cpp
  ARCInstrInfo.cpp
  ARCISelDAGToDAG.cpp
  ARCISelLowering.cpp
  ARCKeepSums.cpp
  ARCLoopPairs.cpp
  ARCLoops.cpp
  ARCLoopScheduling.cpp
  ARCPartialMMul.cpp
  ARCPeephole.cpp
  ARCPostScheduler.cpp
  ARCRegisterInfo.cpp
  ARCSlotDebugInfo.cpp
  ARCSubtarget.cpp
  ARCTargetMachine.cpp
  ARCTargetTransformInfo.cpp
  ARCXiseISel.cpp
  ARCXY.cpp
  ARCZeroRegisters.cpp
  Banks/ARCAddressGraph.cpp
  Banks/ARCBankAllocation.cpp
  Banks/ARCBankCandidates.cpp
  Banks/ARCBankDemand.cpp
  Banks/ARCBankExposure.cpp
  Banks/ARCBankPins.cpp
  Banks/ARCBanks.cpp
  Banks/ARCBankUses.cpp
  Streams/ARCAddressPattern.cpp
  Streams/ARCCarriedWords.cpp
  Streams/ARCLoopInterpreter.cpp
  Streams/ARCRingAlignment.cpp
  Streams/ARCRingCounters.cpp
  Streams/ARCStreamAccess.cpp
  Streams/ARCStreamFamily.cpp
  Streams/ARCStreamPlan.cpp
  Streams/ARCStreamRegisters.cpp
  Streams/ARCStreamRemarks.cpp
  Streams/ARCStreaming.cpp
  Streams/ARCWindows.cpp
  Streams/ARCWordCopy.cpp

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

add_subdirectory(AsmParser)
add_subdirectory(Disassembler)
add_subdirectory(MCTargetDesc)
add_subdirectory(TargetInfo)
