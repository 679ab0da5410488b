//===-- ARCPartialMMul.cpp - mmul in partial mode -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In partial mode each mmul does one step, so that interrupts can come between
// steps. arc-partial-mmul expands the pseudo for a multiplication of n bits
// into a zero-overhead loop of n steps:
//
//                                     sr    PARTIAL, [mmulctl]
//                              again: mov   lp_count, n
//   MMUL_PARTIAL a, b, c  =>          lp    done
//                                     mmul  a, b, c
//                              done:  lr    r30, [mmulctl]
//                                     bbit0 r30, DONE, again
//                                     sr    0, [mmulctl]
//
// The branch back finishes a multiplication that a task switch abandoned.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCSubtarget.h"
#include "MCTargetDesc/ARCNames.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;

namespace {

enum MMulCtlBit { Partial, Done };

struct ARCPartialMMul : MachineFunctionPass {
  ARCPartialMMul() : MachineFunctionPass(ARC::PartialMMulPass.ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

const xise::NamedPass ARC::PartialMMulPass{"arc-partial-mmul",
                                           "ARC mmul in partial mode",
                                           callDefaultCtor<ARCPartialMMul>};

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

  unsigned Control = ARCAsm::findAuxRegister("mmulctl")->Number;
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
  for (MachineInstr *Product : Products) {
    ARC::PartialMMulPass.checkIsAllocated(MF);
    ARC::PartialMMulPass.check(
        none_of(Product->getParent()->terminators(),
                [](const MachineInstr &End) {
                  return End.getOpcode() == ARC::LOOP_END;
                }),
        *Product, "lp_count is free, as this is in no zero-overhead loop");
    ARC::PartialMMulPass.trace(*Product, "expands");
    expand(*Product);
  }
  return !Products.empty();
}
