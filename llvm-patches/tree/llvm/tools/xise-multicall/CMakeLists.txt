# Only the quick build joins the tools in one program: see cmake/LLVMQuickMulticall.cmake.
set(LLVM_OPTIONAL_SOURCES
  XiseMulticall.cpp
  )
