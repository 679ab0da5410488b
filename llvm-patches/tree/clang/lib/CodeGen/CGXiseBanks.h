//===-- CGXiseBanks.h - What IR would not say of banks ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang emits no annotation for what a file only declares, and IR has no
// volatile variables. This gives ARC's back end both as the attribute of its
// ARCBanks.h.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGXISEBANKS_H
#define LLVM_CLANG_LIB_CODEGEN_CGXISEBANKS_H

namespace llvm {
class GlobalValue;
} // namespace llvm

namespace clang {

class Decl;

namespace CodeGen {
class CodeGenModule;
} // namespace CodeGen

namespace xise {

void describeBanks(const Decl *D, llvm::GlobalValue &Global,
                   CodeGen::CodeGenModule &CGM);

} // namespace xise
} // namespace clang

#endif
