//===-- RISCVXiseISel.cpp - Select the xise intrinsics --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The RISC-V part of xise::IntrinsicSelector.
//
//===----------------------------------------------------------------------===//

#include "RISCVSubtarget.h"
#include "RISCVXise.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/XiseISel.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;

namespace llvm::RISCV {

#define GET_XiseSelectionTable_DECL
#define GET_XiseSelectionTable_IMPL
#define GET_XiseUserFormTable_DECL
#define GET_XiseUserFormTable_IMPL
#include "RISCVGenSearchableTables.inc"

} // namespace llvm::RISCV

namespace {

struct Selector final : xise::IntrinsicSelector {
  using IntrinsicSelector::IntrinsicSelector;

  const XiseSelection *find(unsigned IntrinsicID) const override {
    return RISCV::getXiseSelection(IntrinsicID);
  }
  const XiseUserForm *findUserForm(unsigned Key) const override {
    return RISCV::getXiseUserForm(Key);
  }
  MCRegister getTableRow(unsigned Row) const override {
    return RISCV::C16 + Row;
  }
  MachineSDNode *selectMMul(const xise::MMulCall &Call,
                            const SDLoc &DL) const override {
    const auto &STI = DAG.getSubtarget<RISCVSubtarget>();
    SDValue Words = DAG.getTargetConstant(Call.Words, DL, STI.getXLenVT());
    SDValue Ops[] = {Call.Result,  Call.A, Call.B,
                     Call.Modulus, Words,  Call.Chain};
    if (Call.IsPartial)
      return DAG.getMachineNode(RISCV::PseudoMMULPartial, DL, STI.getXLenVT(),
                                MVT::Other, Ops);
    return DAG.getMachineNode(STI.is64Bit() ? RISCV::MMUL_RV64 : RISCV::MMUL,
                              DL, MVT::Other, Ops);
  }
};

} // namespace

SDNode *RISCVXise::selectIntrinsic(SelectionDAG &DAG, SDNode *Node) {
  return Selector(DAG).select(Node);
}
