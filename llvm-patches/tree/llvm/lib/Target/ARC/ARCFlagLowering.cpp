//===-- ARCFlagLowering.cpp - Conditions and carries ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lowers the operations that set or read the flags. IR holds a condition or a
// carry as an integer. A CMOV makes that integer from the flags, and a CMP
// turns it back into flags. The combines here cancel such pairs.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCISelLowering.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"

using namespace llvm;

namespace {

/// Flags, and what must hold of them.
struct Condition {
  unsigned Code;
  SDValue Flags;
};

} // namespace

static ARCCC::CondCode translate(ISD::CondCode CC, const SelectionDAG &DAG) {
  switch (CC) {
  case ISD::SETEQ:
    return ARCCC::EQ;
  case ISD::SETNE:
    return ARCCC::NE;
  case ISD::SETLT:
    return ARCCC::LT;
  case ISD::SETGE:
    return ARCCC::GE;
  case ISD::SETGT:
    return ARCCC::GT;
  case ISD::SETLE:
    return ARCCC::LE;
  case ISD::SETULT:
    return ARCCC::LO;
  case ISD::SETUGE:
    return ARCCC::HS;
  case ISD::SETUGT:
    return ARCCC::HI;
  case ISD::SETULE:
    return ARCCC::LS;
  default:
    ARC::ISelPass.fail(DAG.getMachineFunction(), "only integers are compared");
  }
}

static Condition compare(SDValue B, SDValue C, SDValue Predicate,
                         const SDLoc &DL, SelectionDAG &DAG) {
  ISD::CondCode CC = cast<CondCodeSDNode>(Predicate)->get();
  if (ISD::isIntEqualitySetCC(CC) && isNullConstant(C) &&
      B.getOpcode() == ISD::AND && B.hasOneUse())
    return {translate(CC, DAG), DAG.getNode(ARCISD::TST, DL, MVT::i32,
                                            B.getOperand(0), B.getOperand(1))};

  // Rewrites a range test with a negative bound to one with a small bound: "x -
  // 58 >= -10" becomes "x - 48 < 10", both unsigned.
  if (const auto *Bound = dyn_cast<ConstantSDNode>(C);
      Bound && (CC == ISD::SETULT || CC == ISD::SETUGT) &&
      B.getOpcode() == ISD::ADD && B.hasOneUse() &&
      isa<ConstantSDNode>(B.getOperand(1))) {
    int64_t Highest = -Bound->getSExtValue() - (CC == ISD::SETUGT);
    if (Highest > 0 && Highest < 64) {
      C = DAG.getConstant(Highest, DL, MVT::i32);
      B = DAG.getNode(ISD::ADD, DL, MVT::i32, B.getOperand(0),
                      DAG.getNode(ISD::ADD, DL, MVT::i32, B.getOperand(1), C));
      CC = CC == ISD::SETULT ? ISD::SETUGE : ISD::SETULT;
    }
  }

  // A compare-and-branch has neither "greater" nor a negative immediate.
  if (const auto *Bound = dyn_cast<ConstantSDNode>(C)) {
    bool IsSigned = ISD::isSignedIntSetCC(CC);
    int64_t Next = Bound->getSExtValue() + 1;
    bool IsGreater = CC == ISD::SETGT || CC == ISD::SETUGT;
    if ((IsGreater || CC == ISD::SETLE || CC == ISD::SETULE) &&
        Next >= !IsSigned && Next < 64) {
      C = DAG.getConstant(Next, DL, MVT::i32);
      CC = IsGreater ? (IsSigned ? ISD::SETGE : ISD::SETUGE)
                     : (IsSigned ? ISD::SETLT : ISD::SETULT);
    }
  }
  return {translate(CC, DAG), DAG.getNode(ARCISD::CMP, DL, MVT::i32, B, C)};
}

static SDValue select(const Condition &If, SDValue Then, SDValue Otherwise,
                      const SDLoc &DL, SelectionDAG &DAG) {
  // Only the value that moves can be an immediate.
  unsigned Code = If.Code;
  if (isa<ConstantSDNode>(Otherwise) && !isa<ConstantSDNode>(Then)) {
    std::swap(Then, Otherwise);
    Code = ARCCC::getOpposite(Code);
  }
  return DAG.getNode(ARCISD::CMOV, DL, MVT::i32, Then, Otherwise,
                     DAG.getTargetConstant(Code, DL, MVT::i32), If.Flags);
}

static SDValue toNumber(const Condition &If, const SDLoc &DL,
                        SelectionDAG &DAG) {
  return select(If, DAG.getConstant(1, DL, MVT::i32),
                DAG.getConstant(0, DL, MVT::i32), DL, DAG);
}

/// The inverse of toNumber: the condition, if \p Value is 1 when it holds and
/// otherwise 0.
static std::optional<Condition> fromNumber(SDValue Value) {
  if (Value.getOpcode() != ARCISD::CMOV ||
      !isOneConstant(Value.getOperand(0)) ||
      !isNullConstant(Value.getOperand(1)))
    return std::nullopt;
  return Condition{unsigned(Value.getConstantOperandVal(2)),
                   Value.getOperand(3)};
}

/// Sets the carry flag if \p Carry is not 0, by computing 0 - Carry.
static SDValue toCarryFlag(SDValue Carry, const SDLoc &DL, SelectionDAG &DAG) {
  return DAG.getNode(ARCISD::CMP, DL, MVT::i32,
                     DAG.getConstant(0, DL, MVT::i32), Carry);
}

/// The node for the operands of \p Op, of which a third is the carry.
static SDValue withFlags(unsigned Opcode, SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  SmallVector<SDValue, 3> Operands{Op.getOperand(0), Op.getOperand(1)};
  if (Opcode == ARCISD::ADC_F || Opcode == ARCISD::SBC_F)
    Operands.push_back(toCarryFlag(Op.getOperand(2), DL, DAG));
  return DAG.getNode(Opcode, DL, DAG.getVTList(MVT::i32, MVT::i32), Operands);
}

/// The result, and whether \p Code holds of its flags.
static SDValue lowerCarry(unsigned Opcode, SDValue Op, SelectionDAG &DAG,
                          unsigned Code = ARCCC::LO) {
  SDLoc DL(Op);
  SDValue Result = withFlags(Opcode, Op, DAG);
  return DAG.getMergeValues(
      {Result, toNumber({Code, Result.getValue(1)}, DL, DAG)}, DL);
}

/// A result that has overflowed has the wrong sign, from which two conditional
/// instructions make the limit.
static SDValue lowerSaturating(unsigned Opcode, SDValue Op, SelectionDAG &DAG) {
  SDLoc DL(Op);
  SDValue Result = withFlags(Opcode, Op, DAG);
  Condition Overflow{ARCCC::V, Result.getValue(1)};
  for (auto [Step, Operand] : {std::pair(ISD::SRA, 31U), {ISD::XOR, 1U << 31}})
    Result = select(Overflow,
                    DAG.getNode(Step, DL, MVT::i32, Result,
                                DAG.getConstant(Operand, DL, MVT::i32)),
                    Result, DL, DAG);
  return Result;
}

SDValue ARCTargetLowering::lowerFlagOperation(SDValue Op,
                                              SelectionDAG &DAG) const {
  SDLoc DL(Op);
  auto Operand = [&](unsigned I) { return Op.getOperand(I); };
  switch (Op.getOpcode()) {
  case ISD::BR_CC: {
    Condition If = compare(Operand(2), Operand(3), Operand(1), DL, DAG);
    return DAG.getNode(ARCISD::BRCOND, DL, MVT::Other, Operand(0), Operand(4),
                       DAG.getTargetConstant(If.Code, DL, MVT::i32), If.Flags);
  }
  case ISD::SELECT_CC:
    return select(compare(Operand(0), Operand(1), Operand(4), DL, DAG),
                  Operand(2), Operand(3), DL, DAG);
  case ISD::SETCCCARRY:
    return toNumber({translate(cast<CondCodeSDNode>(Operand(3))->get(), DAG),
                     withFlags(ARCISD::SBC_F, Op, DAG).getValue(1)},
                    DL, DAG);
  case ISD::UADDO:
    return lowerCarry(ARCISD::ADD_F, Op, DAG);
  case ISD::USUBO:
    return lowerCarry(ARCISD::SUB_F, Op, DAG);
  case ISD::SADDO:
    return lowerCarry(ARCISD::ADD_F, Op, DAG, ARCCC::V);
  case ISD::SSUBO:
    return lowerCarry(ARCISD::SUB_F, Op, DAG, ARCCC::V);
  case ISD::SADDSAT:
    return lowerSaturating(ARCISD::ADD_F, Op, DAG);
  case ISD::SSUBSAT:
    return lowerSaturating(ARCISD::SUB_F, Op, DAG);
  case ISD::UADDO_CARRY:
    return lowerCarry(ARCISD::ADC_F, Op, DAG);
  case ISD::USUBO_CARRY:
    return lowerCarry(ARCISD::SBC_F, Op, DAG);
  default:
    ARC::ISelPass.fail(DAG.getMachineFunction(),
                       "each Custom operation has a lowering");
  }
}

/// "x - borrow" as an sbc, if the borrow is that of another difference.
static SDValue passBorrow(SDNode *N, SelectionDAG &DAG) {
  std::optional<Condition> Borrow = fromNumber(N->getOperand(1));
  if (!Borrow || Borrow->Code != ARCCC::LO || !N->getOperand(1).hasOneUse() ||
      (Borrow->Flags.getOpcode() != ARCISD::SUB_F &&
       Borrow->Flags.getOpcode() != ARCISD::SBC_F))
    return SDValue();
  SDLoc DL(N);
  return DAG.getNode(ARCISD::SBC_F, DL, DAG.getVTList(MVT::i32, MVT::i32),
                     N->getOperand(0), DAG.getConstant(0, DL, MVT::i32),
                     Borrow->Flags);
}

SDValue ARCTargetLowering::combineFlagUser(SDNode *N, SelectionDAG &DAG) const {
  if (N->getOpcode() == ARCISD::SUB_F)
    return passBorrow(N, DAG);
  bool TakesCarry =
      N->getOpcode() == ARCISD::ADC_F || N->getOpcode() == ARCISD::SBC_F;
  if (!TakesCarry && N->getOpcode() != ARCISD::CMOV &&
      N->getOpcode() != ARCISD::BRCOND)
    return SDValue();
  SmallVector<SDValue, 4> Operands(N->ops());
  SDValue Flags = Operands.back();
  SDLoc DL(N);

  if (TakesCarry) {
    if (Flags.getOpcode() != ARCISD::CMP ||
        !isNullConstant(Flags.getOperand(0)))
      return SDValue();
    // Any nonzero value sets the flag, so a "!= 0" before it is needless.
    if (SDValue Test = Flags.getOperand(1);
        Test.getOpcode() == ISD::SETCC && isNullConstant(Test.getOperand(1)) &&
        cast<CondCodeSDNode>(Test.getOperand(2))->get() == ISD::SETNE) {
      Operands.back() = toCarryFlag(Test.getOperand(0), DL, DAG);
      return DAG.getNode(N->getOpcode(), DL, N->getVTList(), Operands);
    }
    std::optional<Condition> Carry = fromNumber(Flags.getOperand(1));
    if (!Carry || Carry->Code != ARCCC::LO)
      return SDValue();
    Operands.back() = Carry->Flags;
    return DAG.getNode(N->getOpcode(), DL, N->getVTList(), Operands);
  }

  // "x != 0", "x & 1" and "x == 1" hold when x's own condition does.
  unsigned Code = N->getConstantOperandVal(2);
  bool IsCompare = Flags.getOpcode() == ARCISD::CMP;
  if ((Code != ARCCC::EQ && Code != ARCCC::NE) ||
      (!IsCompare && Flags.getOpcode() != ARCISD::TST))
    return SDValue();
  std::optional<Condition> Inner = fromNumber(Flags.getOperand(0));
  bool WithOne = isOneConstant(Flags.getOperand(1));
  if (!Inner ||
      !(WithOne || (IsCompare && isNullConstant(Flags.getOperand(1)))))
    return SDValue();
  bool IsSame = (Code == ARCCC::EQ) == (IsCompare && WithOne);
  Operands[2] = DAG.getTargetConstant(
      IsSame ? Inner->Code : ARCCC::getOpposite(Inner->Code), DL, MVT::i32);
  Operands[3] = Inner->Flags;
  return DAG.getNode(N->getOpcode(), DL, N->getVTList(), Operands);
}

// "x + (c ? y : 0)" is "c ? x + y : x", which may become one instruction.
SDValue ARCTargetLowering::combineOptionalOperand(SDNode *N,
                                                  SelectionDAG &DAG) const {
  if (N->getOpcode() == ISD::SUB)
    if (SDValue Difference = passBorrow(N, DAG))
      return Difference;
  for (unsigned I = N->getOpcode() == ISD::SUB; I != 2; ++I) {
    SDValue Choice = N->getOperand(I), Other = N->getOperand(1 - I);
    // A carry is left for adc.
    if (Choice.getOpcode() != ARCISD::CMOV || !Choice.hasOneUse() ||
        fromNumber(Choice))
      continue;
    Condition If{unsigned(Choice.getConstantOperandVal(2)),
                 Choice.getOperand(3)};
    SDValue Then = Choice.getOperand(0), Otherwise = Choice.getOperand(1);
    if (isNullConstant(Then)) {
      std::swap(Then, Otherwise);
      If.Code = ARCCC::getOpposite(If.Code);
    }
    SDLoc DL(N);
    if (isNullConstant(Otherwise))
      return select(If, DAG.getNode(N->getOpcode(), DL, MVT::i32, Other, Then),
                    Other, DL, DAG);
  }
  return SDValue();
}

// Without its ".f", an instruction is free to move and may be shorter.
void ARCTargetLowering::dropUnusedFlags(MachineInstr &MI) const {
  int Flags = MI.findRegisterDefOperandIdx(ARC::CC, nullptr, /*isDead=*/true);
  if (Flags == -1)
    return;
  unsigned Opcode = MI.getOpcode();
  MI.removeOperand(Flags);
  MI.setDesc(Subtarget.getInstrInfo()->get(Opcode == ARC::ADD_F   ? ARC::ADD
                                           : Opcode == ARC::SUB_F ? ARC::SUB
                                           : Opcode == ARC::ADC_F ? ARC::ADC
                                                                  : ARC::SBC));
  MachineInstrBuilder(*MI.getMF(), MI).addImm(ARCCC::Always);
}
