//===-- ARCPartialMMul.cpp - Products in partial mode ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A product of n bits in partial mode is n steps in a zero-overhead loop:
//
//   again: mov   lp_count, n
//          lp    done
//          mmul  ...
//   done:  lr    r30, [mmulctl]
//          bbit0 r30, DONE, again
//
// PARTIAL is set before this and cleared after it. Going round again finishes a
// product that a task switch abandoned.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/MC/MCContext.h"
#include "llvm/TargetParser/XiseARCExtensions.h"

using namespace llvm;

namespace {

enum MMulCtlBit { Partial, Done };

struct ARCPartialMMul : MachineFunctionPass {
  static char ID;

  ARCPartialMMul() : MachineFunctionPass(ID) {}
  StringRef getPassName() const override { return "ARC partial products"; }
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

char ARCPartialMMul::ID = 0;

FunctionPass *llvm::createARCPartialMMulPass() { return new ARCPartialMMul; }

static void expand(MachineInstr &MI) {
  MachineBasicBlock &MBB = *MI.getParent();
  MachineFunction &MF = *MBB.getParent();
  const TargetInstrInfo &TII = *MF.getSubtarget().getInstrInfo();
  DebugLoc DL = MI.getDebugLoc();

  auto NewBlock = [&, Before = std::next(MBB.getIterator())] {
    MachineBasicBlock *New = MF.CreateMachineBasicBlock(MBB.getBasicBlock());
    MF.insert(Before, New);
    return New;
  };
  MachineBasicBlock *Again = NewBlock(), *Step = NewBlock(), *Poll = NewBlock(),
                    *Exit = NewBlock();
  Exit->splice(Exit->end(), &MBB, std::next(MI.getIterator()), MBB.end());
  Exit->transferSuccessors(&MBB);
  MBB.addSuccessor(Again);
  Again->addSuccessor(Step);
  Step->addSuccessor(Step);
  Step->addSuccessor(Poll);
  Poll->addSuccessor(Again);
  Poll->addSuccessor(Exit);

  unsigned Control = ARC::getAuxRegister("mmulctl");
  MCSymbol *End = MF.getContext().createTempSymbol("loop_end");
  BuildMI(&MBB, DL, TII.get(ARC::MMULCTL_WRITE))
      .addImm(Control)
      .addImm(1 << Partial);
  BuildMI(Again, DL, TII.get(ARC::MOVI), ARC::LP_COUNT)
      .addImm(32 * MI.getOperand(3).getImm())
      .addImm(ARCCC::Always);
  BuildMI(Again, DL, TII.get(ARC::LP)).addSym(End);

  MI.clearKillInfo();
  MachineInstrBuilder Product = BuildMI(Step, DL, TII.get(ARC::MMUL_STEP));
  for (const MachineOperand &MO : MI.explicit_operands())
    Product.add(MO);
  Product.cloneMemRefs(MI);
  BuildMI(Step, DL, TII.get(ARC::LOOP_END)).addMBB(Step).addSym(End);

  BuildMI(Poll, DL, TII.get(ARC::MMULCTL_READ), ARC::Scratch).addImm(Control);
  BuildMI(Poll, DL, TII.get(ARC::BBIT))
      .addMBB(Again)
      .addImm(0)
      .addReg(ARC::Scratch)
      .addImm(Done);
  BuildMI(*Exit, Exit->begin(), DL, TII.get(ARC::MMULCTL_WRITE))
      .addImm(Control)
      .addImm(0);

  MI.eraseFromParent();
  fullyRecomputeLiveIns({Exit, Poll, Step, Again});
}

bool ARCPartialMMul::runOnMachineFunction(MachineFunction &MF) {
  SmallVector<MachineInstr *> Products;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (MI.getOpcode() == ARC::MMUL_PARTIAL)
        Products.push_back(&MI);
  for (MachineInstr *Product : Products)
    expand(*Product);
  return !Products.empty();
}
