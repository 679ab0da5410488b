//===-- ARCSlotDebugInfo.cpp - Delay slots, for debuggers -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A delay slot is bundled with its branch, and LLVM's passes for debug
// information see only the first instruction of a bundle. So a stand-in with
// the slot's place in the source and with its results follows the bundle, and
// the printer emits the slot when it comes to that:
//
//   BL @f { $r13 = MOV $r0 }    =>    BL @f { $r13 = MOV $r0 }
//                                     CALL_SLOT implicit-def $r13
//
// This file also moves the debug values that a filled slot makes wrong.
//
//===----------------------------------------------------------------------===//

#include "ARCSlotDebugInfo.h"
#include "ARCEncoding.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

/// Whether \p Value is a debug value in a register that \p MI changes.
static bool isChangedBy(const MachineInstr &Value, const MachineInstr &MI) {
  const TargetRegisterInfo *TRI = MI.getMF()->getSubtarget().getRegisterInfo();
  return Value.isDebugValue() &&
         any_of(Value.debug_operands(), [&](const MachineOperand &MO) {
           return MO.isReg() && MO.getReg() &&
                  MI.modifiesRegister(MO.getReg(), TRI);
         });
}

void ARC::postponeDebugValues(MachineInstr &MI, MachineInstr &Branch) {
  MachineBasicBlock &MBB = *Branch.getParent();
  SmallVector<const DILocalVariable *> SetLater;
  for (MachineInstr &Value : make_range(std::next(Branch.getReverseIterator()),
                                        MI.getReverseIterator())) {
    if (!Value.isDebugValue())
      continue;
    bool IsLast = !is_contained(SetLater, Value.getDebugVariable());
    SetLater.push_back(Value.getDebugVariable());
    if (!isChangedBy(Value, MI))
      continue;

    auto Copy = [&] { return MBB.getParent()->CloneMachineInstr(&Value); };
    if (IsLast && Branch.isTerminator()) {
      for (MachineBasicBlock *Next : MBB.successors())
        if (Next->pred_size() == 1)
          Next->insert(Next->begin(), Copy());
    } else if (IsLast && !isChangedBy(Value, Branch)) {
      MBB.insertAfter(Branch.getIterator(), Copy());
    }
    Value.setDebugValueUndef();
  }
}

void ARC::forgetOverwrittenValues(const MachineInstr &Slot,
                                  MachineBasicBlock &MBB) {
  const TargetRegisterInfo *TRI =
      MBB.getParent()->getSubtarget().getRegisterInfo();
  for (MachineInstr &MI : MBB.instrs()) {
    if (MI.modifiesRegister(Slot.getOperand(0).getReg(), TRI))
      return;
    if (isChangedBy(MI, Slot))
      MI.setDebugValueUndef();
  }
}

void ARC::passOnDebugValues(MachineBasicBlock &Skipped,
                            MachineBasicBlock &Rest) {
  const MachineInstr *Moved = nullptr;
  for (MachineInstr &MI : make_early_inc_range(reverse(Skipped))) {
    if (!MI.isDebugInstr())
      Moved = &MI;
    if (!MI.isDebugValue())
      continue;
    if (Rest.pred_size() != 1 || (Moved && isChangedBy(MI, *Moved)))
      MI.setDebugValueUndef();
    Rest.splice(Rest.begin(), &Skipped, MI);
  }
}

void ARC::addStandIns(MachineFunction &MF) {
  if (!MF.getFunction().getSubprogram())
    return;
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &Branch : MBB) {
      if (!hasDelaySlot(Branch))
        continue;
      const MachineInstr &Slot = *Branch.getNextNode();
      MachineInstrBuilder StandIn =
          BuildMI(MBB, std::next(MachineBasicBlock::iterator(Branch)),
                  Slot.getDebugLoc(),
                  TII.get(Branch.isTerminator() ? BRANCH_SLOT : CALL_SLOT));
      for (const MachineOperand &Result : Slot.all_defs())
        StandIn.addDef(Result.getReg(), RegState::Implicit);
      // A spill ends the variable that was in its place before.
      if (Slot.mayStore())
        StandIn.cloneMemRefs(Slot);
    }
}

bool ARC::isStandIn(const MachineInstr &MI) {
  return MI.getOpcode() == CALL_SLOT || MI.getOpcode() == BRANCH_SLOT;
}
