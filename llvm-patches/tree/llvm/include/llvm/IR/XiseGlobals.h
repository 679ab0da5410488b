//===-- XiseGlobals.h - Whether variables may be merged ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The driver gives each function one of these attributes, for
// xise-merge-globals. Unlike an option, they reach the link under -flto.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_IR_XISEGLOBALS_H
#define LLVM_IR_XISEGLOBALS_H

#include "llvm/ADT/StringRef.h"

namespace llvm::xise {

constexpr StringLiteral MergeGlobals = "xise-merge-globals",
                        KeepGlobalsApart = "xise-globals-apart";

} // namespace llvm::xise

#endif
