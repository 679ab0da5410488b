//===-- RISCVXiseBranchFree.cpp - Masks for branches and calls ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// RISC-V's part of the branch-free rule in instruction selection. A select that
// is left by then, or that legalisation has made, is computed with a mask.
//
// Without a multiplier, the routine for a product takes the same time for all
// operands. Shifts and additions are then faster for a constant or a small one.
//
//===----------------------------------------------------------------------===//

#include "RISCVSubtarget.h"
#include "RISCVXise.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/XiseBranchFree.h"
#include "llvm/IR/XiseSignedDigits.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

static bool followsRule(const SelectionDAG &DAG, EVT VT) {
  return VT.isScalarInteger() &&
         xise::isBranchFree(DAG.getMachineFunction().getFunction());
}

SDValue RISCVXise::selectByMask(SDValue Select, SelectionDAG &DAG) {
  EVT VT = Select.getValueType();
  if (!followsRule(DAG, VT))
    return SDValue();
  SDLoc DL(Select);
  SDValue Mask =
      DAG.getNegative(DAG.getZExtOrTrunc(Select.getOperand(0), DL, VT), DL, VT);
  SDValue Else = DAG.getFreeze(Select.getOperand(2));
  SDValue Change =
      DAG.getNode(ISD::XOR, DL, VT, DAG.getFreeze(Select.getOperand(1)), Else);
  return DAG.getNode(ISD::XOR, DL, VT, Else,
                     DAG.getNode(ISD::AND, DL, VT, Change, Mask));
}

SDValue RISCVXise::multiplyByShifts(SDNode *N, SelectionDAG &DAG) {
  const auto &STI = DAG.getSubtarget<RISCVSubtarget>();
  EVT VT = N->getValueType(0);
  if (N->getOpcode() != ISD::MUL || STI.hasStdExtZmmul() ||
      !followsRule(DAG, VT) || VT.getSizeInBits() > 2 * STI.getXLen())
    return SDValue();

  SDLoc DL(N);
  SDValue X = N->getOperand(0), Y = N->getOperand(1);
  SDValue Sum = DAG.getConstant(0, DL, VT);
  auto Shift = [&](unsigned Opcode, SDValue V, unsigned Bits) {
    return DAG.getNode(Opcode, DL, VT, V,
                       DAG.getShiftAmountConstant(Bits, VT, DL));
  };
  if (const auto *Factor = dyn_cast<ConstantSDNode>(Y)) {
    auto Digits = xise::getSignedDigits(Factor->getAPIntValue());
    if (Digits.size() > (DAG.shouldOptForSize() ? 4 : STI.getXLen() / 2 + 1))
      return SDValue();
    X = DAG.getFreeze(X);
    for (auto [Position, IsNegative] : Digits)
      if (Position < VT.getSizeInBits())
        Sum = DAG.getNode(IsNegative ? ISD::SUB : ISD::ADD, DL, VT, Sum,
                          Shift(ISD::SHL, X, Position));
    return Sum;
  }

  auto GetBits = [&](SDValue V) {
    return DAG.computeKnownBits(V).countMaxActiveBits();
  };
  if (GetBits(X) < GetBits(Y))
    std::swap(X, Y);
  unsigned Bits = GetBits(Y), Top = VT.getSizeInBits() - 1;
  if (Bits > (DAG.shouldOptForSize() ? 1 : 8))
    return SDValue();
  X = DAG.getFreeze(X);
  Y = DAG.getFreeze(Y);
  for (unsigned Bit = 0; Bit != Bits; ++Bit) {
    SDValue Mask = Shift(ISD::SRA, Shift(ISD::SHL, Y, Top - Bit), Top);
    Sum = DAG.getNode(
        ISD::ADD, DL, VT, Sum,
        DAG.getNode(ISD::AND, DL, VT, Shift(ISD::SHL, X, Bit), Mask));
  }
  return Sum;
}
