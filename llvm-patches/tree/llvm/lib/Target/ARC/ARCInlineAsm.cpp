//===-- ARCInlineAsm.cpp - Constraints on ARC -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The constraints of inline assembly, under GCC's letters.
//
//===----------------------------------------------------------------------===//

#include "ARCISelLowering.h"
#include "ARCSubtarget.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/TargetParser/XiseARCBoard.h"

using namespace llvm;

static const TargetRegisterClass *getClass(StringRef Constraint) {
  return StringSwitch<const TargetRegisterClass *>(Constraint)
      .Cases("r", "c", "w", &ARC::GPRRegClass)
      .Case("q", &ARC::CompactGPRRegClass)
      .Case("xc", &ARC::CRFRegClass)
      .Default(nullptr);
}

TargetLowering::ConstraintType
ARCTargetLowering::getConstraintType(StringRef Constraint) const {
  if (getClass(Constraint))
    return C_RegisterClass;
  if (ARC::findConstantConstraint(Constraint))
    return C_Immediate;
  return TargetLowering::getConstraintType(Constraint);
}

std::pair<unsigned, const TargetRegisterClass *>
ARCTargetLowering::getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                                                StringRef Constraint,
                                                MVT VT) const {
  bool IsCRFValue = VT == MVT::v4i32 && Subtarget.hasXCRF();
  const TargetRegisterClass *RC = getClass(Constraint);
  if (RC == &ARC::CRFRegClass)
    return {0, IsCRFValue ? RC : nullptr};
  if (RC)
    return {0, VT.isVector() && VT.getSizeInBits() != 32 ? nullptr : RC};
  auto Named =
      TargetLowering::getRegForInlineAsmConstraint(TRI, Constraint, VT);
  if (Named.second == &ARC::CRFRegClass)
    return IsCRFValue || VT == MVT::Other ? Named : decltype(Named)();
  // Any core may name these as clobbers, whose type is Other.
  if (is_contained({ARC::R58, ARC::R59}, Named.first) && VT != MVT::Other &&
      !Subtarget.hasAccumulator())
    return {0, nullptr};
  // Refuse a 64-bit value in a named register. Its high word would go to the
  // next register in allocation order, and not to the next by number.
  if (Named.second && VT != MVT::Other && VT.getSizeInBits() > 32)
    return {0, nullptr};
  return Named;
}

void ARCTargetLowering::LowerAsmOperandForConstraint(SDValue Op,
                                                     StringRef Constraint,
                                                     std::vector<SDValue> &Ops,
                                                     SelectionDAG &DAG) const {
  const auto *Constant = ARC::findConstantConstraint(Constraint);
  if (!Constant)
    return TargetLowering::LowerAsmOperandForConstraint(Op, Constraint, Ops,
                                                        DAG);
  if (const auto *Value = dyn_cast<ConstantSDNode>(Op);
      Value && Constant->allows(Value->getSExtValue()))
    Ops.push_back(
        DAG.getTargetConstant(Value->getSExtValue(), SDLoc(Op), MVT::i32));
}

// An operand in lp_count gets there and back by real moves. A copy could be
// merged into a load or a product, which cannot write that register, or leave a
// value there for arc-loops to overwrite.
void ARCTargetLowering::isolateLoopCount(MachineFunction &MF) const {
  const MCInstrDesc &Move = Subtarget.getInstrInfo()->get(ARC::MOV);
  for (MachineOperand *MO : to_vector(make_pointer_range(
           MF.getRegInfo().reg_nodbg_operands(ARC::LP_COUNT)))) {
    MachineInstr &MI = *MO->getParent();
    if (MI.isCopy()) {
      MI.setDesc(Move);
      MachineInstrBuilder(MF, MI).addImm(ARCCC::Always);
    } else if (MO->isTied()) {
      MachineOperand &Input =
          MI.getOperand(MI.findTiedOperandIdx(MO->getOperandNo()));
      BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), Move, ARC::LP_COUNT)
          .addReg(Input.getReg())
          .addImm(ARCCC::Always);
      Input.setReg(ARC::LP_COUNT);
    }
  }
}

Register ARCTargetLowering::getRegisterByName(const char *Name, LLT,
                                              const MachineFunction &MF) const {
  Register Reg = StringSwitch<MCPhysReg>(Name)
                     .Cases("sp", "r28", ARC::SP)
                     .Cases("gp", "r26", ARC::GP)
                     .Case("r25", ARC::ThreadPointer)
                     .Default(ARC::NoRegister);
  if (Reg)
    return Reg;
  MF.getFunction().getContext().emitError(
      Twine("a global register variable must be sp, gp or r25, not ") + Name);
  return ARC::GP;
}
