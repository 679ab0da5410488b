//===-- ARCXY.cpp - The passes of the XY memory ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs bank allocation and streaming at the start of code generation. Only
// there is it certain that no link-time optimisation follows.
//
//===----------------------------------------------------------------------===//

#include "ARCXY.h"
#include "ARC.h"
#include "ARCTargetMachine.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace {

class ARCXY : public ModulePass {
public:
  static char ID;

  explicit ARCXY(ARCTargetMachine &TM) : ModulePass(ID), TM(TM) {}
  StringRef getPassName() const override { return "ARC XY memory"; }
  bool runOnModule(Module &M) override;

private:
  ARCTargetMachine &TM;
};

} // namespace

char ARCXY::ID = 0;

ModulePass *llvm::createARCXYPass(ARCTargetMachine &TM) {
  return new ARCXY(TM);
}

bool ARCXY::runOnModule(Module &M) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Cycles;
  ModuleAnalysisManager Modules;
  PassBuilder Builder(&TM);
  Builder.registerLoopAnalyses(Loops);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerCGSCCAnalyses(Cycles);
  Builder.registerModuleAnalyses(Modules);
  Builder.crossRegisterProxies(Loops, Functions, Cycles, Modules);

  ModulePassManager Passes;
  Passes.addPass(ARC::BankPinsPass());
  Passes.addPass(ARC::BankAllocationPass(TM));
  Passes.addPass(ARC::StreamingPass(TM));
  Passes.run(M, Modules);
  return true;
}
