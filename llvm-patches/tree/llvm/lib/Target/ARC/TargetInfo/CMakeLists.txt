add_llvm_component_library(LLVMARCInfo
  ARCTargetInfo.cpp
  ADD_TO_COMPONENT ARC
  LINK_COMPONENTS MC Support
  )
