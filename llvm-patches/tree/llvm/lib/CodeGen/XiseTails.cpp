//===-- XiseTails.cpp - Copies in place of jumps --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A jump takes two or three cycles. Once the blocks have their order,
// xise-copy-tails replaces a jump by a copy of what follows its label, up to
// the next jump:
//
//         j    next                  beqz a0, other
//         ...                  =>    lw   a1, 0(a2)
//   next: beqz a0, other             jr   a1
//         lw   a1, 0(a2)
//         jr   a1
//
// The same goes for a branch that is nearly always taken. LLVM's tail
// duplication copies only single blocks of two instructions, and none with many
// successors, so it leaves an interpreter with one dispatch to which every
// operation jumps.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::xise;

namespace {

/// Blocks that follow each other.
using Tail = SmallVector<MachineBasicBlock *, 4>;

/// What TargetInstrInfo::analyzeBranch finds.
struct BlockEnd {
  BlockEnd(MachineBasicBlock &MBB, const TargetInstrInfo &TII)
      : IsKnown(!TII.analyzeBranch(MBB, Taken, Otherwise, Condition)) {}

  /// Has the likely way out of \p MBB take the jump, if it takes a branch now.
  BlockEnd &jumpOnLikelyWay(MachineBasicBlock &MBB,
                            const TargetInstrInfo &TII) {
    if (IsKnown && !Condition.empty() && MBB.succ_size() == 2 &&
        MBB.getSuccProbability(find(MBB.successors(), Taken)) >=
            BranchProbability(7, 8) &&
        !TII.reverseBranchCondition(Condition))
      Otherwise =
          std::exchange(Taken, Otherwise ? Otherwise : MBB.getNextNode());
    return *this;
  }

  /// Where the unconditional jump goes, if there is one.
  MachineBasicBlock *getJump() const {
    return !IsKnown || Taken == Otherwise ? nullptr
           : Condition.empty()            ? Taken
                                          : Otherwise;
  }

  MachineBasicBlock *Taken = nullptr, *Otherwise = nullptr;
  SmallVector<MachineOperand, 4> Condition;
  bool IsKnown;
};

struct TailCopier : MachineFunctionPass {
  TailCopier() : MachineFunctionPass(CopyTailsPass.ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineLoopInfoWrapperPass>();
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  Tail findTail(MachineBasicBlock &From, unsigned Limit);
  void copyTail(MachineBasicBlock &From, const Tail &Blocks) const;

  const TargetInstrInfo *TII = nullptr;
  /// The blocks of the loops that must keep their shape.
  SmallPtrSet<const MachineBasicBlock *, 16> Fixed;
  /// How many more instructions the function may get.
  unsigned Budget = 0;
};

} // namespace

const NamedPass xise::CopyTailsPass{
    "xise-copy-tails", "Copies in place of jumps", callDefaultCtor<TailCopier>};

/// The most instructions that are copied for an indirect jump, as that is the
/// dispatch of an interpreter. The limit for other tails is no higher.
constexpr unsigned LongestDispatch = 16, MostDispatchTargets = 256;

static bool mayCopyToTail(const MachineInstr &MI) {
  // A prologue has call-frame information under -g.
  return !MI.isNotDuplicable() && !MI.isPosition() && !MI.isInlineAsm() &&
         !MI.getPreInstrSymbol() && !MI.getPostInstrSymbol() &&
         !MI.getFlag(MachineInstr::FrameSetup) &&
         (!MI.isCall() || MI.isReturn());
}

/// What to copy for the jump of \p From: at most \p Limit instructions, and
/// fewer if not every path through them saves the jump.
Tail TailCopier::findTail(MachineBasicBlock &From, unsigned Limit) {
  BlockEnd Own(From, *TII);
  MachineBasicBlock *Jump = Own.getJump(),
                    *MBB = Own.jumpOnLikelyWay(From, *TII).getJump();
  if (!MBB || MBB->pred_size() == 1 || Fixed.contains(&From))
    return {};

  Tail Blocks, Best;
  unsigned Size = 0, BestSize = 0;
  BranchProbability Stays = BranchProbability::getOne();
  for (; MBB != &From && !Fixed.contains(MBB) && !MBB->isEHPad() &&
         MBB->succ_size() <= MostDispatchTargets;
       MBB = MBB->getNextNode()) {
    if (!all_of(instructionsWithoutDebug(MBB->begin(), MBB->end()),
                [&](const MachineInstr &MI) {
                  Size += !MI.isMetaInstruction();
                  return mayCopyToTail(MI) &&
                         Size <= std::min(LongestDispatch, Budget);
                }))
      break;
    Blocks.push_back(MBB);
    auto Last = MBB->getLastNonDebugInstr();
    bool Ends = Last != MBB->end() && Last->isBarrier();
    if (!Ends) {
      BlockEnd End(*MBB, *TII);
      auto Next = find(MBB->successors(), MBB->getNextNode());
      if (!End.IsKnown || Next == MBB->succ_end() || End.Taken == *Next)
        break;
      Stays *= MBB->getSuccProbability(Next);
    }
    if (Ends ? Size <= Limit || Last->isIndirectBranch()
             : Blocks.front() == Jump && Size < Stays.getCompl().scale(Limit)) {
      Best = Blocks;
      BestSize = Size;
    }
    if (Ends)
      break;
  }
  Budget -= BestSize;
  return Best;
}

void TailCopier::copyTail(MachineBasicBlock &From, const Tail &Blocks) const {
  MachineFunction &MF = *From.getParent();
  CopyTailsPass.trace(MF, "copies bb.", Blocks.front()->getNumber(), " to bb.",
                      Blocks.back()->getNumber(), " for the jump of bb.",
                      From.getNumber());
  BlockEnd Jump(From, *TII);
  Jump.jumpOnLikelyWay(From, *TII);
  DebugLoc DL = From.findBranchDebugLoc();
  TII->removeBranch(From);
  if (!Jump.Condition.empty())
    TII->insertBranch(From, Jump.Taken, nullptr, Jump.Condition, DL);

  MachineBasicBlock *Into = &From;
  for (MachineBasicBlock *MBB : Blocks) {
    if (Into->terminators().empty()) {
      Into->removeSuccessor(MBB);
    } else {
      MachineBasicBlock *New = MF.CreateMachineBasicBlock(MBB->getBasicBlock());
      MF.insert(std::next(Into->getIterator()), New);
      for (const auto &LiveIn : MBB->liveins())
        New->addLiveIn(LiveIn);
      Into->replaceSuccessor(MBB, New);
      Into = New;
    }
    for (const MachineInstr &MI : *MBB)
      if (!MI.isDebugLabel())
        TII->duplicate(*Into, Into->end(), MI);
    for (auto Next = MBB->succ_begin(); Next != MBB->succ_end(); ++Next)
      Into->copySuccessor(MBB, Next);
  }
  if (auto Last = Into->getLastNonDebugInstr();
      Last == Into->end() || !Last->isBarrier())
    Into->updateTerminator(Blocks.back()->getNextNode());
}

bool TailCopier::runOnMachineFunction(MachineFunction &MF) {
  const Function &F = MF.getFunction();
  if (skipFunction(F) || !mayGrow(F) || !isTuned(F, MF.getTarget()))
    return false;
  CopyTailsPass.checkIsAllocated(MF);
  TII = MF.getSubtarget().getInstrInfo();
  const auto &Loops = getAnalysis<MachineLoopInfoWrapperPass>().getLI();
  const auto &Frequencies =
      getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI();

  // The counter of a zero-overhead loop is not duplicable.
  Fixed.clear();
  Budget = LongestDispatch;
  for (const MachineBasicBlock &MBB : MF) {
    const MachineLoop *L = Loops.getLoopFor(&MBB);
    for (const MachineInstr &MI : MBB) {
      Budget += !MI.isMetaInstruction();
      if (L && MI.isNotDuplicable() && !MI.isMetaInstruction() &&
          !Fixed.contains(&MBB))
        Fixed.insert(L->block_begin(), L->block_end());
    }
  }
  Budget /= 2;

  // A jump is worth a longer copy the more it costs, and the more often it
  // runs.
  unsigned Penalty = MF.getSubtarget().getSchedModel().MispredictPenalty;
  SmallVector<std::pair<MachineBasicBlock *, unsigned>> Limits;
  for (MachineBasicBlock &MBB : MF) {
    double Runs = Frequencies.getBlockFreqRelativeToEntryBlock(&MBB);
    unsigned Limit = Runs < 1.0 / 16 ? 0 : Loops.getLoopFor(&MBB) ? 4 : 2;
    Limits.emplace_back(&MBB, Limit * Penalty);
  }

  // A copy may end in a jump again.
  bool Changed = false;
  for (auto [MBB, Limit] : Limits)
    for (unsigned Round = 0; Round != 2; ++Round) {
      MachineBasicBlock *After = MBB->getNextNode();
      Tail Blocks = findTail(*MBB, Limit);
      if (Blocks.empty())
        break;
      copyTail(*MBB, Blocks);
      MBB = After ? After->getPrevNode() : &MF.back();
      Changed = true;
    }
  return Changed;
}
