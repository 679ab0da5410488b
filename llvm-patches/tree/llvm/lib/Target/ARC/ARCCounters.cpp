//===-- ARCCounters.cpp - Counters for zero-overhead loops ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-counters makes an innermost loop end by counting down to zero, so that
// arc-loops can turn it into a zero-overhead loop:
//
//   loop:                             loop:
//     ...                               %left = phi [%count, ...], [%next, ...]
//     %more = icmp ne %p, %end    =>    ...
//     br %more, label %loop             %next = @llvm.loop.decrement.reg(%left)
//                                       %more = icmp ne %next, 0
//
// "do ... while (--n)" runs 2^32 times if n is 0, whereas the core takes that
// count as 1. So a counter is marked if it cannot start at 0, and arc-loops
// adds a second round after any other loop.
//
//===----------------------------------------------------------------------===//

#include "ARCCounters.h"
#include "ARC.h"
#include "ARCLoopAnalyses.h"
#include "ARCTargetTransformInfo.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;

/// A loop's property with the result of getPace, once its accesses are gone.
constexpr const char *PaceProperty = "xise.pace";
/// Metadata on the branch that tests a counter which does not start at 0.
constexpr const char *BoundedMark = "xise.bounded";

/// The most bytes by which an address moves on in each iteration, or 0. No
/// object fills the address space, so pace * iterations is less than 2^32.
static unsigned getPace(const Loop &L, ScalarEvolution &SE,
                        const DominatorTree &Dominators) {
  unsigned Pace = getIntLoopAttribute(&L, PaceProperty);
  for (BasicBlock *BB : L.blocks())
    for (Instruction &I : *BB) {
      if (!isa<LoadInst, StoreInst>(I) || I.isVolatile() ||
          !Dominators.dominates(BB, L.getLoopLatch()))
        continue;
      const auto *Walk =
          dyn_cast<SCEVAddRecExpr>(SE.getSCEV(getLoadStorePointerOperand(&I)));
      const auto *Step =
          Walk && Walk->getLoop() == &L
              ? dyn_cast<SCEVConstant>(Walk->getStepRecurrence(SE))
              : nullptr;
      if (Step && Step->getAPInt().isSignedIntN(16))
        Pace = std::max<unsigned>(Pace, Step->getAPInt().abs().getZExtValue());
    }
  return Pace;
}

void ARC::rememberPace(Loop &L, ScalarEvolution &SE,
                       const DominatorTree &Dominators) {
  if (unsigned Pace = L.isInnermost() ? getPace(L, SE, Dominators) : 0)
    addStringMetadataToLoop(&L, PaceProperty, Pace);
}

unsigned ARC::getMostIterations(const Loop &L, ScalarEvolution &SE) {
  unsigned Most = SE.getSmallConstantMaxTripCount(&L);
  const SCEV *BackEdges = SE.getBackedgeTakenCount(&L);
  ICmpInst *Test = L.getLatchCmpInst();
  if (isa<SCEVCouldNotCompute>(BackEdges) || !Test || !L.getLoopPredecessor())
    return Most;

  // Scalar evolution takes "n % 3" apart, and then does not know its range.
  SmallVector<Value *> Candidates(Test->operand_values());
  for (PHINode &Variable : L.getHeader()->phis())
    Candidates.push_back(
        Variable.getIncomingValueForBlock(L.getLoopPredecessor()));
  const SCEV *Iterations =
      SE.getAddExpr(BackEdges, SE.getOne(BackEdges->getType()));
  for (Value *Count : Candidates)
    if (Count->getType() == Iterations->getType() &&
        SE.getSCEV(Count) == Iterations) {
      APInt Bound =
          computeKnownBits(Count, Test->getDataLayout()).getMaxValue();
      if (Bound.ult(Most ? Most : UINT16_MAX))
        Most = Bound.getZExtValue();
    }
  return Most;
}

/// About how many instructions compute \p Value each time that \p L starts.
static unsigned countOperations(const SCEV *Value, const Loop &L,
                                ScalarEvolution &SE) {
  unsigned Count = 0;
  SCEVExprContains(Value, [&](const SCEV *Part) {
    // A negation is part of a subtraction.
    bool IsNegation =
        isa<SCEVMulExpr>(Part) && Part->operands().front()->isAllOnesValue();
    bool IsHoisted = L.getParentLoop() &&
                     !L.getHeader()->getParent()->hasOptSize() &&
                     SE.isLoopInvariant(Part, L.getParentLoop());
    // Only the signed minimum and maximum are one instruction.
    if (isa<SCEVNAryExpr, SCEVUDivExpr>(Part) && !IsHoisted)
      Count += (Part->operands().size() - 1 - IsNegation) *
               (isa<SCEVUMinExpr, SCEVUMaxExpr>(Part) ? 2 : 1);
    return false;
  });
  return Count;
}

/// The most instructions that the count of a zero-overhead loop may take. Each
/// iteration saves one or two, and a loop with a second exit tends to be short.
static unsigned getCountBudget(const Loop &L) {
  if (L.getHeader()->getParent()->hasOptSize())
    return 0;
  return L.getExitingBlock() ? 5 : 1;
}

namespace {

struct Count {
  /// Why the loop gets no counter; empty if it does.
  StringRef WhyNone;
  /// The iterations if the loop ends at its latch, modulo 2^32.
  const SCEV *Iterations = nullptr;
  bool MayBeZero = false;
};

} // namespace

/// \p BackEdges plus 1, as a word.
static const SCEV *toIterations(const SCEV *BackEdges, unsigned Pace,
                                ScalarEvolution &SE) {
  Type *Word = Type::getInt32Ty(SE.getContext());
  // "(bytes - 4) / 4 + 1" is "bytes / 4", unless there are 2^32 bytes.
  if (const auto *Quotient = dyn_cast<SCEVUDivExpr>(BackEdges);
      Quotient && Quotient->getType() == Word)
    if (const auto *Step = dyn_cast<SCEVConstant>(Quotient->getRHS());
        Step && Step->getAPInt().isPowerOf2() && Step->getAPInt().ule(Pace))
      return SE.getUDivExpr(SE.getAddExpr(Quotient->getLHS(), Step), Step);
  return SE.getAddExpr(SE.getTruncateOrZeroExtend(BackEdges, Word),
                       SE.getOne(Word));
}

static Count findCount(const Loop &L, ScalarEvolution &SE,
                       const DominatorTree &Dominators) {
  // About what lp's offset reaches.
  constexpr unsigned MaxSize = 800;
  BasicBlock *Latch = L.getLoopLatch();
  if (!L.isInnermost() || L.getHeader()->getParent()->hasMinSize() ||
      ARC::hasCall(L) || ARC::getSize(L) > MaxSize)
    return {"it has an inner loop or a call, or is too long"};
  if (!Latch || !L.isLoopExiting(Latch) ||
      !isa<BranchInst>(Latch->getTerminator()))
    return {"it does not end with one test"};
  const SCEV *BackEdges = SE.getExitCount(&L, Latch);
  const auto *Most = dyn_cast<SCEVConstant>(
      SE.getExitCount(&L, Latch, ScalarEvolution::ConstantMaximum));
  if (isa<SCEVCouldNotCompute>(BackEdges) || !Most)
    return {"its count is unknown"};

  // With a second exit, the latch's count need never be reached.
  unsigned Pace = L.getExitingBlock() ? getPace(L, SE, Dominators) : 0;
  bool IsBounded = Pace || Most->getAPInt().ult(UINT32_MAX);
  if (!IsBounded &&
      (Most->getAPInt().ugt(UINT32_MAX) || Latch->getParent()->hasOptSize()))
    return {"its count may not fit a word"};

  const SCEV *Iterations = toIterations(BackEdges, Pace, SE);
  unsigned Setup = countOperations(Iterations, L, SE);
  if (Setup > getCountBudget(L) || Most->getAPInt().ule(Setup))
    return {"its count would cost more than it saves"};
  return {"", Iterations, !IsBounded};
}

bool ARC::getsCounter(const Loop &L, ScalarEvolution &SE,
                      const DominatorTree &Dominators) {
  return findCount(L, SE, Dominators).WhyNone.empty();
}

static void countDown(Loop &L, Value *Iterations, bool MayBeZero) {
  BasicBlock *Header = L.getHeader(), *Latch = L.getLoopLatch();
  auto *Branch = cast<BranchInst>(Latch->getTerminator());
  IRBuilder<> B(Header, Header->begin());
  PHINode *Left = B.CreatePHI(B.getInt32Ty(), 2);
  B.SetInsertPoint(Branch);
  Value *Next = B.CreateIntrinsic(Intrinsic::loop_decrement_reg,
                                  {B.getInt32Ty()}, {Left, B.getInt32(1)});
  Left->addIncoming(Iterations, L.getLoopPreheader());
  Left->addIncoming(Next, Latch);

  Value *OldTest = Branch->getCondition();
  Branch->setCondition(B.CreateIsNotNull(Next));
  if (Branch->getSuccessor(0) != Header)
    Branch->swapSuccessors();
  if (!MayBeZero)
    Branch->setMetadata(BoundedMark, MDNode::get(B.getContext(), {}));
  RecursivelyDeleteTriviallyDeadInstructions(OldTest);
  for (BasicBlock *BB : L.blocks())
    DeleteDeadPHIs(BB);
}

/// Makes the code after \p L compute the last iteration's addresses back from
/// the next ones. The loop can then update them in place.
static void useSteppedAddresses(Loop &L) {
  for (PHINode &Address : L.getHeader()->phis()) {
    Value *Next = Address.getIncomingValueForBlock(L.getLoopLatch());
    APInt Step(32, 0);
    if (!Address.getType()->isPointerTy() ||
        Next->stripAndAccumulateConstantOffsets(Address.getDataLayout(), Step,
                                                /*AllowNonInbounds=*/true) !=
            &Address)
      continue;
    for (Use &U : make_early_inc_range(Address.uses())) {
      auto *Later = cast<Instruction>(U.getUser());
      if (L.contains(Later) || isa<PHINode>(Later))
        continue;
      IRBuilder<> B(Later);
      U.set(B.CreatePtrAdd(Next, B.getInt(-Step)));
    }
  }
}

static bool addCounter(Loop &L, ARC::LoopAnalyses &Is) {
  Count Found = findCount(L, Is.SE, Is.Dominators);
  if (!Found.WhyNone.empty()) {
    ARC::CountersPass.trace(*L.getHeader()->getTerminator(),
                            "leaves a loop, as ", Found.WhyNone);
    return false;
  }
  LoopBlocksRPO Order(&L);
  Order.perform(&Is.Loops);
  if (containsIrreducibleCFG<const BasicBlock *>(Order, Is.Loops) ||
      (!L.getLoopPreheader() &&
       !InsertPreheaderForLoop(&L, &Is.Dominators, &Is.Loops, nullptr, false)))
    return false;

  Instruction *Before = L.getLoopPreheader()->getTerminator();
  SCEVExpander Expander(Is.SE, Before->getDataLayout(), "count",
                        /*PreserveLCSSA=*/false);
  if (!Expander.isSafeToExpandAt(Found.Iterations, Before))
    return true;
  ARC::CountersPass.trace(*L.getLoopLatch()->getTerminator(), "counts down",
                          Found.MayBeZero ? " from what may be 0" : "");
  Value *Iterations = Expander.expandCodeFor(Found.Iterations, nullptr, Before);
  Expander.clear();
  if (L.getExitingBlock())
    useSteppedAddresses(L);
  if (!Found.MayBeZero && ARC::gainsByPairs(L, Is.SE))
    Iterations = ARC::runInPairs(L, *Iterations, Is);
  countDown(L, Iterations, Found.MayBeZero);
  return true;
}

static bool addCounters(Function &F, const TargetMachine &) {
  ARC::LoopAnalyses Is(F);
  bool Changed = false;
  for (Loop *L : Is.Loops.getLoopsInPreorder())
    Changed |= addCounter(*L, Is);
  return Changed;
}

const xise::IRFunctionPass ARC::CountersPass{
    {"arc-counters", "ARC loop counters", xise::createLegacyPass<CountersPass>},
    addCounters,
    /*IsOptional=*/true};

void ARC::flagBoundedCounters(MachineFunction &MF) {
  for (MachineBasicBlock &MBB : MF)
    if (const BasicBlock *BB = MBB.getBasicBlock();
        BB && BB->getTerminator()->getMetadata(BoundedMark))
      for (MachineInstr &MI : MBB)
        if (MI.getOpcode() == COUNT_DOWN)
          MI.setFlag(MachineInstr::NoUWrap);
}
