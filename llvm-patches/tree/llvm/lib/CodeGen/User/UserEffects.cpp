//===-- UserEffects.cpp - What a body reads and writes --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Traces each access back to its object: an operand's memory, a variable of the
// state, or a table or local of the body. An access that cannot be traced may
// go to any memory, and to any variable that the body names.
//
//===----------------------------------------------------------------------===//

#include "UserEffects.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

namespace llvm::xise::user {

static SmallVector<const Value *> getObjects(const Value *Pointer) {
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(Pointer, Objects, /*LI=*/nullptr, /*MaxLookup=*/0);
  return Objects;
}

namespace {

class EffectFinder {
public:
  EffectFinder(const Function &Entry, Definition &Def)
      : Entry(Entry), Def(Def) {}

  void visit(const Instruction &I);

  /// Empty unless the body breaks a rule.
  StringRef Complaint;

private:
  void access(const Value *Pointer, unsigned Accesses);
  void visitCall(const CallBase &Call);
  void checkKept(const Value *Kept);

  const Function &Entry;
  Definition &Def;
};

} // namespace

void EffectFinder::access(const Value *Pointer, unsigned Accesses) {
  static_assert(ReadsMemory == unsigned(Variable::Read) &&
                WritesMemory == unsigned(Variable::Written));
  for (const Value *Object : getObjects(Pointer)) {
    // A helper's argument has been counted at its call.
    if (const auto *Operand = dyn_cast<Argument>(Object)) {
      Def.Effects |= Operand->getParent() == &Entry ? Accesses : 0;
      continue;
    }
    if (isa<AllocaInst, ConstantData>(Object))
      continue;
    if (isa<ConstantExpr>(Object) && !cast<Constant>(Object)->needsRelocation())
      Complaint = "it accesses a fixed address, and may use only XISE_STATE "
                  "and the memory behind its pointers";
    bool IsKnown = isa<GlobalValue>(Object);
    if (!IsKnown && Accesses)
      Def.Effects |= Accesses | AnyMemory;
    for (Variable &V : Def.State)
      if (!IsKnown || V.Name == Object->getName())
        V.Accesses |= Accesses;
  }
}

/// The body's objects have addresses only while it runs.
void EffectFinder::checkKept(const Value *Kept) {
  if (const auto *Cast = dyn_cast<PtrToIntOperator>(Kept))
    Kept = Cast->getPointerOperand();
  if (Kept->getType()->isPointerTy() &&
      any_of(getObjects(Kept), IsaPred<AllocaInst, GlobalValue>))
    Complaint = "it keeps or returns the address of its state or of its own "
                "data, which is valid only while it runs; use an index";
}

void EffectFinder::visitCall(const CallBase &Call) {
  for (const Use &Argument : Call.args()) {
    unsigned Index = Argument.getOperandNo();
    if (!Argument->getType()->isPointerTy())
      continue;
    // The copy for a byval argument is a read, whatever the callee does.
    bool IsCopied = Call.isByValArgument(Index);
    access(
        Argument,
        (IsCopied || !Call.onlyWritesMemory(Index) ? Variable::Read : 0) |
            (IsCopied || Call.onlyReadsMemory(Index) ? 0 : Variable::Written));
  }
}

/// Whether \p I may be a volatile or atomic access to the program's memory.
static bool isObservable(const Instruction &I) {
  return (I.isVolatile() || I.isAtomic()) &&
         any_of(drop_begin(I.operand_values(), isa<StoreInst>(I)),
                [](const Value *Operand) {
                  return Operand->getType()->isPointerTy() &&
                         !all_of(getObjects(Operand),
                                 IsaPred<AllocaInst, GlobalValue>);
                });
}

void EffectFinder::visit(const Instruction &I) {
  if (isAssumeLikeIntrinsic(&I))
    return;
  // So its calls are never merged, moved or dropped.
  if (isObservable(I))
    Def.Effects |= ReadsMemory | WritesMemory | AnyMemory;
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    access(Load->getPointerOperand(), Variable::Read);
  if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    access(Store->getPointerOperand(), Variable::Written);
    if (any_of(getObjects(Store->getPointerOperand()), [&](const Value *To) {
          return isa<GlobalValue>(To) ||
                 (isa<Argument>(To) && I.getFunction() == &Entry);
        }))
      checkKept(Store->getValueOperand());
  }
  if (const auto *Call = dyn_cast<CallBase>(&I))
    visitCall(*Call);
  if (isa<ReturnInst>(I) && I.getFunction() == &Entry && I.getNumOperands())
    checkKept(I.getOperand(0));

  if (!isa<PHINode, BranchInst, SwitchInst, ReturnInst>(I) &&
      !isSafeToSpeculativelyExecute(&I) &&
      !(isa<StoreInst>(I) && isa<GlobalValue>(I.getOperand(1))))
    Def.Effects |= MayFault;
}

Error findEffects(ArrayRef<const Function *> Functions, Definition &Def) {
  EffectFinder Finder(*Functions.front(), Def);
  for (const Function *F : Functions) {
    for (const Instruction &I : instructions(F))
      Finder.visit(I);
    SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> Loops;
    FindFunctionBackedges(*F, Loops);
    if (!Loops.empty())
      Def.Effects |= MayFault;
  }
  return Finder.Complaint.empty() ? Error::success()
                                  : createStringError(Finder.Complaint);
}

} // namespace llvm::xise::user
