//===-- ARCBankCandidates.h - What may move to a bank -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A move must not change what the program does.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCBANKCANDIDATES_H
#define LLVM_LIB_TARGET_ARC_ARCBANKCANDIDATES_H

#include "ARCBanks.h"

namespace llvm {

class AllocaInst;
class ARCTargetMachine;

namespace ARC {

/// Why the compiler may not choose a bank for the global or local variable
/// \p Object; empty if it may.
StringRef whyNoBank(const Value &Object, const ARCTargetMachine &TM);

/// The room that a variable takes, with the padding that its alignment needs.
uint64_t getFootprint(const Value &Object);

/// Replaces \p Local with a global variable.
GlobalVariable &makeStatic(AllocaInst &Local);

} // namespace ARC
} // namespace llvm

#endif
