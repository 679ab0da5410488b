//===-- RISCVXiseRegisters.cpp - The CRF and hidden state -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which xise registers a function reserves, saves and orders, and the RISC-V
// part of the CRF's lowering.
//
//===----------------------------------------------------------------------===//

#include "RISCVISelLowering.h"
#include "RISCVSubtarget.h"
#include "RISCVXise.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/XiseUser.h"

using namespace llvm;

static SmallVector<MCPhysReg> getState(const MachineFunction &MF) {
  return XiseTargetLowering::getHiddenState(MF, RISCV::XiseStateRegClass,
                                            RISCV::CRFRegClass);
}

void RISCVXise::reserveRegisters(const MachineFunction &MF,
                                 BitVector &Reserved) {
  for (MCPhysReg Reg : getState(MF))
    Reserved.set(Reg);
  Reserved.set(RISCV::M0);
}

void RISCVXise::alignSpillSlot(MachineFunction &MF, int FrameIndex) {
  constexpr Align Fastest = Align::Constant<16>();
  if (MF.getSubtarget().getFrameLowering()->getStackAlign() >= Fastest)
    MF.getFrameInfo().setObjectAlignment(FrameIndex, Fastest);
}

void RISCVTargetLowering::finalizeLowering(MachineFunction &MF) const {
  xise::user::addStateOperands(MF, RISCV::XISE_USER0);
  orderHiddenState(MF, getState(MF));
  if (Subtarget.hasVendorXCRF() && MF.getFunction().hasFnAttribute("interrupt"))
    addCalleeSavedRegs(MF, RISCV::CRFRegClass);
  TargetLowering::finalizeLowering(MF);
}

void RISCVSubtarget::adjustSchedDependency(SUnit *Def, int, SUnit *, int,
                                           SDep &Dep,
                                           const TargetSchedModel *) const {
  xise::user::adjustLatency(*Def, Dep);
}

SDValue RISCVTargetLowering::lowerCRFOperation(SDValue Op,
                                               SelectionDAG &DAG) const {
  if (Op.getOpcode() != ISD::SELECT)
    return lowerLaneOperation(Op, DAG);
  SDLoc DL(Op);
  return DAG.getNode(RISCVISD::SELECT_CC, DL, Op.getValueType(),
                     Op.getOperand(0), DAG.getConstant(0, DL, MVT::i32),
                     DAG.getCondCode(ISD::SETNE), Op.getOperand(1),
                     Op.getOperand(2));
}
