//===-- ARCFrameRules.cpp - Call-frame information ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An interrupt or a debugger can stop at any instruction. So the rules follow
// from the finished code, in which a pop may have moved to a delay slot:
//
//   push_s blink            .cfi_def_cfa_offset 4; .cfi_offset blink, -4
//   ...
//   pop_s  blink            .cfi_def_cfa_offset 0; .cfi_restore blink
//
// A saved register is in the frame for as long as the frame reaches its slot.
//
//===----------------------------------------------------------------------===//

#include "ARCFrameRules.h"
#include "ARCEncoding.h"
#include "ARCHandlers.h"
#include "ARCMachineFunctionInfo.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/MC/MCStreamer.h"

using namespace llvm;

using Extent = ARCFrameRules::Extent;

/// What \p MI adds to the stack pointer, if that is a constant.
static int64_t getStackStep(const MachineInstr &MI) {
  auto IsStackPointer = [&](unsigned Index) {
    return MI.getOperand(Index).getReg() == ARC::SP;
  };
  switch (MI.getOpcode()) {
  case ARC::PUSH:
    return -4;
  case ARC::POP:
    return 4;
  case ARC::ENTER:
    return -4 * int64_t(ARC::countListedRegisters(MI));
  case ARC::ST_PRE:
  case ARC::LD_POST:
    return IsStackPointer(2) && MI.getOperand(3).isImm()
               ? MI.getOperand(3).getImm()
               : 0;
  default:
    std::optional<int64_t> Step = ARC::getStep(MI);
    return Step && IsStackPointer(0) ? *Step : 0;
  }
}

static Extent advance(Extent Frame, const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  // leave_s may take the stack pointer from an fp that is no frame pointer.
  if (MI.getOpcode() == ARC::LEAVE)
    Frame.Depth = MF.getInfo<ARCFunctionInfo>()->HomedArgumentSize;
  // Below the frame pointer, only the epilogue's moves are the frame's.
  else if (!Frame.HasFramePointer || MI.getFlag(MachineInstr::FrameDestroy))
    Frame.Depth -= getStackStep(MI);
  if (MI.getFlag(MachineInstr::FrameSetup) &&
      MI.definesRegister(ARC::FP, nullptr) &&
      MF.getSubtarget().getFrameLowering()->hasFP(MF))
    Frame.HasFramePointer = true;
  // The frame pointer is the last register to be restored.
  if (Frame.Depth <= MF.getInfo<ARCFunctionInfo>()->HomedArgumentSize)
    Frame.HasFramePointer = false;
  return Frame;
}

static unsigned getDwarfNumber(const MachineFunction &MF, MCRegister Reg) {
  return MF.getSubtarget().getRegisterInfo()->getDwarfRegNum(Reg, true);
}

ARCFrameRules::ARCFrameRules(const MachineFunction &MF, MCStreamer &Out)
    : MF(MF), Out(Out) {
  SmallVector<const MachineBasicBlock *> Left;
  auto Reach = [&](const MachineBasicBlock *MBB, Extent Frame) {
    if (AtStart.try_emplace(MBB, Frame).second)
      Left.push_back(MBB);
  };
  for (Reach(&MF.front(), {}); !Left.empty();) {
    const MachineBasicBlock *MBB = Left.pop_back_val();
    Extent Frame = AtStart[MBB];
    for (const MachineInstr &Head : *MBB) {
      Frame = advance(Frame, Head);
      if (ARC::hasDelaySlot(Head))
        Frame = advance(Frame, *Head.getNextNode());
      if (Frame.HasFramePointer)
        FramePointerDepth = std::max(FramePointerDepth, Frame.Depth);
      if (Head.isBranch() && Head.getOperand(0).isMBB())
        Reach(Head.getOperand(0).getMBB(), Frame);
    }
    for (const MachineBasicBlock *Next : MBB->successors())
      Reach(Next, Frame);
  }

  // The interrupted code's address is where aux_irq_ctrl has had it pushed.
  if (ARC::isHandler(MF))
    Out.emitCFIUndefined(getDwarfNumber(MF, ARC::BLINK));
}

void ARCFrameRules::describe(Extent New) {
  int64_t Offset = New.HasFramePointer ? FramePointerDepth : New.Depth;
  if (New.HasFramePointer != Described.HasFramePointer)
    Out.emitCFIDefCfa(
        getDwarfNumber(MF, New.HasFramePointer ? ARC::FP : ARC::SP), Offset);
  else if (Offset != DescribedOffset)
    Out.emitCFIDefCfaOffset(Offset);

  const MachineFrameInfo &Frame = MF.getFrameInfo();
  for (const CalleeSavedInfo &Info : Frame.getCalleeSavedInfo()) {
    int64_t Slot = Frame.getObjectOffset(Info.getFrameIdx());
    bool IsSaved = -Slot <= New.Depth;
    if (IsSaved == (-Slot <= Described.Depth) ||
        !ARC::GPRRegClass.contains(Info.getReg()) ||
        (ARC::isHandler(MF) && Info.getReg() == ARC::BLINK))
      continue;
    if (IsSaved)
      Out.emitCFIOffset(getDwarfNumber(MF, Info.getReg()), Slot);
    else
      Out.emitCFIRestore(getDwarfNumber(MF, Info.getReg()));
  }
  Described = New;
  DescribedOffset = Offset;
}

void ARCFrameRules::describeStart(const MachineBasicBlock &MBB) {
  describe(Now = AtStart.lookup(&MBB));
}

void ARCFrameRules::describeEffect(const MachineInstr &MI) {
  Now = advance(Now, MI);
  const MachineInstr &Head = MI.isBundledWithPred() ? *MI.getPrevNode() : MI;
  if (!Head.isBarrier())
    describe(Now);
}
