//===-- XisePrepare.cpp - Prepare the intrinsics for selection ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xise-prepare runs after all inlining, in the compiler or at link time, and at
// every optimisation level. It reports the intrinsics that the core lacks or
// whose constants are out of bounds, and makes interrupt handlers save hidden
// state (XiseInterrupts.cpp). It also expands each load of the lookup table
// (XiseLookupTable.cpp):
//
//   call @llvm.xise.crf.lut.load(%t)
//
// becomes, for each of the 16 rows,
//
//   %row = load <4 x i32>, ptr %address
//   call @llvm.xise.crf.lut.set.row(0, %row)
//
// It leaves only intrinsics that the back end can select, and the attributes of
// XisePrepare.h.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XisePrepare.h"
#include "XiseIR.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/CodeGen/XiseZeroRegisters.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::xise;

/// The error for a constant argument that is out of bounds; else nothing.
static std::string findBadConstant(const CallInst &Call, StringRef Name,
                                   const XiseConstant &Constant) {
  if (Constant.Kind == XiseConstant::Absent)
    return "";
  XiseConstant::Range Allowed =
      Constant.getRange(Call.getDataLayout().getPointerSize());
  if (Allowed.contains(cast<ConstantInt>(Call.getArgOperand(Constant.Argument))
                           ->getSExtValue()))
    return "";
  bool IsEven = Allowed.Step == 2;
  return (Twine(Constant.Kind == XiseConstant::Index ? "the index"
                                                     : "the length") +
          " of " + Name + " must be " + (IsEven ? "even and " : "") + "from " +
          Twine(Allowed.Min) + " to " + Twine(Allowed.Max) +
          (IsEven ? " on RV64" : ""))
      .str();
}

/// The type that a MALU intrinsic is overloaded on.
static Type *getOperatedType(const CallInst &Call) {
  return Call.getType()->isVoidTy() ? Call.getArgOperand(0)->getType()
                                    : Call.getType();
}

/// The error for a call that does not fit its instruction; else nothing.
static std::string findBadUserCall(const CallInst &Call,
                                   const TargetSubtargetInfo &STI) {
  std::optional<user::Definition> Def = user::getDefinition(Call);
  if (!Def)
    return "!xise.instructions does not define this call of llvm.xise.user";
  auto HasKind = [&](const Value *V, user::Kind Of) {
    return V->getType() == user::getType(Of, Call.getContext());
  };
  auto Registers = drop_begin(Call.args(), user::FixedArguments);
  auto Kinds = ArrayRef(Def->Operands).drop_back(Def->hasConstant());
  if (!HasKind(&Call, Def->Result) ||
      !std::equal(Registers.begin(), Registers.end(), Kinds.begin(),
                  Kinds.end(), HasKind))
    return ("this call does not fit the definition of the instruction number " +
            Twine(Def->Number) + ", '" + Def->Name + "'")
        .str();
  if (Def->usesCRF() && !hasExtension(STI, "xcrf"))
    return ("'" + Def->Name + "' needs the xcrf extension").str();
  return "";
}

/// The error for an intrinsic that Clang would not have emitted; else nothing.
static std::string findMisuse(const CallInst &Call, const IntrinsicInfo &Info,
                              const TargetSubtargetInfo &STI) {
  StringRef Name = Intrinsic::getBaseName(Info.ID);
  if (!hasExtension(STI, Info.Extension))
    return (Name + " needs the " + Info.Extension + " extension").str();
  if (Info.IsInternal)
    return (Name + " is only for the back end's own use").str();
  if (Info.Extension == "xmalu" &&
      getOperatedType(Call) != getMALUType(*Call.getFunction()))
    return (Name + " needs the type <11 x i32>").str();
  for (const XiseConstant &Constant : Info.Constants)
    if (std::string Error = findBadConstant(Call, Name, Constant);
        !Error.empty())
      return Error;
  return Info.ID == Intrinsic::xise_user ? findBadUserCall(Call, STI) : "";
}

/// Reports and removes each bad intrinsic, so that compilation can go on to
/// other errors.
static bool removeBadIntrinsics(Function &F, const TargetSubtargetInfo &STI) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    const IntrinsicInfo *Info = getIntrinsicInfo(I);
    if (!Info)
      continue;
    std::string Error = findMisuse(cast<CallInst>(I), *Info, STI);
    if (Error.empty())
      continue;
    reportError(I, Error);
    PreparePass.trace(I, "removes a bad intrinsic");
    if (!I.use_empty())
      I.replaceAllUsesWith(PoisonValue::get(I.getType()));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

static bool hasCRFValues(const Function &F) {
  Type *CRF = getCRFType(F);
  return any_of(instructions(F),
                [&](const Instruction &I) { return I.getType() == CRF; });
}

static void checkPrepared(const Function &F) {
  for (const Instruction &I : instructions(F))
    if (const auto *Call = dyn_cast<IntrinsicInst>(&I)) {
      PreparePass.check(
          getIntrinsicInfo(I) ||
              !Call->getCalledFunction()->getName().starts_with("llvm.xise."),
          I, "each llvm.xise intrinsic is defined as an XiseIntrinsic");
      PreparePass.check(Call->getIntrinsicID() != Intrinsic::xise_crf_lut_load,
                        I, "each load of the lookup table is expanded");
    }
}

static bool prepareFunction(Function &F, const TargetMachine &TM) {
  const TargetSubtargetInfo &STI = *TM.getSubtargetImpl(F);
  StateMask Existing = 0;
  for (const ExtensionInfo &E : getAllExtensions())
    if (hasExtension(STI, E.Name))
      Existing |= E.State;

  bool Changed = removeBadIntrinsics(F, STI);
  Changed |= prepareForZeroing(F);
  if (!Existing)
    return Changed;

  if (Existing & maskOf(StateTable)) {
    lowerLookupTable(F);
    if (hasCRFValues(F))
      F.addFnAttr(UsesCRF);
  }
  if (F.hasFnAttribute("interrupt") && !F.hasFnAttribute(Attribute::Naked))
    preserveState(F, Existing);
  checkPrepared(F);
  return true;
}

const IRFunctionPass xise::PreparePass{
    {"xise-prepare", "Prepare xise intrinsics", createLegacyPass<PreparePass>},
    prepareFunction};
