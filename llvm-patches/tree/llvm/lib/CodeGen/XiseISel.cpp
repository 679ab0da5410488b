//===-- XiseISel.cpp - Select the xise intrinsics -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Selects mmul with its four memory operands, users' instructions by the kinds
// of their operands, the lookup table's rows as copies, and the intrinsics on
// hidden state by the target's XiseSelectionTable.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseISel.h"
#include "llvm/CodeGen/SelectionDAG.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;
using xise::IntrinsicSelector;

namespace {

constexpr unsigned NumAddresses = 4;

/// The operands of an intrinsic's node, and then those of mmul's.
enum MMulOperand {
  OpChain,
  OpIntrinsicID,
  OpArguments,
  OpAddresses = OpArguments,
  OpWords = OpAddresses + NumAddresses,
  OpPointers,
};

} // namespace

static bool isMMul(uint64_t ID) {
  return ID == Intrinsic::xise_mmul || ID == Intrinsic::xise_mmul_partial;
}

void xise::addPointerOperands(const CallInst &Call,
                              SmallVectorImpl<SDValue> &Operands,
                              SelectionDAG &DAG) {
  if (isMMul(Call.getIntrinsicID()) ||
      Call.getIntrinsicID() == Intrinsic::xise_user)
    for (const Value *Argument : Call.args())
      if (Argument->getType()->isPointerTy())
        Operands.push_back(DAG.getSrcValue(Argument));
}

SDNode *IntrinsicSelector::selectProduct(SDNode *Node, bool IsPartial) const {
  unsigned WordSize = DAG.getDataLayout().getPointerSize();
  unsigned Size = 4 * Node->getConstantOperandVal(OpWords);
  SmallVector<MachineMemOperand *> Accesses;
  for (unsigned I = 0; I != NumAddresses; ++I) {
    const Value *Pointer =
        cast<SrcValueSDNode>(Node->getOperand(OpPointers + I))->getValue();
    Accesses.push_back(DAG.getMachineFunction().getMachineMemOperand(
        MachinePointerInfo(Pointer),
        I == 0 ? MachineMemOperand::MOStore : MachineMemOperand::MOLoad,
        LocationSize::precise(Size), Align(WordSize)));
  }

  auto Address = [&](unsigned I) { return Node->getOperand(OpAddresses + I); };
  MachineSDNode *Product =
      selectMMul({IsPartial, Node->getOperand(OpChain), Address(0), Address(1),
                  Address(2), Address(3), Size / WordSize},
                 SDLoc(Node));
  DAG.setNodeMemRefs(Product, Accesses);
  return Product;
}

MachineSDNode *IntrinsicSelector::build(unsigned Opcode, SDNode *Node,
                                        SmallVectorImpl<SDValue> &Ops) const {
  const MCInstrDesc &Desc = DAG.getSubtarget().getInstrInfo()->get(Opcode);
  for (auto [Op, Info] :
       zip(Ops, Desc.operands().drop_front(Desc.getNumDefs())))
    Op = selectArgument(Op, Info);
  Ops.push_back(Node->getOperand(OpChain));
  return DAG.getMachineNode(Opcode, SDLoc(Node), Node->getVTList(), Ops);
}

SDNode *IntrinsicSelector::selectByTable(SDNode *Node,
                                         const XiseSelection &Selection) const {
  SDLoc DL(Node);
  SmallVector<SDValue> Ops(Node->ops().drop_front(OpArguments));
  if (Selection.FirstCSR) {
    unsigned CSR = Selection.FirstCSR;
    if (!Ops.empty() && Ops.front().getOpcode() == ISD::TargetConstant) {
      CSR += Ops.front()->getAsZExtVal();
      Ops.erase(Ops.begin());
    }
    Ops.insert(Ops.begin(), DAG.getTargetConstant(CSR, DL, MVT::i32));
  }
  return build(Selection.Selected, Node, Ops);
}

/// As XiseUserForm in XiseSelection.td computes it.
static unsigned getFormKey(const xise::user::Definition &Def, bool IsOrdered) {
  using namespace xise::user;
  auto Code = [Fields = Def.getFields()](Field F) {
    constexpr unsigned ByKind[] = {0, 1, 1, 2, 3};
    return ByKind[unsigned(Fields[F])];
  };
  return Code(D) << 7 | Def.readsD() << 6 | (Def.Result != Kind::None) << 5 |
         Code(S) << 3 | Code(T) << 1 | IsOrdered;
}

SDNode *IntrinsicSelector::selectUser(SDNode *Node) const {
  using namespace xise::user;
  MachineFunction &MF = DAG.getMachineFunction();
  SDValue Number = Node->getOperand(OpArguments);
  std::optional<Definition> Def =
      findDefinition(*MF.getFunction().getParent(), Number->getAsZExtVal());
  if (!Def)
    return nullptr;

  auto Flags = (Def->Effects & ReadsMemory ? MachineMemOperand::MOLoad
                                           : MachineMemOperand::MONone) |
               (Def->Effects & WritesMemory ? MachineMemOperand::MOStore
                                            : MachineMemOperand::MONone);
  SmallVector<SDValue> Ops;
  SmallVector<MachineMemOperand *> Accesses;
  for (SDValue Op : Node->ops().drop_front(OpArguments + FixedArguments))
    if (const auto *Pointer = dyn_cast<SrcValueSDNode>(Op); !Pointer)
      Ops.push_back(Op);
    else if (Flags)
      Accesses.push_back(MF.getMachineMemOperand(
          MachinePointerInfo(Pointer->getValue()), Flags,
          LocationSize::beforeOrAfterPointer(), Align(1)));
  if (Def->hasConstant())
    Ops.push_back(Node->getOperand(OpArguments + 1));
  Ops.push_back(Number);

  // Without memory operands it may access anything, and with this one nothing.
  bool IsOrdered = Def->Effects || Def->onlyTakesTime();
  if (Def->Effects & AnyMemory || Def->onlyTakesTime())
    Accesses.clear();
  else if (IsOrdered && !Flags)
    Accesses.push_back(MF.getMachineMemOperand(
        MachinePointerInfo::getConstantPool(MF), MachineMemOperand::MOLoad,
        LocationSize::precise(1), Align(1)));
  MachineSDNode *Selected =
      build(findUserForm(getFormKey(*Def, IsOrdered))->Selected, Node, Ops);
  DAG.setNodeMemRefs(Selected, Accesses);
  return Selected;
}

SDNode *IntrinsicSelector::selectTableRow(SDNode *Node) const {
  SDValue Chain = Node->getOperand(OpChain);
  MCRegister Row = getTableRow(Node->getConstantOperandVal(OpArguments));
  return (Node->getOpcode() == ISD::INTRINSIC_VOID
              ? DAG.getCopyToReg(Chain, SDLoc(Node), Row,
                                 Node->getOperand(OpArguments + 1))
              : DAG.getCopyFromReg(Chain, SDLoc(Node), Row, MVT::v4i32))
      .getNode();
}

SDNode *IntrinsicSelector::select(SDNode *Node) const {
  if (Node->getOpcode() != ISD::INTRINSIC_VOID &&
      Node->getOpcode() != ISD::INTRINSIC_W_CHAIN)
    return nullptr;
  Intrinsic::ID ID = Node->getConstantOperandVal(OpIntrinsicID);
  if (isMMul(ID))
    return selectProduct(Node, ID == Intrinsic::xise_mmul_partial);
  if (ID == Intrinsic::xise_user)
    return selectUser(Node);
  if (ID == Intrinsic::xise_crf_lut_set_row ||
      ID == Intrinsic::xise_crf_lut_get_row)
    return selectTableRow(Node);
  if (const XiseSelection *Selection = find(ID))
    return selectByTable(Node, *Selection);
  return nullptr;
}
