//===-- XiseARCExtensions.h - APEX extensions -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The xise extensions of ARC as ARCInstrFormatsAPEX.td describes them, for the
// back end and for Clang.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGETPARSER_XISEARCEXTENSIONS_H
#define LLVM_TARGETPARSER_XISEARCEXTENSIONS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::ARC {

/// The processors of ARC.td, which the extensions extend.
constexpr StringLiteral CPUWithAccumulator = "em";
constexpr StringLiteral CPUWithoutAccumulator = "em4_dmips";

/// Each is the name of a target feature too.
SmallVector<StringRef> getExtensions();

} // namespace llvm::ARC

#endif
