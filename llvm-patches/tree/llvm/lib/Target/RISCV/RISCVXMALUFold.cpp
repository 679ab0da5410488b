//===-- RISCVXMALUFold.cpp - Fold sums into products ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The MALU's one operation is A * (B + D) + C, so a sum by itself costs as much
// as a product. This makes a term the C of a product that the sum adds up, or
// the D of each product that the sum is a factor of. What is left becomes
// 1 * (B + D) + C, which adds three terms.
//
// Both intrinsics cut their operands to POLY's degree. So only those with the
// same POLY are merged: the ones in a run of a block that nothing sets it in.
//
//===----------------------------------------------------------------------===//

#include "RISCVXMALU.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;

namespace {

enum ProductOperand { A, B, C, D };

/// A sum, taken apart.
struct Terms {
  /// Those whose C is free, and which nothing else uses.
  SmallVector<CallInst *> Products;
  SmallVector<Value *> Others;
  /// The sums that it was made of, each before its operands.
  SmallVector<CallInst *> Sums;
};

class Folder {
public:
  explicit Folder(ArrayRef<CallInst *> Calls)
      : Calls(Calls), InRun(Calls.begin(), Calls.end()) {}

  void run();

private:
  CallInst *match(Value *V, Intrinsic::ID ID) const {
    auto *Call = dyn_cast<CallInst>(V);
    return Call && InRun.contains(Call) && Call->getIntrinsicID() == ID
               ? Call
               : nullptr;
  }
  bool isPartOfLargerSum(CallInst &Call) const;
  void collect(CallInst &Root, Terms &Found) const;
  bool allUsersTakeTwoTerms(CallInst &Root) const;
  void fold(CallInst &Root);

  ArrayRef<CallInst *> Calls;
  SmallPtrSet<CallInst *, 32> InRun;
};

} // namespace

static bool isZero(Value *V) {
  auto *Known = dyn_cast<Constant>(V);
  return Known && Known->isNullValue();
}

static bool isSum(const CallInst &Call) {
  return Call.getIntrinsicID() == Intrinsic::xise_malu_add;
}

/// Whether its one use is as a term: of a sum, or as a product's C.
bool Folder::isPartOfLargerSum(CallInst &Call) const {
  if (!Call.hasOneUse())
    return false;
  Use &Only = *Call.use_begin();
  return match(Only.getUser(), Intrinsic::xise_malu_add) ||
         (match(Only.getUser(), Intrinsic::xise_malu) &&
          Only.getOperandNo() == C);
}

void Folder::collect(CallInst &Root, Terms &Found) const {
  SmallVector<Value *> Pending{&Root};
  while (!Pending.empty()) {
    Value *Term = Pending.pop_back_val();
    auto *Call = dyn_cast<CallInst>(Term);
    if (!Call || !InRun.contains(Call) ||
        (Call != &Root && !Call->hasOneUse())) {
      if (!isZero(Term))
        Found.Others.push_back(Term);
    } else if (isSum(*Call)) {
      Found.Sums.push_back(Call);
      Pending.append({Call->getArgOperand(1), Call->getArgOperand(0)});
    } else {
      Found.Products.push_back(Call);
      Pending.push_back(Call->getArgOperand(C));
    }
  }
}

/// Whether \p Root is only a factor of products whose D is free.
bool Folder::allUsersTakeTwoTerms(CallInst &Root) const {
  return all_of(Root.uses(), [&](Use &U) {
    CallInst *Product = match(U.getUser(), Intrinsic::xise_malu);
    return Product && U.getOperandNo() <= B &&
           isZero(Product->getArgOperand(D)) &&
           count(Product->args(), &Root) == 1;
  });
}

/// One operation on up to three terms.
static Value *addUp(IRBuilder<> &Builder, Type *Ty, ArrayRef<Value *> Values) {
  Value *Zero = Constant::getNullValue(Ty);
  Value *Operands[] = {Zero, Zero, Zero, Zero};
  constexpr ProductOperand Places[] = {C, B, D};
  for (auto [Place, Term] : zip(Places, Values))
    Operands[Place] = Term;
  if (Values.size() > 1)
    Operands[A] =
        Builder.CreateInsertElement(Zero, Builder.getInt32(1), uint64_t{0});
  return Builder.CreateIntrinsic(Intrinsic::xise_malu, Ty, Operands);
}

void Folder::fold(CallInst &Root) {
  Terms Found;
  collect(Root, Found);
  if (Found.Sums.empty())
    return;

  // A chain of the products takes in one other term, and the users another.
  IRBuilder<> Builder(Root.getNextNode());
  Builder.SetCurrentDebugLocation(Root.getDebugLoc());
  SmallVector<Value *> &Others = Found.Others;
  Value *ForUsers = nullptr;
  if (!Others.empty() && Others.size() % 2 == 0 && allUsersTakeTwoTerms(Root))
    ForUsers = Others.pop_back_val();
  bool IsCut = ForUsers || !Found.Products.empty();
  while (Others.size() > 1 || !IsCut) {
    size_t Count = std::min<size_t>(Others.size(), 3);
    Value *Sum =
        addUp(Builder, Root.getType(), ArrayRef(Others).take_front(Count));
    Others.erase(Others.begin(), Others.begin() + Count);
    Others.push_back(Sum);
    IsCut = true;
  }

  SmallVector<Use *> Uses(make_pointer_range(Root.uses()));
  Value *Sum =
      Others.empty() ? Constant::getNullValue(Root.getType()) : Others.front();
  sort(Found.Products,
       [](CallInst *X, CallInst *Y) { return X->comesBefore(Y); });
  for (CallInst *Product : Found.Products) {
    Product->moveBefore(&*Builder.GetInsertPoint());
    Product->setArgOperand(C, Sum);
    Sum = Product;
  }

  for (Use *U : Uses) {
    U->set(Sum);
    if (!ForUsers)
      continue;
    auto *Product = cast<CallInst>(U->getUser());
    if (U->getOperandNo() == A)
      U->swap(Product->getArgOperandUse(B));
    Product->setArgOperand(D, ForUsers);
  }
  for (CallInst *Old : Found.Sums)
    Old->dropAllReferences();
  for (CallInst *Old : Found.Sums) {
    InRun.erase(Old);
    Old->eraseFromParent();
  }
}

void Folder::run() {
  SmallVector<CallInst *> Roots;
  for (CallInst *Call : Calls) {
    if (!isSum(*Call) && isZero(Call->getArgOperand(B)))
      Call->getArgOperandUse(B).swap(Call->getArgOperandUse(D));
    if (!isPartOfLargerSum(*Call))
      Roots.push_back(Call);
  }
  // A fold changes only its root's terms and users, so later roots remain.
  for (CallInst *Root : Roots)
    fold(*Root);
}

static bool maySetPoly(const Instruction &I) {
  if (const auto *Known = dyn_cast<IntrinsicInst>(&I))
    return Known->getIntrinsicID() == Intrinsic::xise_malu_poly;
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->onlyReadsMemory();
}

void RISCVXMALU::foldSums(Function &F) {
  SmallVector<SmallVector<CallInst *>> Runs(1);
  for (BasicBlock &BB : F)
    for (Instruction &I : BB) {
      auto *Call = dyn_cast<IntrinsicInst>(&I);
      if (Call &&
          (isSum(*Call) || Call->getIntrinsicID() == Intrinsic::xise_malu))
        Runs.back().push_back(Call);
      else if (!Runs.back().empty() && (I.isTerminator() || maySetPoly(I)))
        Runs.emplace_back();
    }
  for (ArrayRef<CallInst *> Run : Runs)
    Folder(Run).run();
}
