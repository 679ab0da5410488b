//===-- XiseNarrowValues.cpp - Keep bytes extended ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimiser gives a variable of 8 or 16 bits a phi of that type. Selection
// sees one block at a time, so it extends the value again before each use. If
// all its values come from loads, which extend for nothing, xise-widen-phis
// keeps the variable extended:
//
//   %x = phi i8 [%first, %entry], ...       %x = phi i32 [sext %first, %entry]
//   %y = sext i8 %x to i32             =>   %p = mul i32 %x, %c
//   %p = mul i32 %y, %c
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

/// Narrow values that pass into each other unchanged.
class NarrowVariable {
public:
  explicit NarrowVariable(PHINode &Phi);

  ArrayRef<Instruction *> members() const { return Members.getArrayRef(); }

  /// Returns whether that pays, and so was done.
  bool widen();

private:
  std::optional<bool> chooseExtension() const;
  Value *getWide(Value *Narrow);
  void widenUser(Instruction &User);

  /// The phis, selects, minima and maxima, and the other values that they take.
  SmallSetVector<Instruction *, 8> Members;
  SmallSetVector<Value *, 8> Sources;
  Type *Word;
  Instruction::CastOps Extension = Instruction::SExt;
  DenseMap<Value *, Value *> Wide;
};

} // namespace

/// The operands of which \p I gives one. Empty for other instructions.
static iterator_range<Use *> getAlternatives(Instruction &I) {
  if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(&I))
    return Extreme->args();
  return drop_begin(I.operands(), isa<PHINode>(I)      ? 0
                                  : isa<SelectInst>(I) ? 1
                                                       : I.getNumOperands());
}

NarrowVariable::NarrowVariable(PHINode &Phi)
    : Word(Type::getInt32Ty(Phi.getContext())) {
  auto Join = [&](Value *V) {
    auto *I = dyn_cast<Instruction>(V);
    if (!I || I->getType() != Phi.getType() || getAlternatives(*I).empty())
      return false;
    Members.insert(I);
    return true;
  };
  Join(&Phi);
  for (unsigned I = 0; I != Members.size(); ++I) {
    for (Value *Alternative : getAlternatives(*Members[I]))
      if (!Join(Alternative))
        Sources.insert(Alternative);
    for (User *U : Members[I]->users())
      Join(U);
  }
}

/// Whether \p I needs its narrow operands extended by their sign, or by zeros.
static std::optional<bool> needsSign(const Value &I) {
  if (const auto *Extreme = dyn_cast<MinMaxIntrinsic>(&I))
    return Extreme->isSigned();
  if (const auto *Test = dyn_cast<ICmpInst>(&I); Test && !Test->isEquality())
    return Test->isSigned();
  if (isa<SExtInst, ZExtInst>(I))
    return isa<SExtInst>(I);
  return std::nullopt;
}

/// Whether to extend by the sign. Nothing if the users do not agree on it.
std::optional<bool> NarrowVariable::chooseExtension() const {
  std::optional<bool> Chosen;
  auto Agrees = [&](const Value *I) {
    std::optional<bool> Need = needsSign(*I);
    Chosen = Chosen ? Chosen : Need;
    return !Need || Need == Chosen;
  };
  for (const Instruction *I : Members)
    if (!Agrees(I) || !all_of(I->users(), Agrees))
      return std::nullopt;
  // A load that is extended in both ways would take an instruction for one.
  for (const Value *Source : Sources)
    if (!isa<ConstantInt, UndefValue>(Source) &&
        !(isa<LoadInst>(Source) && all_of(Source->users(), Agrees)))
      return std::nullopt;
  return Chosen;
}

Value *NarrowVariable::getWide(Value *Narrow) {
  if (Value *Known = Wide.lookup(Narrow))
    return Known;
  IRBuilder<> B(Word->getContext());
  if (auto *I = dyn_cast<Instruction>(Narrow))
    B.SetInsertPoint(I->getNextNode());
  return Wide[Narrow] = B.CreateCast(Extension, Narrow, Word);
}

/// Has an extension or a comparison take the wide values.
void NarrowVariable::widenUser(Instruction &User) {
  IRBuilder<> B(&User);
  auto GetOperand = [&](unsigned Index) {
    Value *Narrow = User.getOperand(Index);
    Value *Known = Wide.lookup(Narrow);
    return Known ? Known : B.CreateCast(Extension, Narrow, Word);
  };
  if (isa<ICmpInst>(User)) {
    Value *X = GetOperand(0), *Y = GetOperand(1);
    User.setOperand(0, X);
    User.setOperand(1, Y);
  } else if (User.getOpcode() == Extension) {
    User.replaceAllUsesWith(B.CreateIntCast(GetOperand(0), User.getType(),
                                            Extension == Instruction::SExt));
    User.eraseFromParent();
  }
}

bool NarrowVariable::widen() {
  std::optional<bool> IsSigned = chooseExtension();
  if (!IsSigned)
    return false;
  WidenPhisPass.trace(*Members.front(), "keeps extended");
  Extension = *IsSigned ? Instruction::SExt : Instruction::ZExt;

  // The copies have the narrow operands until all of them exist.
  for (Instruction *I : Members) {
    Instruction *Copy = I->clone();
    Copy->mutateType(Word);
    if (auto *Extreme = dyn_cast<MinMaxIntrinsic>(Copy)) {
      Extreme->setAttributes({});
      Extreme->setMetadata(LLVMContext::MD_range, nullptr);
      Extreme->setCalledFunction(Intrinsic::getDeclaration(
          I->getModule(), Extreme->getIntrinsicID(), Word));
    }
    Copy->insertBefore(I);
    Wide[I] = Copy;
  }
  for (Instruction *I : Members)
    for (Use &Alternative : getAlternatives(*cast<Instruction>(Wide[I])))
      Alternative = getWide(Alternative);

  SmallSetVector<Instruction *, 8> Users;
  for (Instruction *I : Members)
    for (User *U : I->users())
      Users.insert(cast<Instruction>(U));
  for (Instruction *User : Users)
    widenUser(*User);

  for (Instruction *I : Members)
    I->dropAllReferences();
  for (Instruction *I : Members) {
    for (Use &U : make_early_inc_range(I->uses()))
      U = IRBuilder<>(cast<Instruction>(U.getUser()))
              .CreateTrunc(Wide[I], I->getType());
    // A debugger reads the low bits of the register.
    SmallVector<DbgValueInst *> Calls;
    SmallVector<DbgVariableRecord *> Records;
    findDbgValues(Calls, I, &Records);
    for (DbgVariableRecord *Record : Records)
      Record->replaceVariableLocationOp(I, Wide[I]);
    I->eraseFromParent();
  }
  return true;
}

static bool widenPhis(Function &F, const TargetMachine &TM) {
  if (!isTuned(F, TM))
    return false;
  SmallVector<PHINode *> Phis;
  for (BasicBlock &BB : F)
    for (PHINode &Phi : BB.phis())
      if (Phi.getType()->isIntegerTy(8) || Phi.getType()->isIntegerTy(16))
        Phis.push_back(&Phi);

  bool Changed = false;
  SmallPtrSet<Instruction *, 16> Seen;
  for (PHINode *Phi : Phis)
    if (!Seen.contains(Phi)) {
      NarrowVariable Variable(*Phi);
      Seen.insert(Variable.members().begin(), Variable.members().end());
      Changed |= Variable.widen();
    }
  return Changed;
}

const IRFunctionPass xise::WidenPhisPass{{"xise-widen-phis",
                                          "Keep narrow variables extended",
                                          createLegacyPass<WidenPhisPass>},
                                         widenPhis,
                                         /*IsOptional=*/true};
