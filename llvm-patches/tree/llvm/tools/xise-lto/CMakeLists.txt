set(LLVM_LINK_COMPONENTS
  AllTargetsAsmParsers
  AllTargetsCodeGens
  AllTargetsDescs
  AllTargetsInfos
  BinaryFormat
  CodeGen
  Core
  LTO
  MC
  Object
  Support
  Target
  TargetParser
  )

add_llvm_tool(xise-lto
  XiseBank.cpp
  XiseBankFitter.cpp
  XiseBankInputs.cpp
  XiseLinkLine.cpp
  XiseLinkMap.cpp
  XiseLTO.cpp
  XiseSymbols.cpp

  DEPENDS
  intrinsics_gen
  )
