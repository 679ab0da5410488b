//===-- ARCXiseISel.cpp - Select the xise intrinsics ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The ARC part of xise::IntrinsicSelector.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCISelLowering.h"
#include "MCTargetDesc/ARCBaseInfo.h"
#include "Streams/ARCWindows.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/XiseISel.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;

namespace llvm::ARC {

#define GET_XiseSelectionTable_DECL
#define GET_XiseSelectionTable_IMPL
#define GET_XiseUserFormTable_DECL
#define GET_XiseUserFormTable_IMPL
#include "ARCGenSearchableTables.inc"

} // namespace llvm::ARC

namespace {

struct Selector final : xise::IntrinsicSelector {
  using IntrinsicSelector::IntrinsicSelector;

  const XiseSelection *find(unsigned IntrinsicID) const override {
    return ARC::getXiseSelection(IntrinsicID);
  }
  const XiseUserForm *findUserForm(unsigned Key) const override {
    return ARC::getXiseUserForm(Key);
  }
  MCRegister getTableRow(unsigned Row) const override { return ARC::C16 + Row; }
  SDValue selectArgument(SDValue Argument,
                         const MCOperandInfo &Operand) const override;
  MachineSDNode *selectMMul(const xise::MMulCall &Call,
                            const SDLoc &DL) const override;
};

} // namespace

/// The operand c for \p Value: an immediate if that is a u6.
static SDValue inPlaceIfSmall(SelectionDAG &DAG, SDValue Value) {
  const auto *Constant = dyn_cast<ConstantSDNode>(Value);
  return Constant && isUInt<6>(Constant->getZExtValue())
             ? DAG.getTargetConstant(Constant->getZExtValue(), SDLoc(Value),
                                     MVT::i32)
             : Value;
}

SDValue Selector::selectArgument(SDValue Argument,
                                 const MCOperandInfo &Operand) const {
  // An address in a variable, as a pointer of the AGU is set to.
  if (DAG.isBaseWithConstantOffset(Argument) && Argument.hasOneUse() &&
      Argument.getOperand(0).getOpcode() == ARCISD::ADDRESS)
    if (const auto *Variable =
            dyn_cast<GlobalAddressSDNode>(Argument.getOperand(0).getOperand(0));
        Variable && !Variable->getTargetFlags() &&
        Operand.OperandType == ARCII::OPERAND_B)
      return DAG.getTargetGlobalAddress(
          Variable->getGlobal(), SDLoc(Argument), MVT::i32,
          Argument.getConstantOperandAPInt(1).getSExtValue());
  return Operand.OperandType == ARCII::OPERAND_C ? inPlaceIfSmall(DAG, Argument)
                                                 : Argument;
}

MachineSDNode *Selector::selectMMul(const xise::MMulCall &Call,
                                    const SDLoc &DL) const {
  auto Constant = [&](unsigned Value) {
    return DAG.getTargetConstant(Value, DL, MVT::i32);
  };
  SDValue Length(DAG.getMachineNode(ARC::MOVI, DL, MVT::i32,
                                    Constant(Call.Words % 32),
                                    Constant(ARCCC::Always)),
                 0);
  SDValue Copy =
      DAG.getCopyToReg(Call.Chain, DL, ARC::MMULN, Call.Modulus, SDValue());
  Copy = DAG.getCopyToReg(Copy, DL, ARC::MMULWORDS, Length, Copy.getValue(1));
  return DAG.getMachineNode(Call.IsPartial ? ARC::MMUL_PARTIAL : ARC::MMUL, DL,
                            MVT::Other,
                            {Call.Result, Call.A, Call.B, Constant(Call.Words),
                             Copy, Copy.getValue(1)});
}

static SDNode *selectWindowAccess(SelectionDAG &DAG, SDNode *Node) {
  bool IsWrite = Node->getOpcode() == ISD::INTRINSIC_VOID;
  if ((!IsWrite && Node->getOpcode() != ISD::INTRINSIC_W_CHAIN) ||
      !is_contained({Intrinsic::xise_agu_read, Intrinsic::xise_agu_write,
                     Intrinsic::xise_agu_load, Intrinsic::xise_agu_store},
                    Node->getConstantOperandVal(1)))
    return nullptr;

  SDLoc DL(Node);
  const auto *Stream = dyn_cast<MemSDNode>(Node);
  SmallVector<SDValue, 4> Operands{
      Node->getOperand(2),
      Stream ? Node->getOperand(3)
             : DAG.getTargetConstant(ARC::AnyPointer, DL, MVT::i32)};
  if (IsWrite)
    Operands.push_back(inPlaceIfSmall(DAG, Node->ops().back()));
  Operands.push_back(Node->getOperand(0));
  MachineSDNode *Access =
      DAG.getMachineNode(IsWrite ? ARC::WINDOW_WRITE : ARC::WINDOW_READ, DL,
                         Node->getVTList(), Operands);
  if (Stream)
    DAG.setNodeMemRefs(Access, Stream->getMemOperand());
  return Access;
}

SDNode *ARC::selectXiseIntrinsic(SelectionDAG &DAG, SDNode *Node) {
  if (SDNode *Access = selectWindowAccess(DAG, Node))
    return Access;
  return Selector(DAG).select(Node);
}
