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
#include "MCTargetDesc/ARCBaseInfo.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/XiseISel.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;

namespace llvm::ARC {

#define GET_XiseSelectionTable_DECL
#define GET_XiseSelectionTable_IMPL
#include "ARCGenSearchableTables.inc"

} // namespace llvm::ARC

namespace {

struct Selector final : xise::IntrinsicSelector {
  using IntrinsicSelector::IntrinsicSelector;

  const XiseSelection *find(unsigned IntrinsicID) const override {
    return ARC::getXiseSelection(IntrinsicID);
  }
  MCRegister getTableRow(unsigned Row) const override { return ARC::C16 + Row; }
  SDValue selectArgument(SDValue Argument,
                         const MCOperandInfo &Operand) const override;
  MachineSDNode *selectMMul(const xise::MMulCall &Call,
                            const SDLoc &DL) const override;
};

} // namespace

SDValue Selector::selectArgument(SDValue Argument,
                                 const MCOperandInfo &Operand) const {
  const auto *Value = dyn_cast<ConstantSDNode>(Argument);
  if (Value && Operand.OperandType == ARCII::OPERAND_C &&
      isUInt<6>(Value->getZExtValue()))
    return DAG.getTargetConstant(Value->getZExtValue(), SDLoc(Value), MVT::i32);
  return Argument;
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

SDNode *ARC::selectXiseIntrinsic(SelectionDAG &DAG, SDNode *Node) {
  return Selector(DAG).select(Node);
}
