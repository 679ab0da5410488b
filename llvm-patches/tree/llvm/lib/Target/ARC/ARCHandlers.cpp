//===-- ARCHandlers.cpp - What a handler saves ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The core saves the flags at an interrupt. In a handler, every other register
// is callee-saved, so ARCFrameLowering.cpp pushes those that it or a callee may
// change. The extensions' hidden state and the AGU are xise-prepare's job.
//
//===----------------------------------------------------------------------===//

#include "ARCHandlers.h"
#include "ARC.h"
#include "ARCEncoding.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/TargetParser/XiseARCBoard.h"

using namespace llvm;

constexpr MCPhysReg LoopRegisters[] = {ARC::LP_COUNT, ARC::LP_START,
                                       ARC::LP_END};

MCRegister ARC::getHandlerScratch() { return R12; }

bool ARC::isHandler(const MachineFunction &MF) {
  return MF.getFunction().hasFnAttribute("interrupt");
}

// Those that need a scratch register come after it, and so lie below it.
void ARC::listHandlerRegisters(MachineFunction &MF) {
  const auto &Core = MF.getSubtarget<ARCSubtarget>();
  SmallVector<MCPhysReg, 80> List;
  for (const MCPhysReg *Reg = MF.getRegInfo().getCalleeSavedRegs(); *Reg; ++Reg)
    List.push_back(*Reg);
  append_range(List, TailGPRRegClass);
  List.push_back(Scratch);
  if (Core.hasAccumulator())
    List.append({R58, R59});
  append_range(List, LoopRegisters);
  if (Core.hasXMMul())
    append_range(List, MMulOperandRegClass);
  if (Core.hasXCRF())
    append_range(List, CRFRegClass);
  MF.getRegInfo().setCalleeSavedRegs(List);
}

/// A fast interrupt bypasses aux_irq_ctrl.
static BitVector getSavedByCore(const MachineFunction &MF) {
  const Function &F = MF.getFunction();
  const TargetRegisterInfo &TRI = *MF.getSubtarget().getRegisterInfo();
  BitVector Saved(TRI.getNumRegs());
  if (F.getFnAttribute("interrupt").getValueAsString() == "firq")
    return Saved;
  uint64_t Mask = F.getFnAttributeAsParsedInteger(ARC::SavedByCore);
  for (MCPhysReg Reg : ARC::GPRRegClass)
    if (unsigned Number = TRI.getEncodingValue(Reg); Number < 32)
      Saved[Reg] = Mask >> Number & 1;
  for (MCPhysReg Reg : LoopRegisters)
    Saved[Reg] = Mask & ARC::LoopIsSaved;
  return Saved;
}

/// Whether \p MI may become instructions that use ARC::Scratch: a copy to the
/// flags, or an access to the frame whose offset does not fit.
static bool mayNeedScratch(const MachineInstr &MI, int64_t FrameSize) {
  if (MI.isCopy())
    return MI.getOperand(0).getReg() == ARC::CC;
  if (MI.isMetaInstruction() || MI.getOpcode() == ARC::FRAME_ADDRESS ||
      ARC::getForm(MI) == ARCII::Load)
    return false;
  const auto *Base =
      find_if(MI.operands(), [](const auto &MO) { return MO.isFI(); });
  if (Base == MI.operands_end())
    return false;
  const MachineFunction &MF = *MI.getMF();
  int64_t Offset = Base[1].getImm();
  unsigned Size = ARC::getForm(MI) == ARCII::Store ? 1 : ARC::CRFSize;
  return MF.getSubtarget().getFrameLowering()->hasFP(MF) ||
         MF.getFrameInfo().isFixedObjectIndex(Base->getIndex()) || Offset < 0 ||
         !ARC::isShortOffset(FrameSize + Offset, Size);
}

void ARC::completeHandlerSaves(const MachineFunction &MF, BitVector &Saved) {
  int64_t FrameSize = MF.getFrameInfo().estimateStackSize(MF);
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB) {
      if (MI.getOpcode() == COUNT_DOWN)
        Saved.set(LP_COUNT);
      if (mayNeedScratch(MI, FrameSize))
        Saved.set(Scratch);
    }
  if (Saved[LP_COUNT])
    Saved.set(LP_START).set(LP_END);

  BitVector ByCore = getSavedByCore(MF);
  Saved.reset(ByCore);
  if (Saved[LP_START] || Saved[LP_END] || Saved[MMULN] || Saved[MMULWORDS])
    Saved[getHandlerScratch()] = !ByCore[getHandlerScratch()];
}

void ARC::checkHandlerSaves(const MachineFunction &MF) {
  if (MF.getFunction().hasFnAttribute(Attribute::Naked))
    return;
  BitVector Saved = getSavedByCore(MF);
  for (const CalleeSavedInfo &Info : MF.getFrameInfo().getCalleeSavedInfo())
    Saved.set(Info.getReg());
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (const MCPhysReg *Reg = MRI.getCalleeSavedRegs(); *Reg; ++Reg)
    BranchFinalizePass.check(Saved[*Reg] || !MRI.isPhysRegModified(*Reg), MF,
                             "a handler saves each register that it changes");
}
