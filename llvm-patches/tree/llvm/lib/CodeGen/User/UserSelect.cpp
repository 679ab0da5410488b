//===-- UserSelect.cpp - Plain C selects an instruction -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xuser-select replaces an expression by a pure instruction of the user's,
// where the two are equal and that saves cycles. With (a & b) ^ (~a & c) as
// number 4:
//
//   %t = xor i32 %g, %f
//   %u = and i32 %t, %e    =>    %v = call @llvm.xise.user(4, 0, %e, %f, %g)
//   %v = xor i32 %u, %g
//
// It runs after the optimiser, to which a call is opaque. So it compares what
// the two compute, and not how they are written. It goes from the end of the
// function to its start, and takes the best choice for each value.
//
//===----------------------------------------------------------------------===//

#include "../XiseIR.h"
#include "UserSavings.h"
#include "UserWords.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/Local.h"

namespace llvm::xise::user {
namespace {

constexpr char RemarkName[] = "xuser";

struct Replacement {
  Expression Part;
  Binding Chosen;
  int Saving;
};

class PlainCodeSelector {
public:
  PlainCodeSelector(Function &F, const TargetSubtargetInfo &STI,
                    PatternSet &Patterns)
      : F(F), STI(STI), Patterns(Patterns), Dominators(F),
        Finder(2 * Patterns.getLongest() + 4, Dominators), Loops(Dominators),
        Libraries(STI.getTargetTriple()), Library(Libraries, &F),
        Assumptions(F), Evolution(F, Library, Assumptions, Dominators, Loops),
        Remarks(&F) {}

  /// Tries \p Code, in which each instruction comes after its operands.
  bool run(ArrayRef<WeakVH> Code);

private:
  std::optional<Replacement> findBest(const Chain &Of);
  bool isInduction(Instruction &I);
  /// Returns the chain's new root, if any other terms are left.
  Value *replace(const Chain &Of, const Replacement &Best);

  Function &F;
  const TargetSubtargetInfo &STI;
  PatternSet &Patterns;
  DominatorTree Dominators;
  ExpressionFinder Finder;
  LoopInfo Loops;
  TargetLibraryInfoImpl Libraries;
  TargetLibraryInfo Library;
  AssumptionCache Assumptions;
  ScalarEvolution Evolution;
  OptimizationRemarkEmitter Remarks;
};

} // namespace

/// Where the value of a chain can be computed.
static Instruction *getPlace(const Chain &Of) {
  return isa<PHINode>(Of.Root) ? &*Of.Root->getParent()->getFirstInsertionPt()
                               : Of.Root;
}

/// Strength reduction makes such a value one addition, or none. It could not
/// see through the instruction.
bool PlainCodeSelector::isInduction(Instruction &I) {
  if (!I.getType()->isIntegerTy() || !Loops.getLoopFor(I.getParent()))
    return false;
  const auto *Steps = dyn_cast<SCEVAddRecExpr>(Evolution.getSCEV(&I));
  return Steps && Steps->isAffine();
}

std::optional<Replacement> PlainCodeSelector::findBest(const Chain &Of) {
  std::optional<Replacement> Best;
  int Least = Remarks.allowExtraAnalysis(RemarkName) ? INT_MIN : 0;
  Finder.forEach(Of, [&](const Expression &Part) {
    std::optional<Body> Formula = Finder.toFormula(Of, Part);
    if (!Formula)
      return;
    for (const Binding &Chosen : Patterns.findCandidates(*Formula))
      if (int Saving = estimateSaving(Of, Part, Chosen, STI, Dominators, Loops);
          Saving > Least && Patterns.provesEqual(*Formula, Chosen)) {
        Best = {Part, Chosen, Saving};
        Least = Saving;
      }
  });
  if (!Best || (Best->Saving > 0 && !isInduction(*Of.Root)))
    return Best;
  // With some operands repeated, many an instruction is a single operation.
  if (Best->Part.Inner.size() + Best->Part.Terms.size() > 2)
    Remarks.emit(OptimizationRemarkMissed(RemarkName, "NoSaving", getPlace(Of))
                 << "'" << Best->Chosen.Def->Name
                 << "' computes this expression, but would save no cycles");
  return std::nullopt;
}

Value *PlainCodeSelector::replace(const Chain &Of, const Replacement &Best) {
  const Definition &Def = *Best.Chosen.Def;
  Remarks.emit(OptimizationRemark(RemarkName, "Selected", getPlace(Of))
               << "this expression uses '" << Def.Name
               << "', which saves about " << ore::NV("Cycles", Best.Saving)
               << (Best.Saving == 1 ? " cycle" : " cycles"));
  UserSelectPass.trace(*Of.Root, "selects ", Def.Name, " for");

  IRBuilder<> Builder(getPlace(Of));
  auto Convert = [&](Value *V, Type *To) {
    return V->getType()->isIntegerTy() && To->isIntegerTy()
               ? Builder.CreateZExtOrTrunc(V, To)
               : Builder.CreateBitCast(V, To);
  };
  SmallVector<Value *> Operands;
  for (auto [Operand, Choice] : zip(Def.Operands, Best.Chosen.Operands))
    Operands.push_back(Operand == Kind::Constant
                           ? Builder.getInt32(Choice)
                           : Convert(Best.Part.Leaves[Choice],
                                     getType(Operand, F.getContext())));
  Value *Total =
      Convert(createCall(Builder, Def, Operands), Of.Root->getType());
  for (auto [Index, Term] : enumerate(Of.Terms))
    if (!is_contained(Best.Part.Terms, Index))
      Total = Builder.CreateBinOp(
          Term.IsSubtracted ? Instruction::Sub : Of.Opcode, Total, Term.V);
  Of.Root->replaceAllUsesWith(Total);
  RecursivelyDeleteTriviallyDeadInstructions(
      Of.Root, nullptr, nullptr, [&](Value *Dead) { Finder.forget(Dead); });
  return Best.Part.Terms.size() == Of.Terms.size() ? nullptr : Total;
}

bool PlainCodeSelector::run(ArrayRef<WeakVH> Code) {
  SmallVector<WeakVH> Roots;
  for (Value *V : Code) {
    Finder.add(*cast<Instruction>(V));
    // A comparison merges with its branch.
    if (ExpressionFinder::fitsRegister(V->getType()) &&
        !V->getType()->isIntegerTy(1))
      Roots.push_back(V);
  }

  bool Changed = false, ReplacedBranch = false;
  SmallPtrSet<const Value *, 16> Unopened;
  for (Value *Next : reverse(Roots)) {
    // The links of a chain have been tried with it, up to its longest length.
    if (!Next || Next->use_empty() ||
        (Chain::isLink(*cast<Instruction>(Next)) && !Unopened.contains(Next)))
      continue;
    while (Next) {
      Chain Of(*cast<Instruction>(Next));
      for (const Chain::Term &Each : Of.Terms)
        Unopened.insert(Each.V);
      std::optional<Replacement> Best = findBest(Of);
      Changed |= Best.has_value();
      ReplacedBranch |= Best && any_of(Best->Part.Inner, IsaPred<PHINode>);
      Next = Best ? replace(Of, *Best) : nullptr;
    }
  }
  if (ReplacedBranch)
    removeEmptyBranches(F);
  return Changed;
}

static bool selectInPlainCode(Function &F, const TargetMachine &TM) {
  Catalog All = getCatalog(*F.getParent());
  if (All.definitions().empty() || TM.getOptLevel() == CodeGenOptLevel::None)
    return false;
  const TargetSubtargetInfo &STI = *TM.getSubtargetImpl(F);
  PatternSet Patterns(All, hasExtension(STI, "xcrf"));
  if (!hasExtension(STI, "xuser") || Patterns.empty())
    return false;

  SmallVector<WeakVH> Code;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    append_range(Code, make_pointer_range(*BB));
  bool Changed = PlainCodeSelector(F, STI, Patterns).run(Code);
  WordCopies Copies(F);
  bool UsesCopies = !Copies.getAdded().empty() &&
                    PlainCodeSelector(F, STI, Patterns).run(Copies.getAdded());
  Copies.finish(UsesCopies);
  return Changed || UsesCopies;
}

} // namespace llvm::xise::user

const llvm::xise::IRFunctionPass llvm::xise::UserSelectPass{
    {"xuser-select", "Select users' instructions",
     createLegacyPass<UserSelectPass>},
    user::selectInPlainCode,
    /*IsOptional=*/true};
