//===-- XisePasses.h - The passes that both targets run ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes in lib/CodeGen/Xise*.cpp. docs/passes.md has their order.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_XISEPASSES_H
#define LLVM_CODEGEN_XISEPASSES_H

#include "llvm/Analysis/CGSCCPassManager.h"
#include "llvm/CodeGen/XiseIRPass.h"

namespace llvm {
class TargetPassConfig;
} // namespace llvm

namespace llvm::xise {

/// At the start of the optimiser's pipeline: XiseLookupTable.cpp.
extern const IRModulePass MarkLookupsPass;

/// At the start too, and before two runs of InstCombine: XiseChoices.cpp.
extern const IRFunctionPass MarkChoicesPass, MarkExtremesPass;

/// After the inliner, and again at a link with -flto: XiseStates.cpp.
extern const IRModulePass ThreadStatesPass;

/// First in the back end: Wide/WidePass.cpp.
extern const IRModulePass WidePass;

/// Before any pass rewrites what it looks for: User/UserSelect.cpp.
extern const IRFunctionPass UserSelectPass;

/// After WidePass, as wide arithmetic is made of narrow: XiseFixedTime.cpp.
extern const IRFunctionPass FixedTimePass;

/// Puts those three before LLVM's own expansions of wide integers.
void addFirstPasses(TargetPassConfig &Config);

/// After the passes that give a variable a section: XiseGlobals.cpp.
extern const IRModulePass MergeGlobalsPass;

/// After all inlining: XisePrepare.cpp.
extern const IRFunctionPass PreparePass;

/// Before SelectsPass, which splits blocks: XiseNarrowValues.cpp.
extern const IRFunctionPass WidenPhisPass;

/// Before CodeGenPrepare, which would make branches: XiseSelects.cpp.
extern const IRFunctionPass SelectsPass;

/// Before CodeGenPrepare, which then gives each piece of a block its own
/// address computations: XiseLongBlocks.cpp.
extern const IRFunctionPass LongBlocksPass;

/// After the last pass that looks at a phi's constants: XisePhiCopies.cpp.
extern const IRFunctionPass PhiCopiesPass;

/// After block placement: XiseTails.cpp.
extern const NamedPass CopyTailsPass;

/// A step of LLVM's machine-scheduler: XiseScheduler.cpp.
extern const NamedPass SchedulerStep;

inline void registerSharedPasses() {
  registerPasses({&WidePass, &UserSelectPass, &FixedTimePass, &MergeGlobalsPass,
                  &PreparePass, &WidenPhisPass, &SelectsPass, &LongBlocksPass,
                  &PhiCopiesPass, &CopyTailsPass});
  registerTraces({&MarkLookupsPass, &MarkChoicesPass, &MarkExtremesPass,
                  &ThreadStatesPass, &SchedulerStep});
}

/// Adds them to a PassBuilder: the optimiser's to its pipelines, and all by
/// name.
template <typename BuilderType>
void addSharedPasses(BuilderType &Builder, const TargetMachine &TM) {
  Builder.registerPipelineStartEPCallback(
      [&TM](ModulePassManager &Passes, auto) {
        Passes.addPass(NewPass<MarkLookupsPass>(TM));
        Passes.addPass(
            createModuleToFunctionPassAdaptor(NewPass<MarkChoicesPass>(TM)));
      });
  Builder.registerPipelineEarlySimplificationEPCallback(
      [&TM](auto &Passes, auto) {
        Passes.addPass(
            createModuleToFunctionPassAdaptor(NewPass<MarkExtremesPass>(TM)));
      });
  Builder.registerCGSCCOptimizerLateEPCallback([&TM](auto &Passes, auto) {
    Passes.addPass(
        createCGSCCToFunctionPassAdaptor(NewPass<MarkExtremesPass>(TM)));
  });
  auto AddThreading = [&TM](ModulePassManager &Passes, auto Level) {
    if (Level.getSpeedupLevel() > 1)
      Passes.addPass(NewPass<ThreadStatesPass>(TM));
  };
  Builder.registerOptimizerEarlyEPCallback(AddThreading);
  Builder.registerFullLinkTimeOptimizationLastEPCallback(AddThreading);
  addToBuilder<ThreadStatesPass>(Builder, TM);
  addToBuilder<MergeGlobalsPass>(Builder, TM);
  addToBuilder<WidenPhisPass>(Builder, TM);
  addToBuilder<PhiCopiesPass>(Builder, TM);
  addToBuilder<MarkChoicesPass>(Builder, TM);
  addToBuilder<MarkExtremesPass>(Builder, TM);
  addToBuilder<WidePass>(Builder, TM);
  addToBuilder<UserSelectPass>(Builder, TM);
  addToBuilder<FixedTimePass>(Builder, TM);
  addToBuilder<SelectsPass>(Builder, TM);
  addToBuilder<MarkLookupsPass>(Builder, TM);
  addToBuilder<PreparePass>(Builder, TM);
  addToBuilder<LongBlocksPass>(Builder, TM);
}

} // namespace llvm::xise

#endif
