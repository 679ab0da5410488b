//===-- XisePhiCopies.cpp - Spare the moves of phis -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A phi costs nothing if its values can share a register. Just before
// selection, xise-phi-copies removes two things that keep them from it.
//
// After a branch on "x == 0", the optimiser writes 0 for x, though x's own
// register holds that value:
//
//   %c = icmp eq i32 %x, 0
//   br i1 %c, label %end, label %other
//   end: phi [0, %entry], [%y, %other]    =>    phi [%x, %entry], [%y, %other]
//
// And "*p++ = x" computes the new pointer while the old one is still needed:
//
//   %q = getelementptr %p, 4                    store i32 %x, ptr %p
//   store i32 %x, ptr %p                  =>    %q = getelementptr %p, 4
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::xise;

/// Whether \p Way is a loop, or the way into one, that starts a variable at \p
/// Known. Its result may then share a register with that constant.
static bool startsAt(const BasicBlock &Way, const Constant &Known,
                     const PHINode &Result) {
  const BasicBlock *Header =
      Way.getSingleSuccessor() ? Way.getSingleSuccessor() : &Way;
  return Header != Result.getParent() &&
         any_of(Header->phis(), [&](const PHINode &Phi) {
           return is_contained(Phi.incoming_values(), &Known);
         });
}

/// The variable that equals \p Known on an edge towards \p Phi, by the branch
/// of
/// \p From.
static Value *findEqualVariable(const PHINode &Phi, const Constant &Known,
                                BasicBlock &From, const BasicBlock &To) {
  using namespace PatternMatch;
  const auto *Branch = dyn_cast<BranchInst>(From.getTerminator());
  if (!Branch)
    return nullptr;
  // An empty block is only a split edge.
  if (!Branch->isConditional()) {
    BasicBlock *Before = From.getSinglePredecessor();
    return Before && Before->getTerminator()->getNumSuccessors() == 2 &&
                   From.sizeWithoutDebug() == 1
               ? findEqualVariable(Phi, Known, *Before, From)
               : nullptr;
  }
  const auto *Test = dyn_cast<ICmpInst>(Branch->getCondition());
  if (!Test || !Test->isEquality() || Test->getOperand(1) != &Known)
    return nullptr;
  bool IsEqual = Test->getPredicate() == ICmpInst::ICMP_EQ;
  const BasicBlock *Other = Branch->getSuccessor(IsEqual);
  // The counter of a zero-overhead loop must have no other user.
  Value *Variable = Test->getOperand(0);
  return Other == &To || startsAt(*Other, Known, Phi) ||
                 match(Variable, m_Intrinsic<Intrinsic::loop_decrement_reg>())
             ? nullptr
             : Variable;
}

static bool reuseEqualVariable(PHINode &Phi, Use &Entry) {
  // A narrower variable would have to be extended again.
  const DataLayout &DL = Phi.getDataLayout();
  if (!isa<ConstantInt, ConstantPointerNull>(Entry) ||
      DL.getTypeSizeInBits(Phi.getType()) != DL.getPointerSizeInBits())
    return false;
  Value *Variable =
      findEqualVariable(Phi, *cast<Constant>(Entry),
                        *Phi.getIncomingBlock(Entry), *Phi.getParent());
  if (!Variable)
    return false;
  Entry = Variable;
  PhiCopiesPass.trace(Phi, "takes a variable for a constant");
  return true;
}

/// If \p Entry is \p Phi plus a constant, moves it below the accesses through
/// \p Phi, as far as its own users allow.
static bool postponeStep(PHINode &Phi, Use &Entry) {
  auto *Step = dyn_cast<GetElementPtrInst>(Entry);
  if (!Step || Step->getPointerOperand() != &Phi ||
      !Step->hasAllConstantIndices())
    return false;
  Instruction *Last = nullptr;
  for (Instruction *I = Step->getNextNode();
       !I->isTerminator() && !is_contained(I->operand_values(), Step);
       I = I->getNextNode())
    if (any_of(I->operand_values(), [&](const Value *Operand) {
          return Operand == &Phi ||
                 (isa<GetElementPtrInst>(Operand) &&
                  cast<User>(Operand)->getOperand(0) == &Phi);
        }))
      Last = I;
  if (!Last)
    return false;
  Step->moveAfter(Last);
  PhiCopiesPass.trace(*Step, "postpones");
  return true;
}

static bool sparePhiCopies(Function &F, const TargetMachine &TM) {
  if (!isTuned(F, TM))
    return false;
  bool Changed = false;
  for (BasicBlock &BB : F)
    for (PHINode &Phi : BB.phis())
      for (Use &Entry : Phi.incoming_values())
        Changed |= reuseEqualVariable(Phi, Entry) || postponeStep(Phi, Entry);
  return Changed;
}

const IRFunctionPass xise::PhiCopiesPass{{"xise-phi-copies",
                                          "Spare the moves of phis",
                                          createLegacyPass<PhiCopiesPass>},
                                         sparePhiCopies,
                                         /*IsOptional=*/true};
