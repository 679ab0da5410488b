add_llvm_component_library(LLVMARCDesc
  ARCAsmBackend.cpp
  ARCCodeEmitter.cpp
  ARCDeclarations.cpp
  ARCInstPrinter.cpp
  ARCMCTargetDesc.cpp
  ARCNames.cpp
  ARCOperations.cpp
  ARCStatement.cpp
  ARCTargetStreamer.cpp

  LINK_COMPONENTS
  ARCInfo
  MC
  Support
  TargetParser

  ADD_TO_COMPONENT
  ARC
  )
