//===-- UserExpressions.cpp - Expressions with three inputs ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Enumerates cuts, as a technology mapper does: those of an instruction are the
// unions of its operands' cuts. The optimiser orders the terms of a chain as it
// likes, so any of them may form an expression.
//
//===----------------------------------------------------------------------===//

#include "UserExpressions.h"
#include "UserTranslator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/GlobalVariable.h"

namespace llvm::xise::user {

/// These bound the work for one instruction.
constexpr size_t MostCuts = 32, MostTerms = 24, MostTermsInAllSubsets = 4;

//===----------------------------------------------------------------------===//
// Chains
//===----------------------------------------------------------------------===//

static std::optional<Instruction::BinaryOps> getChainOpcode(const Value &V) {
  const auto *I = dyn_cast<BinaryOperator>(&V);
  if (!I || !I->getType()->isIntegerTy())
    return std::nullopt;
  if (I->getOpcode() == Instruction::Sub)
    return Instruction::Add;
  return I->isAssociative() ? std::optional(I->getOpcode()) : std::nullopt;
}

bool Chain::isLink(const Instruction &I) {
  return getChainOpcode(I) && I.hasOneUse() &&
         getChainOpcode(*I.user_back()) == getChainOpcode(I) &&
         I.user_back()->getParent() == I.getParent();
}

Chain::Chain(Instruction &Root) : Root(&Root), Terms{{&Root, false}} {
  Opcode = getChainOpcode(Root).value_or(Opcode);
  for (size_t Next = 0; Next != Terms.size() && Terms.size() != MostTerms;) {
    auto [V, IsSubtracted] = Terms[Next];
    auto *Link = dyn_cast<BinaryOperator>(V);
    if (!Link || (Link == &Root ? !getChainOpcode(Root) : !isLink(*Link))) {
      ++Next;
      continue;
    }
    Terms[Next].V = Link->getOperand(0);
    Terms.insert(Terms.begin() + Next + 1,
                 {Link->getOperand(1),
                  IsSubtracted != (Link->getOpcode() == Instruction::Sub)});
  }
}

//===----------------------------------------------------------------------===//
// Formulas
//===----------------------------------------------------------------------===//

bool ExpressionFinder::fitsRegister(const Type *Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(Ty))
    return Vector->getNumElements() == 4 &&
           Vector->getElementType()->isIntegerTy(32);
  return Ty->isFloatTy() ||
         (Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 32);
}

std::optional<uint32_t> ExpressionFinder::locate(const GlobalValue &Global,
                                                 Body &Formula) {
  const auto *Table = dyn_cast<GlobalVariable>(&Global);
  if (!Table || !Table->isConstant() || !Table->hasDefinitiveInitializer() ||
      Table->getDataLayout().getTypeAllocSize(Table->getValueType()) >
          MostObjectBytes)
    return std::nullopt;
  auto [Entry, IsNew] = Tables.try_emplace(Table);
  std::optional<std::string> &Bytes = Entry->second;
  if (IsNew)
    Bytes = Translator::getBytes(*Table, [](auto &) { return std::nullopt; });
  if (!Bytes)
    return std::nullopt;
  Formula.Tables.push_back(*Bytes);
  return FirstObject + (Formula.Tables.size() - 1) * ObjectStride;
}

std::optional<Body> ExpressionFinder::toFormula(const Chain &Of,
                                                const Expression &Part) {
  Body Formula;
  auto Locate = [&](const GlobalValue &V) { return locate(V, Formula); };
  Translator Steps(Formula.Routines.emplace_back(), Of.Root->getDataLayout(),
                   Locate);
  for (const Value *Leaf : Part.Leaves)
    Steps.addParameter(*Leaf);
  for (const Instruction *I : Part.Inner)
    if (const auto *Phi = dyn_cast<PHINode>(I))
      Steps.translate(*Phi, Choices.at(Phi));
    else
      Steps.translate(*I);

  Op Combine = Of.Opcode == Instruction::Add   ? Op::Add
               : Of.Opcode == Instruction::Mul ? Op::Mul
               : Of.Opcode == Instruction::And ? Op::And
               : Of.Opcode == Instruction::Or  ? Op::Or
                                               : Op::Xor;
  std::optional<Translator::Slot> Total;
  for (unsigned Index : Part.Terms) {
    auto [V, IsSubtracted] = Of.Terms[Index];
    Translator::Slot Term = Steps.slotOf(V);
    if (!Total && IsSubtracted)
      Total = Steps.constant(APInt::getZero(Steps.widthOf(Term)));
    Total = Total
                ? Steps.combine(IsSubtracted ? Op::Sub : Combine, *Total, Term)
                : Term;
  }
  Steps.perform(Op::Return, Total.value_or(0));
  return Steps.hasFailed() ? std::nullopt : std::optional(std::move(Formula));
}

// A table's address in a formula is not its real one, and so may only be read
// from.
bool ExpressionFinder::isComputable(const Instruction &I) {
  if (isa<AllocaInst>(I) || I.isTerminator() || I.getType()->isVoidTy() ||
      I.mayHaveSideEffects() ||
      (isa<CallBase>(I) && (!isa<IntrinsicInst>(I) || I.mayReadFromMemory())))
    return false;
  for (const Use &Operand :
       isa<CallBase>(I) ? cast<CallBase>(I).args() : I.operands())
    if (Operand->getType()->isPtrOrPtrVectorTy()
            ? !isa<LoadInst, GetElementPtrInst>(I)
            : isa<Constant>(Operand) &&
                  cast<Constant>(Operand)->needsRelocation())
      return false;

  if (const auto *Phi = dyn_cast<PHINode>(&I)) {
    std::optional<ChoiceTree> Tree = findChoice(*Phi, Dominators);
    return Tree && Choices.try_emplace(Phi, *Tree).second;
  }

  Body Trial;
  auto Locate = [&](const GlobalValue &V) { return locate(V, Trial); };
  Translator Steps(Trial.Routines.emplace_back(), I.getDataLayout(), Locate);
  Steps.translate(I);
  return !Steps.hasFailed();
}

//===----------------------------------------------------------------------===//
// Cuts
//===----------------------------------------------------------------------===//

SmallVector<Value *> ExpressionFinder::getSources(Instruction &I) const {
  const auto *Phi = dyn_cast<PHINode>(&I);
  if (!Phi)
    return SmallVector<Value *>(I.operand_values());
  return map_to_vector<6>(Choices.at(Phi),
                          [](ChoiceNode Node) { return Node.V; });
}

SmallVector<ExpressionFinder::Cut> ExpressionFinder::getCuts(Value *V) {
  if (isa<Constant>(V))
    return {Cut()};
  SmallVector<Cut> All;
  if (fitsRegister(V->getType())) {
    Ranks.try_emplace(V, Ranks.size());
    All.push_back({V});
  }
  if (auto Known = Cuts.find(V); Known != Cuts.end())
    append_range(All, Known->second);
  return All;
}

std::optional<ExpressionFinder::Cut>
ExpressionFinder::unite(const Cut &A, const Cut &B) const {
  Cut Both = A;
  for (Value *Leaf : B) {
    if (is_contained(A, Leaf))
      continue;
    if (Both.size() == MostOperands)
      return std::nullopt;
    Both.push_back(Leaf);
  }
  sort(Both, [&](Value *X, Value *Y) { return Ranks.at(X) < Ranks.at(Y); });
  return Both;
}

/// Returns false if \p V depends on more than \p Leaves, or is too long.
bool ExpressionFinder::collect(Value *V, const Cut &Leaves,
                               SmallSetVector<Instruction *, 16> &Inner) const {
  auto Visit = [&](auto &Self, Value *From, unsigned Depth) -> bool {
    auto *I = dyn_cast<Instruction>(From);
    if (isa<Constant>(From) || is_contained(Leaves, From) || Inner.contains(I))
      return true;
    return Cuts.contains(From) && Depth != Longest &&
           all_of(getSources(*I),
                  [&](Value *Next) { return Self(Self, Next, Depth + 1); }) &&
           Inner.insert(I) && Inner.size() <= Longest;
  };
  return Visit(Visit, V, 0);
}

void ExpressionFinder::add(Instruction &I) {
  if (!isComputable(I))
    return;
  SmallVector<Cut> All{Cut()};
  for (Value *Operand : getSources(I)) {
    SmallVector<Cut> Before = std::exchange(All, {});
    for (const Cut &Own : getCuts(Operand))
      for (const Cut &Others : Before)
        if (std::optional<Cut> Both = unite(Own, Others);
            Both && !is_contained(All, *Both))
          All.push_back(*Both);
  }
  if (All.empty())
    return;

  SmallVector<Cut, 0> &Kept = Cuts[&I];
  SmallVector<std::pair<size_t, Cut>> BySize;
  for (const Cut &Leaves : All)
    if (SmallSetVector<Instruction *, 16> Inner; collect(&I, Leaves, Inner))
      BySize.emplace_back(Inner.size(), Leaves);
  // Of too many, the short ones serve small patterns and the long ones large.
  stable_sort(BySize, less_first());
  if (BySize.size() > MostCuts)
    BySize.erase(BySize.begin() + MostCuts / 2, BySize.end() - MostCuts / 2);
  append_range(Kept, make_second_range(BySize));
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

void ExpressionFinder::visitTerms(
    const Chain &Of, const Cut &Leaves, ArrayRef<unsigned> Terms,
    function_ref<void(const Expression &)> Visit) const {
  SmallSetVector<Instruction *, 16> Inner;
  SmallSetVector<Value *, 16> Read;
  for (unsigned Index : Terms) {
    Read.insert(Of.Terms[Index].V);
    if (!collect(Of.Terms[Index].V, Leaves, Inner))
      return;
  }
  for (Instruction *I : Inner)
    Read.set_union(getSources(*I));
  // A value within an arm is gone where the arms meet.
  if (!all_of(Leaves, [&](Value *Leaf) {
        return Read.contains(Leaf) && Dominators.dominates(Leaf, Of.Root);
      }))
    return;

  Expression Part{Leaves, SmallVector<unsigned>(Terms), to_vector(Inner)};
  Visit(Part);
  // In a short one, a constant may also be an operand in a register.
  constexpr size_t MostWithConstant = 8;
  if (Leaves.size() == MostOperands || Inner.size() > MostWithConstant)
    return;
  Part.Leaves.emplace_back();
  for (Value *V : Read)
    if (isa<ConstantInt, ConstantFP>(V) && fitsRegister(V->getType())) {
      Part.Leaves.back() = V;
      Visit(Part);
    }
}

void ExpressionFinder::forEach(const Chain &Of,
                               function_ref<void(const Expression &)> Visit) {
  SmallVector<Cut> LeafSets;
  SmallVector<SmallVector<Cut>> OfTerm;
  for (const Chain::Term &Each : Of.Terms) {
    size_t Before = LeafSets.size();
    for (const Cut &Own : OfTerm.emplace_back(getCuts(Each.V)))
      for (size_t I = 0; I <= Before && LeafSets.size() != 8 * MostCuts; ++I)
        if (std::optional<Cut> Both = I ? unite(Own, LeafSets[I - 1]) : Own;
            Both && !Both->empty() && !is_contained(*Both, Of.Root) &&
            !is_contained(LeafSets, *Both))
          LeafSets.push_back(*Both);
  }

  for (const Cut &Leaves : LeafSets) {
    SmallVector<unsigned> Covered;
    for (auto [Index, Own] : enumerate(OfTerm))
      if (any_of(Own, [&](const Cut &C) {
            return all_of(C, [&](Value *V) { return is_contained(Leaves, V); });
          }))
        Covered.push_back(Index);

    // Of many terms, it leaves out at most one.
    auto Try = [&](unsigned LeftOut) {
      SmallVector<unsigned> Terms;
      for (auto [Place, Index] : enumerate(Covered))
        if (!(LeftOut >> Place & 1))
          Terms.push_back(Index);
      if (Terms.size() >= std::min<size_t>(Of.Terms.size(), 2))
        visitTerms(Of, Leaves, Terms, Visit);
    };
    bool AreMany = Covered.size() > MostTermsInAllSubsets;
    unsigned All = 1U << Covered.size();
    Try(0);
    for (unsigned LeftOut = 1; LeftOut < All; LeftOut += AreMany ? LeftOut : 1)
      Try(LeftOut);
  }
}

} // namespace llvm::xise::user
