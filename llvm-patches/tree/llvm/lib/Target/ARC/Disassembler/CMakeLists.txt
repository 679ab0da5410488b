add_llvm_component_library(LLVMARCDisassembler
  ARCDisassembler.cpp

  LINK_COMPONENTS
  ARCDesc
  ARCInfo
  MC
  MCDisassembler
  Support

  ADD_TO_COMPONENT
  ARC
  )
