//===-- XiseIRPass.cpp - Passes on IR, for both managers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs a pass on IR as a pass of the legacy manager.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseIRPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

class LegacyFunctionAdaptor : public FunctionPass {
public:
  explicit LegacyFunctionAdaptor(const xise::IRFunctionPass &P)
      : FunctionPass(P.ID), P(P) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.addRequired<TargetPassConfig>();
  }

  bool runOnFunction(Function &F) override {
    return !(P.IsOptional && skipFunction(F)) &&
           P.Run(F, getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
  }

private:
  const xise::IRFunctionPass &P;
};

class LegacyModuleAdaptor : public ModulePass {
public:
  using Body = std::function<bool(Module &, TargetMachine &)>;

  LegacyModuleAdaptor(const xise::IRModulePass &P, Body Run)
      : ModulePass(P.ID), P(P), Run(std::move(Run)) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.addRequired<TargetPassConfig>();
  }

  bool runOnModule(Module &M) override {
    return !(P.IsOptional && skipModule(M)) &&
           Run(M, getAnalysis<TargetPassConfig>().getTM<TargetMachine>());
  }

private:
  const xise::IRModulePass &P;
  Body Run;
};

} // namespace

Pass *xise::wrapForLegacyManager(const IRModulePass &P,
                                 LegacyModuleAdaptor::Body Run) {
  return new LegacyModuleAdaptor(P, std::move(Run));
}

Pass *xise::wrapForLegacyManager(const IRFunctionPass &P) {
  return new LegacyFunctionAdaptor(P);
}
