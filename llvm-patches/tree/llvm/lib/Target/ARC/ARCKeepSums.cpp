//===-- ARCKeepSums.cpp - Sums that stay in the accumulator ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-accumulate copies a sum into the accumulator and back in each iteration.
// The allocator drops those copies only if the variable can live there for all
// its life. arc-keep-sums moves them out of the loop, whatever comes after it:
//
//                                     COPY r58, %sum
//   loop:                           loop:
//     COPY r58, %sum                  mac  0, %a, %b
//     mac  0, %a, %b        =>        bne  loop
//     COPY %sum, r58                exit:
//     bne  loop                       COPY %sum, r58
//
// It follows the coalescer, which gives both copies the same variable.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/LiveIntervals.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/Passes.h"

using namespace llvm;

namespace {

struct ARCKeepSums : MachineFunctionPass {
  ARCKeepSums() : MachineFunctionPass(ARC::KeepSumsPass.ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<LiveIntervalsWrapperPass>();
    AU.addPreserved<LiveIntervalsWrapperPass>();
    AU.addPreserved<SlotIndexesWrapperPass>();
    AU.addPreservedID(MachineDominatorsID);
    AU.addPreservedID(MachineLoopInfoID);
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  bool keepSum(MachineBasicBlock &Body);
};

struct SumCopies {
  MachineInstr *In, *Out;
};

} // namespace

const xise::NamedPass ARC::KeepSumsPass{
    "arc-keep-sums", "ARC loop-carried sums", callDefaultCtor<ARCKeepSums>};

/// The copies by which \p Word of the accumulator passes from one iteration to
/// the next, if \p Body has no other use for their variable.
static std::optional<SumCopies> findSumCopies(MachineBasicBlock &Body,
                                              Register Word) {
  const TargetRegisterInfo *TRI =
      Body.getParent()->getSubtarget().getRegisterInfo();
  auto Changes = [&](const MachineInstr &MI) {
    return MI.modifiesRegister(Word, TRI);
  };
  auto In = find_if(Body, Changes);
  if (In == Body.end() || !In->isFullCopy() || In->getOperand(1).isUndef() ||
      !In->getOperand(1).getReg().isVirtual() || Body.isLiveIn(Word))
    return std::nullopt;

  Register Variable = In->getOperand(1).getReg();
  MachineInstr *Out = nullptr;
  for (MachineInstr &MI : Body) {
    if (MI.isDebugInstr() || &MI == &*In)
      continue;
    if (Out && Changes(MI))
      return std::nullopt;
    if (auto [Reads, Writes] = MI.readsWritesVirtualRegister(Variable);
        !Reads && !Writes)
      continue;
    if (Out || !MI.isFullCopy() || MI.getOperand(1).getReg() != Word)
      return std::nullopt;
    Out = &MI;
  }
  return Out ? std::optional(SumCopies{&*In, Out}) : std::nullopt;
}

bool ARCKeepSums::keepSum(MachineBasicBlock &Body) {
  if (!Body.isSuccessor(&Body) || Body.pred_size() != 2 ||
      Body.succ_size() != 2)
    return false;
  SmallVector<SumCopies, 2> Words;
  for (Register Word : {ARC::R58, ARC::R59})
    if (std::optional<SumCopies> Copies = findSumCopies(Body, Word))
      Words.push_back(*Copies);

  auto IsOther = [&](const MachineBasicBlock *MBB) { return MBB != &Body; };
  MachineBasicBlock *Before = *find_if(Body.predecessors(), IsOther),
                    *After = *find_if(Body.successors(), IsOther);
  bool SplitsEntry = Before->succ_size() != 1,
       SplitsExit = After->pred_size() != 1;
  if (Words.empty() || (SplitsEntry && !Before->canSplitCriticalEdge(&Body)) ||
      (SplitsExit && !Body.canSplitCriticalEdge(After)))
    return false;
  if (SplitsEntry)
    Before = Before->SplitCriticalEdge(&Body, *this);
  if (SplitsExit)
    After = Body.SplitCriticalEdge(After, *this);

  LiveIntervals &Lives = getAnalysis<LiveIntervalsWrapperPass>().getLIS();
  auto Move = [&](MachineInstr &Copy, MachineBasicBlock &To,
                  MachineBasicBlock::iterator Place) {
    Lives.RemoveMachineInstrFromMaps(Copy);
    To.splice(Place, &Body, Copy);
    Lives.InsertMachineInstrInMaps(Copy);
  };
  for (auto [In, Out] : Words) {
    ARC::KeepSumsPass.trace(*In, "moves out of the loop");
    Register Word = In->getOperand(0).getReg(),
             Variable = Out->getOperand(0).getReg();
    for (MachineInstr &MI : Body) {
      MI.clearRegisterKills(Word, nullptr);
      if (MI.isDebugValue() && MI.hasDebugOperandForReg(Variable))
        MI.setDebugValueUndef();
    }
    In->getOperand(1).setIsKill(false);
    Move(*In, *Before, Before->getFirstTerminator());
    Move(*Out, *After, After->SkipPHIsAndLabels(After->begin()));
    Body.addLiveIn(Word);
    After->addLiveIn(Word);
    Lives.removeAllRegUnitsForPhysReg(Word);
    Lives.removeInterval(Variable);
    // The variable's life now has a gap, and each part can be allocated alone.
    SmallVector<LiveInterval *> Parts;
    Lives.splitSeparateComponents(
        Lives.createAndComputeVirtRegInterval(Variable), Parts);
  }
  return true;
}

bool ARCKeepSums::runOnMachineFunction(MachineFunction &MF) {
  if (MF.getRegInfo().reg_nodbg_empty(ARC::R58) ||
      skipFunction(MF.getFunction()))
    return false;
  ARC::KeepSumsPass.check(!MF.getRegInfo().isSSA(), MF, "the phis are gone");
  bool Changed = false;
  for (MachineBasicBlock *MBB : to_vector(make_pointer_range(MF)))
    Changed |= keepSum(*MBB);
  return Changed;
}
