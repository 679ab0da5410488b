add_llvm_component_library(LLVMARCAsmParser
  ARCAsmParser.cpp
  ARCComplaints.cpp
  ARCDirectives.cpp
  ARCMnemonics.cpp

  LINK_COMPONENTS
  ARCDesc
  ARCInfo
  MC
  MCParser
  Support

  ADD_TO_COMPONENT
  ARC
  )
