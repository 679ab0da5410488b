//===-- ARCBankCandidates.h - What may move to a bank -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides which variables may move to a bank without a change to what the
// program does.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_BANKS_ARCBANKCANDIDATES_H
#define LLVM_LIB_TARGET_ARC_BANKS_ARCBANKCANDIDATES_H

#include "ARCBanks.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {

class AllocaInst;
class ARCTargetMachine;
class Function;

namespace ARC {

/// Tells which variables the compiler may choose a bank for. The module must
/// not change while this is in use.
class BankCandidates {
public:
  BankCandidates(const Module &M, const ARCTargetMachine &TM) : M(M), TM(TM) {}

  /// Why \p Local cannot become a global variable; empty if it can.
  StringRef whyOnStack(const AllocaInst &Local);
  /// Why the global or local variable \p Object stays where it is; empty if it
  /// may move.
  StringRef whyNoBank(const Value &Object);
  /// Whether \p Variable may move, and has words that code out of sight might
  /// stream.
  bool suitsTheLink(const GlobalVariable &Variable);

private:
  StringRef whyExposed(const Value &Object);

  const Module &M;
  const ARCTargetMachine &TM;
  /// These are filled when first needed.
  DenseMap<const Function *, bool> MayRecurse;
  std::optional<DenseMap<const Value *, StringRef>> Exposed;
  std::optional<SetVector<const Value *>> UsedWithoutBanks;
};

/// The room that a variable takes, with the padding that its alignment needs.
uint64_t getFootprint(const Value &Object);

/// Replaces \p Local with a global variable.
GlobalVariable &makeStatic(AllocaInst &Local);

} // namespace ARC
} // namespace llvm

#endif
