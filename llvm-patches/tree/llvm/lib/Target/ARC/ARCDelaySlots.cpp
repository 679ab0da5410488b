//===-- ARCDelaySlots.cpp - Fill delay slots ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds an instruction for a branch's delay slot: an independent one from
// before the branch, or a copy of the first one at its target.
//
//===----------------------------------------------------------------------===//

#include "ARCDelaySlots.h"
#include "ARC.h"
#include "ARCEncoding.h"
#include "ARCSlotDebugInfo.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

/// Whether \p MI must stay where it is, with nothing moving past it.
static bool isFixed(const MachineInstr &MI) {
  return MI.isBundled() || MI.isCall() || MI.isTerminator() ||
         MI.isPosition() || MI.isInlineAsm() || MI.hasUnmodeledSideEffects() ||
         is_contained({ARC::ENTER, ARC::LEAVE}, MI.getOpcode());
}

static bool fitsSlot(const MachineInstr &MI) {
  // A debugger unwinds a caller by the rules at its call's slot, so the frame
  // must be whole before that.
  return !MI.isMetaInstruction() && !MI.getFlag(MachineInstr::FrameSetup) &&
         !ARC::hasLongImmediate(MI);
}

static void putInSlot(MachineInstr &Branch, MachineInstr *MI) {
  Branch.getParent()->insertAfter(Branch.getIterator(), MI);
  Branch.bundleWithSucc();
  ARC::BranchFinalizePass.trace(*MI, "fills a delay slot");
}

//===----------------------------------------------------------------------===//
// From above
//===----------------------------------------------------------------------===//

/// Notes the registers that \p MI itself accesses. A callee's and a caller's
/// accesses come after the delay slot.
static void addOwnAccesses(const MachineInstr &MI, LiveRegUnits &Changed,
                           LiveRegUnits &Read) {
  for (const MachineOperand &MO : MI.explicit_operands())
    if (MO.isReg())
      Read.addReg(MO.getReg());
  if (MI.getOpcode() == ARC::BCC)
    Read.addReg(ARC::CC);
  if (MI.isCall() && !MI.isReturn())
    Changed.addReg(ARC::BLINK);
}

static bool dependThroughMemory(const MachineInstr &A, const MachineInstr &B,
                                const TargetRegisterInfo *TRI) {
  // Moving the stack pointer frees or claims memory.
  if ((A.mayLoadOrStore() && B.modifiesRegister(ARC::SP, TRI)) ||
      (B.mayLoadOrStore() && A.modifiesRegister(ARC::SP, TRI)))
    return true;
  return (A.hasOrderedMemoryRef() && B.hasOrderedMemoryRef()) ||
         A.mayAlias(nullptr, B, /*UseTBAA=*/false);
}

bool ARC::fillSlotFromAbove(MachineInstr &Branch) {
  constexpr unsigned MostToSkip = 8;
  const TargetRegisterInfo *TRI =
      Branch.getMF()->getSubtarget().getRegisterInfo();
  LiveRegUnits Changed(*TRI), Read(*TRI);
  addOwnAccesses(Branch, Changed, Read);

  SmallVector<const MachineInstr *> Skipped;
  for (MachineInstr &MI : make_range(std::next(Branch.getReverseIterator()),
                                     Branch.getParent()->instr_rend())) {
    if (MI.isDebugInstr())
      continue;
    if (isFixed(MI) || Skipped.size() == MostToSkip)
      break;

    bool IsFree = all_of(MI.operands(), [&](const MachineOperand &MO) {
      return !MO.isReg() || !MO.getReg() ||
             (Changed.available(MO.getReg()) &&
              (!MO.isDef() || Read.available(MO.getReg())));
    });
    IsFree &= none_of(Skipped, [&](const MachineInstr *Other) {
      return dependThroughMemory(MI, *Other, TRI);
    });
    if (IsFree && fitsSlot(MI)) {
      postponeDebugValues(MI, Branch);
      putInSlot(Branch, MI.removeFromParent());
      return true;
    }
    LiveRegUnits::accumulateUsedDefed(MI, Changed, Read, TRI);
    Skipped.push_back(&MI);
  }
  return false;
}

//===----------------------------------------------------------------------===//
// From the target
//===----------------------------------------------------------------------===//

/// Whether \p Branch is mostly taken, and running \p MI from its target is
/// harmless and costs one cycle when it is not.
static bool paysToSpeculate(const MachineInstr &MI,
                            const MachineInstr &Branch) {
  const MachineBasicBlock &MBB = *Branch.getParent();
  const MachineFunction &MF = *MBB.getParent();
  if (MBB.getSuccProbability(find(MBB.successors(), MI.getParent())) <=
          BranchProbability(1, 2) ||
      !(ARCII::canSetZero(MI.getDesc().TSFlags) || MI.getOpcode() == ARC::MOVI))
    return false;

  LiveRegUnits Live(*MF.getSubtarget().getRegisterInfo());
  for (const MachineBasicBlock *Next : MBB.successors())
    if (Next != MI.getParent())
      Live.addLiveIns(*Next);
  // The slot runs before a second branch of this block, so what that reads must
  // survive too.
  for (const MachineInstr &Later :
       make_range(std::next(Branch.getIterator()), MBB.instr_end()))
    Live.accumulate(Later);
  return all_of(MI.all_defs(), [&](const MachineOperand &Result) {
    return Live.available(Result.getReg()) &&
           !MF.getRegInfo().isReserved(Result.getReg());
  });
}

/// Whether only \p Branch leads from its block to its target.
static bool isOnlyWay(const MachineInstr &Branch) {
  const MachineBasicBlock &MBB = *Branch.getParent(),
                          *Target = Branch.getOperand(0).getMBB();
  return !MBB.isLayoutSuccessor(Target) &&
         none_of(MBB.terminators(), [&](const MachineInstr &Other) {
           return &Other != &Branch && Other.isBranch() &&
                  (!Other.getOperand(0).isMBB() ||
                   Other.getOperand(0).getMBB() == Target);
         });
}

bool ARC::fillSlotFromTarget(MachineInstr &Branch) {
  MachineBasicBlock *Target = Branch.getOperand(0).getMBB();
  auto First = Target->getFirstNonDebugInstr();
  if (First == Target->end() || isFixed(*First) || !fitsSlot(*First) ||
      !isOnlyWay(Branch) ||
      (Branch.getOpcode() != ARC::B && !paysToSpeculate(*First, Branch)))
    return false;
  // The branch will go to the target's second instruction. A label at the end
  // of a zero-overhead loop would cost a nop, and alignment padding may put the
  // next block out of reach.
  auto Second = next_nodbg(First, Target->end());
  if (Second == Target->end()
          ? Target->succ_empty() || Target->getNextNode()->getAlignment() > 2
          : Second->getOpcode() == ARC::LOOP_END)
    return false;

  MachineBasicBlock *Rest =
      Second == Target->end() ? Target->getNextNode() : Target->splitAt(*First);
  Branch.getParent()->replaceSuccessor(Target, Rest);
  Branch.getOperand(0).setMBB(Rest);
  putInSlot(Branch, Target->getParent()->CloneMachineInstr(&*First));
  for (MachineBasicBlock *Other : Branch.getParent()->successors())
    if (Other != Rest && Branch.getOpcode() != ARC::B)
      forgetOverwrittenValues(*First, *Other);
  if (Target->pred_empty() && !Target->hasAddressTaken() &&
      !Target->isEntryBlock()) {
    Target->removeSuccessor(Rest);
    passOnDebugValues(*Target, *Rest);
    Target->eraseFromParent();
  }
  return true;
}
