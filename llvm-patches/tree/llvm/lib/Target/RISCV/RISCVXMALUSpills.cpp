//===-- RISCVXMALUSpills.cpp - Save the MALU's registers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// They reach memory only through an integer register, a word at a time. Finding
// one may take a slot of the frame. So a handler saves them after its prologue,
// and not as callee-saved registers.
//
//===----------------------------------------------------------------------===//

#include "RISCVSubtarget.h"
#include "RISCVXMALU.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;
using RISCVXMALU::Words;

namespace {

class RISCVXMALUPostAllocation : public MachineFunctionPass {
public:
  static char ID;

  RISCVXMALUPostAllocation() : MachineFunctionPass(ID) {}
  StringRef getPassName() const override {
    return "Rename or save the MALU's registers";
  }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

char RISCVXMALUPostAllocation::ID = 0;

static void saveInHandler(MachineFunction &MF, MCRegister Reg) {
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  const TargetRegisterInfo *TRI = MF.getSubtarget().getRegisterInfo();
  int Slot = MF.getFrameInfo().CreateSpillStackObject(4 * Words, Align(4));
  MF.front().addLiveIn(Reg);
  TII.storeRegToStackSlot(MF.front(), MF.front().begin(), Reg, /*isKill=*/true,
                          Slot, &RISCV::MRRegClass, TRI, Register());
  for (MachineBasicBlock &MBB : MF)
    if (MBB.isReturnBlock()) {
      TII.loadRegFromStackSlot(MBB, MBB.getFirstTerminator(), Reg, Slot,
                               &RISCV::MRRegClass, TRI, Register());
      MachineInstrBuilder(MF, MBB.back()).addUse(Reg, RegState::Implicit);
    }
}

bool RISCVXMALUPostAllocation::runOnMachineFunction(MachineFunction &MF) {
  const Function &F = MF.getFunction();
  if (!MF.getSubtarget<RISCVSubtarget>().hasVendorXMALU() ||
      F.hasFnAttribute(Attribute::Naked))
    return false;

  // More registers would cost a handler more than they gain.
  if (F.hasFnAttribute("interrupt")) {
    for (MCRegister Reg : RISCV::MRRegClass)
      if (Reg != RISCV::M0 && MF.getRegInfo().isPhysRegModified(Reg))
        saveInHandler(MF, Reg);
  } else if (!skipFunction(F)) {
    for (MachineBasicBlock &MBB : MF)
      RISCVXMALU::renameRegisters(MBB);
  }
  return true;
}

FunctionPass *RISCVXMALU::createPostAllocationPass() {
  return new RISCVXMALUPostAllocation;
}

static void expandWord(MachineInstr &MI, unsigned Word) {
  MachineFunction &MF = *MI.getMF();
  auto Build = [&](unsigned Opcode) {
    return BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                   MF.getSubtarget().getInstrInfo()->get(Opcode));
  };
  auto AddAddress = [&](const MachineInstrBuilder &Access) {
    unsigned Offset = 4 * Word;
    Access.add(MI.getOperand(1))
        .addImm(MI.getOperand(2).getImm() + Offset)
        .addMemOperand(MF.getMachineMemOperand(*MI.memoperands_begin(), Offset,
                                               LocationSize::precise(4)));
  };
  const MachineOperand &Saved = MI.getOperand(0);
  Register Reg = Saved.getReg();
  Register Scratch = MF.getRegInfo().createVirtualRegister(&RISCV::GPRRegClass);

  if (MI.mayStore()) {
    Build(RISCV::MALU_RD)
        .addDef(Scratch)
        .addReg(Reg, getUndefRegState(Saved.isUndef()))
        .addImm(Word);
    AddAddress(Build(RISCV::SW).addReg(Scratch, RegState::Kill));
    return;
  }
  AddAddress(Build(RISCV::LW).addDef(Scratch));
  if (Word == 0)
    Build(RISCV::MALU_WR0).addDef(Reg).addReg(Scratch, RegState::Kill);
  else
    Build(RISCV::MALU_WR)
        .addDef(Reg)
        .addReg(Reg)
        .addReg(Scratch, RegState::Kill)
        .addImm(Word);
}

bool RISCVXMALU::expandSpills(MachineFunction &MF) {
  bool Found = false;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB)) {
      if (MI.getOpcode() != RISCV::PseudoMALUSpill &&
          MI.getOpcode() != RISCV::PseudoMALUReload)
        continue;
      for (unsigned Word = 0; Word != Words; ++Word)
        expandWord(MI, Word);
      MI.eraseFromParent();
      Found = true;
    }
  return Found;
}
