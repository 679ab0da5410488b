//===-- ARCZeroRegisters.cpp - Zero registers on return -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-zero-registers is ARC's part of -fzero-call-used-regs. The accumulator,
// lp_count and the flags count as general registers, as plain integer code
// leaves its values there. With "used-gpr":
//
//   add r0, r0, r1          add r0, r0, r1
//   j_s [blink]       =>    mov r1, 0
//                           j_s [blink]
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCSubtarget.h"
#include "MCTargetDesc/ARCNames.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/XiseZeroRegisters.h"

using namespace llvm;
using xise::CallUsedRegister;

namespace {

class ARCZeroRegisters : public xise::ZeroRegistersPass {
public:
  ARCZeroRegisters() : ZeroRegistersPass(ARC::ZeroingPass) {}

private:
  SmallVector<CallUsedRegister>
  getCandidates(const MachineFunction &MF) const override;
  void zero(MachineInstr &Return, ArrayRef<MCRegister> Regs) const override;
};

} // namespace

SmallVector<CallUsedRegister>
ARCZeroRegisters::getCandidates(const MachineFunction &MF) const {
  const auto &ST = MF.getSubtarget<ARCSubtarget>();
  SmallVector<CallUsedRegister> Regs;
  auto Add = [&](CallUsedRegister::Kind File, ArrayRef<MCPhysReg> List) {
    for (MCPhysReg Reg : List)
      Regs.push_back({Reg, File, Reg >= ARC::R0 && Reg <= ARC::R7});
  };
  if (ST.hasXCRF()) {
    Add(CallUsedRegister::Extension, ARC::CRFRegClass.getRegisters());
    Add(CallUsedRegister::Extension, {ARC::XISE_HI, ARC::XISE_LO, ARC::XISE_C});
  }
  // The last ones are short, so that one of them fits the delay slot.
  Add(CallUsedRegister::General, {ARC::CC, ARC::LP_COUNT, ARC::Scratch});
  if (ST.hasAccumulator())
    Add(CallUsedRegister::General, {ARC::R58, ARC::R59});
  Add(CallUsedRegister::General, ARC::TailGPRRegClass.getRegisters());
  return Regs;
}

void ARCZeroRegisters::zero(MachineInstr &Return,
                            ArrayRef<MCRegister> Regs) const {
  const TargetInstrInfo &TII = *Return.getMF()->getSubtarget().getInstrInfo();
  auto Emit = [&](unsigned Opcode) {
    return BuildMI(*Return.getParent(), Return, Return.getDebugLoc(),
                   TII.get(Opcode));
  };
  for (MCRegister Reg : Regs) {
    if (ARC::CRFRegClass.contains(Reg)) {
      Emit(ARC::CRF_ZEXT).addDef(Reg).addImm(0);
    } else if (Reg == ARC::XISE_HI || Reg == ARC::XISE_LO) {
      Emit(ARC::CRF_ZEXT).addDef(ARC::C0).addImm(0);
      Emit(Reg == ARC::XISE_HI ? ARC::CRF_MTHI : ARC::CRF_MTLO).addReg(ARC::C0);
    } else if (Reg == ARC::XISE_C) {
      Emit(ARC::CARRY_WRITE)
          .addImm(ARCAsm::findAuxRegister("crfflags")->Number)
          .addImm(0);
    } else if (Reg == ARC::CC) {
      // In kernel mode `flag` would also set the interrupt threshold.
      Emit(ARC::CMP).addImm(1).addImm(0);
    } else {
      Emit(ARC::MOVI).addDef(Reg).addImm(0).addImm(ARCCC::Always);
    }
  }
}

const xise::NamedPass ARC::ZeroingPass{"arc-zero-registers",
                                       "Zero call-used registers",
                                       callDefaultCtor<ARCZeroRegisters>};
