//===-- ARCXY.cpp - The passes of the XY memory ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs a pass of the XY memory under the legacy pass manager, with the analyses
// of the new one. These passes belong at the start of code generation, as only
// there is it certain that no link-time optimisation follows.
//
//===----------------------------------------------------------------------===//

#include "ARCXY.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

Pass *ARC::wrapXYPass(const xise::IRModulePass &P) {
  return xise::wrapForLegacyManager(P, [&P](Module &M, TargetMachine &TM) {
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
    return !P.Run(M, Modules, TM).areAllPreserved();
  });
}
