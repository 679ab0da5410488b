//===-- RISCVXiseISel.cpp - Select xise intrinsics ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// mmul touches four places in memory, and a memory node of the DAG describes
// only one. So its node carries the four IR pointers as extra operands, and
// they become the memory operands of the machine instruction.
//
//===----------------------------------------------------------------------===//

#include "RISCVISelLowering.h"
#include "RISCVSubtarget.h"
#include "RISCVXise.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;

namespace {

constexpr unsigned NumAddresses = 4;
constexpr unsigned MaxWords = 32;

/// The operands of an mmul intrinsic's node.
enum MMulOperand {
  OpChain,
  OpIntrinsicID,
  OpAddresses,
  OpWords = OpAddresses + NumAddresses,
  OpPointers,
};

} // namespace

static bool isMMul(uint64_t ID) {
  return ID == Intrinsic::xise_mmul || ID == Intrinsic::xise_mmul_partial;
}

void RISCVTargetLowering::CollectTargetIntrinsicOperands(
    const CallInst &I, SmallVectorImpl<SDValue> &Ops, SelectionDAG &DAG) const {
  if (!isMMul(I.getIntrinsicID()))
    return;
  for (unsigned Arg = 0; Arg != NumAddresses; ++Arg)
    Ops.push_back(DAG.getSrcValue(I.getArgOperand(Arg)));
}

/// Reports an intrinsic that Clang would have refused, and leaves a
/// placeholder so that compilation can go on to any other errors.
static SDNode *refuse(SelectionDAG &DAG, SDNode *Node, const Twine &Reason) {
  DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
      DAG.getMachineFunction().getFunction(), Reason, Node->getDebugLoc()));
  return DAG.getMachineNode(RISCV::UNIMP, SDLoc(Node), MVT::Other,
                            Node->getOperand(OpChain));
}

static SDNode *selectMMul(SelectionDAG &DAG, SDNode *Node, Intrinsic::ID ID) {
  const auto &STI = DAG.getSubtarget<RISCVSubtarget>();
  StringRef Name = Intrinsic::getBaseName(ID);
  if (!STI.hasVendorXMMul())
    return refuse(DAG, Node, Name + " needs the xmmul extension");

  unsigned WordSize = STI.getXLen() / 8;
  uint64_t Size = 4 * Node->getConstantOperandVal(OpWords);
  if (Size == 0 || Size % WordSize != 0 || Size / WordSize > MaxWords)
    return refuse(
        DAG, Node,
        "the length of " + Name + " must be " +
            (STI.is64Bit() ? "even and from 2 to 64 on RV64" : "from 1 to 32"));

  SDLoc DL(Node);
  SmallVector<SDValue> Ops;
  SmallVector<MachineMemOperand *> Accesses;
  for (unsigned I = 0; I != NumAddresses; ++I) {
    Ops.push_back(Node->getOperand(OpAddresses + I));
    const Value *Pointer =
        cast<SrcValueSDNode>(Node->getOperand(OpPointers + I))->getValue();
    Accesses.push_back(DAG.getMachineFunction().getMachineMemOperand(
        MachinePointerInfo(Pointer),
        I == 0 ? MachineMemOperand::MOStore : MachineMemOperand::MOLoad,
        LocationSize::precise(Size), Align(WordSize)));
  }
  Ops.push_back(DAG.getTargetConstant(Size / WordSize, DL, STI.getXLenVT()));
  Ops.push_back(Node->getOperand(OpChain));

  MachineSDNode *Product =
      ID == Intrinsic::xise_mmul
          ? DAG.getMachineNode(RISCV::MMUL, DL, MVT::Other, Ops)
          : DAG.getMachineNode(RISCV::PseudoMMULPartial, DL, STI.getXLenVT(),
                               MVT::Other, Ops);
  DAG.setNodeMemRefs(Product, Accesses);
  return Product;
}

SDValue RISCVXise::selectVoidIntrinsic(SelectionDAG &DAG, SDNode *Node) {
  Intrinsic::ID ID = Node->getConstantOperandVal(OpIntrinsicID);
  if (!isMMul(ID))
    return SDValue();
  SDNode *Selected = selectMMul(DAG, Node, ID);
  return SDValue(Selected, Selected->getNumValues() - 1);
}
