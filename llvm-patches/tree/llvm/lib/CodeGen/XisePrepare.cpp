//===-- XisePrepare.cpp - The xise pass over IR ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It runs after all inlining, in the compiler or at link time, and at every
// optimisation level.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XisePrepare.h"
#include "XiseIR.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/XiseZeroRegisters.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/Module.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

class XisePrepare : public FunctionPass {
public:
  static char ID;

  explicit XisePrepare(const TargetMachine &TM) : FunctionPass(ID), TM(TM) {}
  StringRef getPassName() const override { return "Prepare xise intrinsics"; }
  bool runOnFunction(Function &F) override;

private:
  const TargetMachine &TM;
};

} // namespace

char XisePrepare::ID = 0;

static bool checkMMulLength(const CallInst &Call, StringRef Name) {
  constexpr unsigned MaxMachineWords = 32;
  unsigned Step = Call.getDataLayout().getPointerSize() / 4;
  uint64_t Words = cast<ConstantInt>(Call.getArgOperand(4))->getZExtValue();
  if (Words != 0 && Words % Step == 0 && Words / Step <= MaxMachineWords)
    return true;
  reportError(
      Call, "the length of " + Name + " must be " +
                (Step == 2 ? "even and from 2 to 64 on RV64" : "from 1 to 32"));
  return false;
}

static bool checkMALUType(const CallInst &Call, StringRef Name) {
  Type *Ty = Call.getType()->isVoidTy() ? Call.getArgOperand(0)->getType()
                                        : Call.getType();
  if (!is_contained({Intrinsic::xise_malu, Intrinsic::xise_malu_add,
                     Intrinsic::xise_malu_poly, Intrinsic::xise_malu_rdpoly},
                    Call.getIntrinsicID()))
    reportError(Call, Name + " is only for the back end's own use");
  else if (Ty != getMALUType(Call.getContext()))
    reportError(Call, Name + " needs the type <11 x i32>");
  else
    return true;
  return false;
}

/// Not every target knows every extension.
static bool hasExtension(const TargetSubtargetInfo &STI, const Extension &E) {
  return any_of(STI.getAllProcessorFeatures(),
                [&](const SubtargetFeatureKV &Feature) {
                  return Feature.Key == E.Name && STI.hasFeature(Feature.Value);
                });
}

/// Reports an intrinsic whose builtin Clang would have refused.
static bool check(const CallInst &Call, const IntrinsicInfo &Info,
                  const TargetSubtargetInfo &STI) {
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  if (!hasExtension(STI, Info.Needs)) {
    reportError(Call, Name + " needs the " + Info.Needs.Name + " extension");
    return false;
  }
  if (is_contained({Intrinsic::xise_mmul, Intrinsic::xise_mmul_partial},
                   Call.getIntrinsicID()))
    return checkMMulLength(Call, Name);
  if (Info.Needs.Name == XMALU.Name)
    return checkMALUType(Call, Name);
  for (unsigned I = 0; Info.IndexBound && I != Call.arg_size(); ++I)
    if (Call.paramHasAttr(I, Attribute::ImmArg) &&
        cast<ConstantInt>(Call.getArgOperand(I))->uge(Info.IndexBound)) {
      reportError(Call, "the index of " + Name + " must be from 0 to " +
                            Twine(Info.IndexBound - 1));
      return false;
    }
  return true;
}

/// Removes each bad intrinsic, so that compilation can go on to other errors.
static bool removeBadIntrinsics(Function &F, const TargetSubtargetInfo &STI) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<IntrinsicInfo> Info = getIntrinsicInfo(I);
    if (!Info || check(cast<CallInst>(I), *Info, STI))
      continue;
    if (!I.use_empty())
      I.replaceAllUsesWith(PoisonValue::get(I.getType()));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

static bool hasCRFValues(const Function &F) {
  Type *CRF = FixedVectorType::get(Type::getInt32Ty(F.getContext()), CRFLanes);
  return any_of(instructions(F),
                [&](const Instruction &I) { return I.getType() == CRF; });
}

bool XisePrepare::runOnFunction(Function &F) {
  const TargetSubtargetInfo &STI = *TM.getSubtargetImpl(F);
  State Existing = NoState;
  for (const Extension &E : {XMMul, XPresent, XMWord, XCRF, XMALU, XY})
    if (hasExtension(STI, E))
      Existing |= E.AllState;

  bool Changed = removeBadIntrinsics(F, STI);
  Changed |= prepareForZeroing(F);
  if (!Existing)
    return Changed;

  if (Existing & XCRF.AllState) {
    lowerLookupTable(F);
    if (hasCRFValues(F))
      F.addFnAttr(UsesCRF);
  }
  if (F.hasFnAttribute("interrupt") && !F.hasFnAttribute(Attribute::Naked))
    preserveState(F, Existing);
  return true;
}

FunctionPass *xise::createPreparePass(const TargetMachine &TM) {
  return new XisePrepare(TM);
}

PreservedAnalyses EarlyPass::run(Module &M, ModuleAnalysisManager &) {
  if (M.getFunction(Intrinsic::getName(Intrinsic::xise_crf_lut)))
    for (Function &F : M)
      markSoundLookups(F);
  return PreservedAnalyses::all();
}
