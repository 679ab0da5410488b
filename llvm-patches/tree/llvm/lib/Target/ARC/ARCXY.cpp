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
#include "ARCSubtarget.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

bool ARC::wantsBanks(const Module &M, const TargetMachine &TM) {
  if (all_of(M, [](const Function &F) { return F.isDeclaration(); }))
    return TM.getOptLevel() != CodeGenOptLevel::None &&
           TM.getMCSubtargetInfo()->checkFeatures("+xy,-no-xy-streams");
  return any_of(M, [&](const Function &F) {
    const auto &Core = TM.getSubtarget<ARCSubtarget>(F);
    return !F.isDeclaration() && Core.hasXY() && !Core.noXYStreams() &&
           !F.hasOptNone() && !F.hasMinSize();
  });
}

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
