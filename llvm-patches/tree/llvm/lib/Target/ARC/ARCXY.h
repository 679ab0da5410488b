//===-- ARCXY.h - The passes of the XY memory -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Three passes on IR, which xise-opt knows as xy-pins, xy-banks and xy-streams.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCXY_H
#define LLVM_LIB_TARGET_ARC_ARCXY_H

#include "llvm/IR/PassManager.h"

namespace llvm {

class ARCTargetMachine;

namespace ARC {

/// The name under which the passes make their remarks.
constexpr const char *XYRemarks = "xy";

/// Turns the annotations behind __xmem, __ymem and __xy into the wishes of
/// ARCBanks.h. It runs first, as annotations would hinder the optimiser.
struct BankPinsPass : PassInfoMixin<BankPinsPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// Gives variables their banks.
struct BankAllocationPass : PassInfoMixin<BankAllocationPass> {
  explicit BankAllocationPass(const ARCTargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &Analyses);
  static bool isRequired() { return true; }

  const ARCTargetMachine &TM;
};

/// Replaces loads and stores with accesses through windows.
struct StreamingPass : PassInfoMixin<StreamingPass> {
  explicit StreamingPass(const ARCTargetMachine &TM) : TM(TM) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &Analyses);

  const ARCTargetMachine &TM;
};

} // namespace ARC
} // namespace llvm

#endif
