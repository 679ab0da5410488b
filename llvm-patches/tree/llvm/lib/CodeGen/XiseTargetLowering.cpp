//===-- XiseTargetLowering.cpp - Lowering for the CRF ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Makes v4i32 legal in the CRF without changing other code or the calling
// convention, lowers operations on its lanes, and orders calls against hidden
// state.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseTargetLowering.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/XiseISel.h"
#include "llvm/CodeGen/XisePrepare.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/XiseFacts.h"

using namespace llvm;

constexpr MVT CRFType = MVT::v4i32;

void XiseTargetLowering::CollectTargetIntrinsicOperands(
    const CallInst &Call, SmallVectorImpl<SDValue> &Operands,
    SelectionDAG &DAG) const {
  xise::addPointerOperands(Call, Operands, DAG);
}

//===----------------------------------------------------------------------===//
// What lives in the CRF
//===----------------------------------------------------------------------===//

void XiseTargetLowering::addCRFRegisterClass(const TargetRegisterClass *RC) {
  HasCRF = true;
  addRegisterClass(CRFType, RC);

  for (unsigned Opcode = 0; Opcode != ISD::BUILTIN_OP_END; ++Opcode)
    setOperationAction(Opcode, CRFType, Expand);
  for (MVT VT : MVT::fixedlen_vector_valuetypes()) {
    setLoadExtAction({ISD::EXTLOAD, ISD::SEXTLOAD, ISD::ZEXTLOAD}, CRFType, VT,
                     Expand);
    setTruncStoreAction(CRFType, VT, Expand);
    // Keyed by the narrow type, which need not be legal.
    setOperationAction(ISD::SIGN_EXTEND_INREG, VT, Expand);
  }
  setOperationAction({ISD::LOAD, ISD::STORE, ISD::UNDEF, ISD::FREEZE}, CRFType,
                     Legal);
  setOperationAction({ISD::SELECT, ISD::BUILD_VECTOR, ISD::SCALAR_TO_VECTOR,
                      ISD::INSERT_VECTOR_ELT, ISD::EXTRACT_VECTOR_ELT},
                     CRFType, Custom);
}

bool XiseTargetLowering::isCRFNode(const SDNode *N) const {
  return HasCRF && !N->isTargetOpcode() &&
         (N->getValueType(0).isVector() ||
          any_of(N->op_values(),
                 [](SDValue Op) { return Op.getValueType().isVector(); }));
}

// By default, shorter vectors would be widened or promoted into the CRF, so
// this splits them. A vector of three words is still widened, as the type
// legalizer cannot split it.
TargetLoweringBase::LegalizeTypeAction
XiseTargetLowering::getPreferredVectorAction(MVT VT) const {
  if (HasCRF && VT.isFixedLengthVector() && VT.getVectorNumElements() > 1 &&
      VT.isPow2VectorType())
    return TypeSplitVector;
  return TargetLowering::getPreferredVectorAction(VT);
}

bool XiseTargetLowering::canMergeStoresTo(unsigned, EVT VT,
                                          const MachineFunction &) const {
  return !HasCRF || VT.getSizeInBits() != CRFType.getSizeInBits();
}

// Only a function that has CRF values anyway copies and clears memory there.
EVT XiseTargetLowering::getOptimalMemOpType(
    const MemOp &Op, const AttributeList &Attributes) const {
  if (HasCRF && Attributes.hasFnAttr(xise::UsesCRF) &&
      Op.size() % CRFType.getStoreSize() == 0 && Op.isAligned(Align(4)) &&
      (Op.isMemcpy() || Op.isZeroMemset()))
    return CRFType;
  return MVT::Other;
}

//===----------------------------------------------------------------------===//
// The calling convention passes a vector's elements, as without the CRF
//===----------------------------------------------------------------------===//

bool XiseTargetLowering::isHeldInCRF(LLVMContext &Context, EVT VT) const {
  return HasCRF && VT.isFixedLengthVector() &&
         getRegisterType(Context, VT) == CRFType;
}

MVT XiseTargetLowering::getRegisterTypeForCallingConv(LLVMContext &Context,
                                                      CallingConv::ID,
                                                      EVT VT) const {
  return isHeldInCRF(Context, VT) ? MVT::i32 : getRegisterType(Context, VT);
}

unsigned XiseTargetLowering::getNumRegistersForCallingConv(LLVMContext &Context,
                                                           CallingConv::ID,
                                                           EVT VT) const {
  return isHeldInCRF(Context, VT) ? VT.getVectorNumElements()
                                  : getNumRegisters(Context, VT);
}

unsigned XiseTargetLowering::getVectorTypeBreakdownForCallingConv(
    LLVMContext &Context, CallingConv::ID, EVT VT, EVT &IntermediateVT,
    unsigned &NumIntermediates, MVT &RegisterVT) const {
  if (!isHeldInCRF(Context, VT))
    return getVectorTypeBreakdown(Context, VT, IntermediateVT, NumIntermediates,
                                  RegisterVT);
  IntermediateVT = VT.getVectorElementType();
  RegisterVT = MVT::i32;
  return NumIntermediates = VT.getVectorNumElements();
}

//===----------------------------------------------------------------------===//
// Lanes
//===----------------------------------------------------------------------===//

SDValue XiseTargetLowering::lowerLaneOperation(SDValue Op,
                                               SelectionDAG &DAG) const {
  SDLoc DL(Op);
  auto Index = [&](unsigned I) {
    return DAG.getTargetConstant(I, DL, MVT::i32);
  };
  auto Call = [&](Intrinsic::ID ID, MVT VT, auto... Args) {
    return DAG.getNode(ISD::INTRINSIC_WO_CHAIN, DL, VT, Index(ID), Args...);
  };
  auto IsZero = [](SDValue V) { return V.isUndef() || isNullConstant(V); };

  // An empty result makes LLVM use its default expansion: a stack slot for a
  // variable lane, and the constant pool for a constant of several words.
  switch (Op.getOpcode()) {
  case ISD::BUILD_VECTOR:
  case ISD::SCALAR_TO_VECTOR: {
    if (ISD::isBuildVectorOfConstantSDNodes(Op.getNode()) &&
        count_if(Op->op_values(), IsZero) < 3)
      return SDValue();
    SDValue Result =
        Call(Intrinsic::xise_crf_zext, CRFType,
             IsZero(Op.getOperand(0)) ? DAG.getConstant(0, DL, MVT::i32)
                                      : Op.getOperand(0));
    for (unsigned Lane = 1; Lane != Op.getNumOperands(); ++Lane)
      if (!IsZero(Op.getOperand(Lane)))
        Result = Call(Intrinsic::xise_crf_ins, CRFType, Result,
                      Op.getOperand(Lane), Index(Lane));
    return Result;
  }
  case ISD::INSERT_VECTOR_ELT:
    if (!isa<ConstantSDNode>(Op.getOperand(2)))
      return SDValue();
    return Call(Intrinsic::xise_crf_ins, CRFType, Op.getOperand(0),
                Op.getOperand(1), Index(Op.getConstantOperandVal(2) % 4));
  case ISD::EXTRACT_VECTOR_ELT:
    if (!isa<ConstantSDNode>(Op.getOperand(1)))
      return SDValue();
    return Call(Intrinsic::xise_crf_ext, MVT::i32, Op.getOperand(0),
                Index(Op.getConstantOperandVal(1) % 4));
  default:
    return SDValue();
  }
}

//===----------------------------------------------------------------------===//
// After selection
//===----------------------------------------------------------------------===//

SmallVector<MCPhysReg>
XiseTargetLowering::getHiddenState(const MachineFunction &MF,
                                   const TargetRegisterClass &State,
                                   const TargetRegisterClass &CRF) {
  SmallVector<MCPhysReg> Regs(State.getRegisters());
  if (MF.getFunction().hasFnAttribute(xise::UsesLookupTable))
    append_range(Regs, CRF.getRegisters().take_back(xise::TableRows));
  return Regs;
}

/// The last kind is ARC's builtins, which may name any control register.
static bool mayAccessAnyState(const MachineInstr &MI) {
  if (MI.isInlineAsm())
    return MI.hasUnmodeledSideEffects() || MI.mayStore();
  return MI.isCall() || (MI.hasUnmodeledSideEffects() && MI.mayStore() &&
                         MI.mayLoad() && !xise::user::getDefinition(MI));
}

void XiseTargetLowering::orderHiddenState(MachineFunction &MF,
                                          ArrayRef<MCPhysReg> State) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  SmallVector<MCPhysReg> Touched;
  for (MCPhysReg Reg : State) {
    if (!MRI.reg_empty(Reg))
      Touched.push_back(Reg);
    // Selection marked these definitions as dead, which would let the scheduler
    // reorder them.
    for (MachineOperand &Definition : MRI.def_operands(Reg))
      Definition.setIsDead(false);
  }

  // A call's register mask is not enough: a reserved register without a
  // definition counts as a constant.
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (mayAccessAnyState(MI))
        for (MCPhysReg Reg : Touched)
          MachineInstrBuilder(MF, MI)
              .addUse(Reg, RegState::Implicit)
              .addDef(Reg, RegState::Implicit);
}

void XiseTargetLowering::addCalleeSavedRegs(MachineFunction &MF,
                                            const TargetRegisterClass &RC) {
  SmallVector<MCPhysReg> Saved;
  for (const MCPhysReg *Reg = MF.getRegInfo().getCalleeSavedRegs(); *Reg; ++Reg)
    if (!RC.contains(*Reg))
      Saved.push_back(*Reg);
  append_range(Saved, RC);
  MF.getRegInfo().setCalleeSavedRegs(Saved);
}
