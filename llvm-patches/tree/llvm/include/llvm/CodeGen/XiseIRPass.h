//===-- XiseIRPass.h - Passes on IR, for both managers ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The back end runs on the legacy pass manager, and the optimiser and xise-opt
// on the new one. A pass on IR is written once, as a function, and these
// adaptors give it to both under one name:
//
//   const xise::IRFunctionPass ARC::AtomicsPass{
//       {"arc-atomics", "ARC atomic operations",
//        xise::createLegacyPass<ARC::AtomicsPass>},
//       lowerAtomics};
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_XISEIRPASS_H
#define LLVM_CODEGEN_XISEIRPASS_H

#include "llvm/CodeGen/XiseDebug.h"
#include "llvm/IR/PassManager.h"

namespace llvm {

class TargetMachine;

namespace xise {

struct IRFunctionPass : NamedPass {
  using Unit = Function;

  /// Returns whether the function has changed.
  bool (*Run)(Function &, const TargetMachine &);
  /// Whether it only optimises, so that optnone and -opt-bisect-limit skip it.
  bool IsOptional = false;

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &,
                        const TargetMachine &TM) const {
    return Run(F, TM) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

struct IRModulePass : NamedPass {
  using Unit = Module;

  PreservedAnalyses (*Run)(Module &, ModuleAnalysisManager &,
                           const TargetMachine &);
  /// Whether it only optimises, so that -opt-bisect-limit skips it.
  bool IsOptional = false;

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &Analyses,
                        const TargetMachine &TM) const {
    return Run(M, Analyses, TM);
  }
};

Pass *wrapForLegacyManager(const IRFunctionPass &P);

/// \p Run stands in for that of \p P, as the legacy manager has no analyses to
/// give it. It returns whether the module has changed.
Pass *wrapForLegacyManager(const IRModulePass &P,
                           std::function<bool(Module &, TargetMachine &)> Run);

/// The NamedPass::Create of \p P.
template <const IRFunctionPass &P> Pass *createLegacyPass() {
  return wrapForLegacyManager(P);
}

/// \p P as a pass of the new manager.
template <const auto &P> class NewPass : public PassInfoMixin<NewPass<P>> {
public:
  using Unit = typename std::decay_t<decltype(P)>::Unit;

  explicit NewPass(const TargetMachine &TM) : TM(TM) {}

  static StringRef name() { return P.Name; }
  static bool isRequired() { return !P.IsOptional; }

  PreservedAnalyses run(Unit &U, AnalysisManager<Unit> &Analyses) {
    return P.run(U, Analyses, TM);
  }

private:
  const TargetMachine &TM;
};

/// Makes \p P known by its name to -passes and -print-after. \p Builder is a
/// PassBuilder, whose large header only the caller then needs.
template <const auto &P, typename BuilderType>
void addToBuilder(BuilderType &Builder, const TargetMachine &TM) {
  if (auto *Callbacks = Builder.getPassInstrumentationCallbacks())
    Callbacks->addClassToPassName(P.Name, P.Name);
  Builder.registerPipelineParsingCallback(
      [&TM](StringRef Name, PassManager<typename NewPass<P>::Unit> &Passes,
            ArrayRef<typename BuilderType::PipelineElement> Inner) {
        if (Name != P.Name || !Inner.empty())
          return false;
        Passes.addPass(NewPass<P>(TM));
        return true;
      });
}

} // namespace xise
} // namespace llvm

#endif
