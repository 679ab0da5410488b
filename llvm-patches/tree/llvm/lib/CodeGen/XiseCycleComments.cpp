//===-- XiseCycleComments.cpp - Start cycles in assembly ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs each block through the scheduling model, from cycle 0 and with all
// registers ready. A callee's cycles are left out, and each statement of inline
// assembly counts as one.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseCycleComments.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetSchedule.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

/// Whether the instruction itself accesses the register. A call's arguments and
/// a return's result are operands too, but they cause no stall.
static bool isAccessed(const MachineOperand &MO) {
  if (!MO.isReg() || !MO.getReg())
    return false;
  if (xise::user::getDefinition(*MO.getParent())) {
    // Its variables, but not the pointers that a window steps.
    const TargetRegisterInfo &TRI =
        *MO.getParent()->getMF()->getSubtarget().getRegisterInfo();
    return !MO.isImplicit() ||
           StringRef(TRI.getName(MO.getReg())).starts_with("XISE_USER");
  }
  const MCInstrDesc &Desc = MO.getParent()->getDesc();
  return !MO.isImplicit() ||
         is_contained(MO.isDef() ? Desc.implicit_defs() : Desc.implicit_uses(),
                      MO.getReg());
}

static unsigned getIssueCycles(const TargetSchedModel &Model,
                               const MachineInstr &MI) {
  if (std::optional<xise::user::Definition> Def = xise::user::getDefinition(MI))
    return Model.getNumMicroOps(&MI) - 1 + Def->Issue;
  if (!MI.isInlineAsm())
    return Model.getNumMicroOps(&MI);
  const MCAsmInfo &Info = *MI.getMF()->getTarget().getMCAsmInfo();
  return Model.getInstrInfo()->getInlineAsmLength(
             MI.getOperand(0).getSymbolName(), Info) /
         Info.getMaxInstLength();
}

static unsigned getLatency(const TargetSchedModel &Model,
                           const MachineOperand &Write,
                           const MachineOperand &Read) {
  const MachineInstr &Writer = *Write.getParent();
  if (std::optional<xise::user::Definition> Def =
          xise::user::getDefinition(Writer))
    return Def->Latency;
  return Model.computeOperandLatency(&Writer, Write.getOperandNo(),
                                     Read.getParent(), Read.getOperandNo());
}

static bool isCRFAccessOfUnknownTime(const MachineInstr &MI) {
  const TargetRegisterInfo &TRI = *MI.getMF()->getSubtarget().getRegisterInfo();
  if (!MI.mayLoadOrStore() || !MI.getNumOperands() ||
      !MI.getOperand(0).isReg() || xise::user::getDefinition(MI))
    return false;
  const TargetRegisterClass *RC =
      TRI.getMinimalPhysRegClass(MI.getOperand(0).getReg());
  return TRI.getRegClassName(RC) == StringRef("CRF") &&
         (MI.memoperands_empty() ||
          any_of(MI.memoperands(), [](const MachineMemOperand *Access) {
            return Access->getAlign() < Align(16);
          }));
}

/// The MALU's time depends on POLY and on its slices.
static StringRef describeWaitForMALU(const MachineInstr &MI) {
  StringRef Name =
      MI.getMF()->getSubtarget().getInstrInfo()->getName(MI.getOpcode());
  return Name == "MALU"              ? ", later if the queue is full"
         : Name.starts_with("MALU_") ? ", later if the MALU is busy"
                                     : "";
}

void XiseCycleComments::timeBlock(const MachineBasicBlock &MBB) {
  const MachineFunction &MF = *MBB.getParent();
  const TargetRegisterInfo &TRI = *MF.getSubtarget().getRegisterInfo();
  TargetSchedModel Model;
  Model.init(&MF.getSubtarget());

  Timings.clear();
  DenseMap<MCRegUnit, const MachineOperand *> LastWrite;
  unsigned Now = 0;
  for (const MachineInstr &MI : MBB.instrs()) {
    if (MI.isMetaInstruction() || MI.isBundle() ||
        (MI.isPseudo() && !MI.isInlineAsm() && !MI.getDesc().getSize()))
      continue;

    unsigned Start = Now;
    for (const MachineOperand &Read :
         make_filter_range(MI.all_uses(), isAccessed))
      for (MCRegUnit Unit : TRI.regunits(Read.getReg()))
        if (const MachineOperand *Write = LastWrite.lookup(Unit))
          Start = std::max(Start, Timings[Write->getParent()].Start +
                                      getLatency(Model, *Write, Read));
    Timings[&MI] = {Start, Start - Now};
    Now = Start + getIssueCycles(Model, MI);

    if (MI.isCall(MachineInstr::IgnoreBundle) || MI.isInlineAsm()) {
      LastWrite.clear();
      continue;
    }
    for (const MachineOperand &Write :
         make_filter_range(MI.all_defs(), isAccessed))
      if (!TRI.isConstantPhysReg(Write.getReg()))
        for (MCRegUnit Unit : TRI.regunits(Write.getReg()))
          LastWrite[Unit] = &Write;
  }
}

void XiseCycleComments::comment(MCStreamer &Streamer, const MachineInstr &MI) {
  if (!Streamer.isVerboseAsm() || MI.isMetaInstruction())
    return;
  // Blocks and instructions reuse the addresses of an earlier function's.
  if (Function != MI.getMF()->getFunctionNumber() || !Timings.contains(&MI)) {
    Function = MI.getMF()->getFunctionNumber();
    timeBlock(*MI.getParent());
  }

  // Stay on the instruction's line if it has a comment, as a spill does.
  auto &OS = static_cast<raw_svector_ostream &>(Streamer.getCommentOS());
  if (OS.str().ends_with("\n")) {
    OS.pwrite(";", 1, OS.tell() - 1);
    OS << ' ';
  }

  Timing T = Timings.lookup(&MI);
  OS << "cycle " << T.Start;
  if (T.Stall)
    OS << ", stall " << T.Stall;
  if (isCRFAccessOfUnknownTime(MI))
    OS << ", 1 more unless 16-byte aligned";
  OS << describeWaitForMALU(MI) << '\n';
}
