//===-- ARCBankDemand.h - What the banks would save -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The cycles that each object of a module loses outside the banks, and that
// each pair loses in one bank. They come from the streams that would pay, and
// go from a parameter to what the calls pass for it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCBANKDEMAND_H
#define LLVM_LIB_TARGET_ARC_ARCBANKDEMAND_H

#include "ARCBanks.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Support/Alignment.h"
#include <array>

namespace llvm {

class ARCTargetMachine;
class Instruction;
class LoadInst;

namespace ARC {

/// In one run of the program, taking each function that nothing calls to run
/// once.
struct BankDemand {
  /// The loads of one stream, and those that are read with them.
  struct Reading {
    SmallVector<LoadInst *> Loads, Partners;
  };

  struct Object {
    /// By the order of Bank.
    std::array<double, 4> Cost = {};
    /// Where a remark on it belongs.
    Instruction *Site = nullptr;
    /// Whether a stream reaches it through a pointer, and not by its name.
    bool IsPointedTo = false;
    SmallVector<Reading, 0> Readings;
    /// What its rings need, if they are to be streamed from a bank.
    Align Alignment;
  };

  /// Variables, and the parameters whose bank the user has named.
  MapVector<Value *, Object> Objects;
  MapVector<std::pair<Value *, Value *>, double> Conflicts;

  static BankDemand find(Module &M, FunctionAnalysisManager &Analyses,
                         const ARCTargetMachine &TM);
};

} // namespace ARC
} // namespace llvm

#endif
