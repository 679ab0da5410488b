//===-- XiseAttributes.h - What a target refuses or adds --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang ignores an attribute that it does not know, with a warning at most.
// That suits a hint, such as ARC's short_call. Without one of these, the
// program would do something else, so each is either implemented or an error.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_BASIC_XISEATTRIBUTES_H
#define LLVM_CLANG_BASIC_XISEATTRIBUTES_H

#include "llvm/ADT/StringSwitch.h"
#include "llvm/TargetParser/Triple.h"

namespace clang::xise {

/// Whether it is one of GCC's that SemaXiseBoard.cpp implements.
inline bool isAttributeAdded(const llvm::Triple &Target, llvm::StringRef Name) {
  return Target.getArch() == llvm::Triple::arc &&
         (Name == "interrupt" || Name == "uncached" || Name == "aux");
}

/// The reason and the remedy, or nothing if \p Target does not refuse the
/// attribute. \p Name has neither a scope nor surrounding underscores.
inline llvm::StringRef whyAttributeIsRefused(const llvm::Triple &Target,
                                             llvm::StringRef Name) {
  bool IsARC = Target.getArch() == llvm::Triple::arc;
  if (Name == "ifunc" && (IsARC || (Target.isRISCV() && Target.isOSUnknown())))
    return "no loader runs the resolver; call through a function pointer";
  if (!IsARC)
    return "";
  return llvm::StringSwitch<llvm::StringRef>(Name)
      .Case("jli_fixed", "calls would not go through the JLI table; use jli_s "
                         "in assembly")
      .Case("secure_call", "calls would not enter secure mode; use sjli in "
                           "assembly")
      .Default("");
}

} // namespace clang::xise

#endif
