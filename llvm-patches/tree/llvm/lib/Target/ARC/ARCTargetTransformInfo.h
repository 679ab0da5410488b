//===-- ARCTargetTransformInfo.h - Costs on ARC -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the optimiser asks about the target.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCTARGETTRANSFORMINFO_H
#define LLVM_LIB_TARGET_ARC_ARCTARGETTRANSFORMINFO_H

#include "ARCTargetMachine.h"
#include "llvm/CodeGen/BasicTTIImpl.h"
#include "llvm/CodeGen/XiseZeroRegisters.h"
#include "llvm/IR/XiseWide.h"

namespace llvm {

namespace ARC {

/// Whether \p I may become a call. This is true of every call in the source,
/// and of most operations that become library calls.
bool mayBecomeCall(const Instruction &I);
bool hasCall(const Loop &L);

/// The multiplication, if \p Term is a product that a mac can add to a sum of
/// its type. Otherwise null.
const Instruction *asAccumulatedProduct(const Instruction &Term);

/// Whether \p I takes no cycle in a zero-overhead loop.
bool isFreeInLoop(Instruction &I, ScalarEvolution &SE);

/// About how many instructions \p L becomes.
unsigned getSize(const Loop &L);

} // namespace ARC

class ARCTTIImpl : public BasicTTIImplBase<ARCTTIImpl> {
public:
  ARCTTIImpl(const ARCTargetMachine *TM, const Function &F)
      : BasicTTIImplBase(TM, F.getDataLayout()), ST(TM->getSubtargetImpl(F)) {}

  const ARCSubtarget *getST() const { return ST; }
  const ARCTargetLowering *getTLI() const { return ST->getTargetLowering(); }

  unsigned getNumberOfRegisters(unsigned ClassID) const {
    constexpr unsigned VectorClass = 1;
    if (ClassID == VectorClass)
      return 0;
    return ST->hasAccumulator() ? 28 : 26;
  }

  bool canSaveCmp(Loop *L, BranchInst **Branch, ScalarEvolution *SE,
                  LoopInfo *LI, DominatorTree *DT, AssumptionCache *AC,
                  TargetLibraryInfo *LibInfo);

  void getUnrollingPreferences(Loop *L, ScalarEvolution &SE,
                               TargetTransformInfo::UnrollingPreferences &UP,
                               OptimizationRemarkEmitter *);
  unsigned adjustInliningThreshold(const CallBase *Call) const;
  bool areInlineCompatible(const Function *Caller,
                           const Function *Callee) const {
    return xise::inliningKeepsZeroing(*Caller, *Callee) &&
           xise::inliningKeepsRule(*Caller, *Callee) &&
           BasicTTIImplBase::areInlineCompatible(Caller, Callee);
  }
  bool areTypesABICompatible(const Function *Caller, const Function *Callee,
                             const ArrayRef<Type *> &Types) const {
    return xise::mayPassAsValues(Types, *Callee) &&
           BasicTTIImplBase::areTypesABICompatible(Caller, Callee, Types);
  }

  /// Only a load can add two registers.
  bool LSRWithInstrQueries() { return true; }
  bool isLSRCostLess(const TargetTransformInfo::LSRCost &A,
                     const TargetTransformInfo::LSRCost &B) const;
  TargetTransformInfo::AddressingModeKind
  getPreferredAddressingMode(const Loop *, ScalarEvolution *) const {
    return TargetTransformInfo::AMK_PostIndexed;
  }

private:
  const ARCSubtarget *ST;
};

} // namespace llvm

#endif
