//===-- ARCISelLowering.h - Lower IR for ARC --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Operations are in ARCISelLowering.cpp, those on the flags in
// ARCFlagLowering.cpp, those that branch in ARCBranchingPseudos.cpp, calls in
// ARCCallLowering.cpp, and constraints in ARCInlineAsm.cpp.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCISELLOWERING_H
#define LLVM_LIB_TARGET_ARC_ARCISELLOWERING_H

#include "MCTargetDesc/ARCBaseInfo.h"
#include "llvm/CodeGen/XiseTargetLowering.h"

namespace llvm {

class ARCSubtarget;

namespace ARCISD {

/// The flags are an i32 value.
enum NodeType : unsigned {
  FIRST = ISD::BUILTIN_OP_END,
  CALL,
  TAIL,
  RET,
  RTIE,
  /// (chain, to, from, count)
  COPY_WORDS,
  /// A symbol's value.
  ADDRESS,
  /// The counter of a loop, less one.
  COUNT_DOWN,
  /// The flags of b - c, and of b & c.
  CMP,
  TST,
  /// (b, c) or (b, c, flags), to a result and flags.
  ADD_F,
  SUB_F,
  ADC_F,
  SBC_F,
  /// (value, otherwise, condition, flags)
  CMOV,
  /// (chain, target, condition, flags)
  BRCOND,
};

} // namespace ARCISD

class ARCTargetLowering : public XiseTargetLowering {
public:
  ARCTargetLowering(const TargetMachine &TM, const ARCSubtarget &STI);

  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override;
  SDValue PerformDAGCombine(SDNode *N, DAGCombinerInfo &DCI) const override;
  void computeKnownBitsForTargetNode(SDValue Op, KnownBits &Known,
                                     const APInt &, const SelectionDAG &DAG,
                                     unsigned Depth) const override;
  void AdjustInstrPostInstrSelection(MachineInstr &MI, SDNode *) const override;
  MachineBasicBlock *
  EmitInstrWithCustomInserter(MachineInstr &MI,
                              MachineBasicBlock *MBB) const override;
  void finalizeLowering(MachineFunction &MF) const override;
  bool getTgtMemIntrinsic(IntrinsicInfo &Info, const CallInst &Call,
                          MachineFunction &, unsigned ID) const override;
  EVT getSetCCResultType(const DataLayout &, LLVMContext &,
                         EVT VT) const override {
    return VT.isVector() ? VT.changeVectorElementTypeToInteger() : MVT::i32;
  }
  bool isShuffleMaskLegal(ArrayRef<int>, EVT) const override { return false; }

  // What is cheap.
  bool useSoftFloat() const override { return true; }
  bool isOffsetFoldingLegal(const GlobalAddressSDNode *) const override {
    return false;
  }
  bool shouldConsiderGEPOffsetSplit() const override { return true; }
  bool isLegalICmpImmediate(int64_t Value) const override {
    return isInt<12>(Value);
  }
  bool isLegalAddImmediate(int64_t Value) const override {
    return isInt<12>(Value);
  }
  bool isTruncateFree(Type *From, Type *To) const override {
    return From->isIntegerTy(64) && To->isIntegerTy(32);
  }
  bool isTruncateFree(EVT From, EVT To) const override {
    return From == MVT::i64 && To == MVT::i32;
  }
  bool isZExtFree(SDValue Value, EVT To) const override {
    return isa<LoadSDNode>(Value) && To == MVT::i32 &&
           cast<LoadSDNode>(Value)->getExtensionType() != ISD::SEXTLOAD;
  }
  bool isIntDivCheap(EVT VT, AttributeList Attributes) const override {
    return VT == MVT::i32 && Attributes.hasFnAttr(Attribute::OptimizeForSize);
  }
  bool isCheapToSpeculateCttz(Type *) const override { return true; }
  bool isCheapToSpeculateCtlz(Type *) const override { return true; }
  bool hasAndNot(SDValue) const override { return true; }
  bool hasBitTest(SDValue, SDValue) const override { return true; }
  bool shouldConvertConstantLoadToIntImm(const APInt &, Type *) const override {
    return true;
  }
  bool convertSelectOfConstantsToMath(EVT VT) const override {
    return VT == MVT::i32;
  }
  bool shouldSinkOperands(Instruction *I,
                          SmallVectorImpl<Use *> &Operands) const override;
  bool isDesirableToCommuteWithShift(const SDNode *Shift,
                                     CombineLevel) const override;
  bool shouldFoldConstantShiftPairToMask(const SDNode *Shift,
                                         CombineLevel) const override;
  bool allowsMisalignedMemoryAccesses(EVT VT, unsigned, Align,
                                      MachineMemOperand::Flags,
                                      unsigned *Fast) const override;
  ShiftLegalizationStrategy
  preferredShiftLegalizationStrategy(SelectionDAG &DAG, SDNode *N,
                                     unsigned Factor) const override;
  bool isLegalAddressingMode(const DataLayout &DL, const AddrMode &Mode,
                             Type *Ty, unsigned, Instruction *I) const override;
  bool getPreIndexedAddressParts(SDNode *N, SDValue &Base, SDValue &Offset,
                                 ISD::MemIndexedMode &Mode,
                                 SelectionDAG &DAG) const override;
  bool getPostIndexedAddressParts(SDNode *N, SDNode *Sum, SDValue &Base,
                                  SDValue &Offset, ISD::MemIndexedMode &Mode,
                                  SelectionDAG &DAG) const override;

  // Calls.
  SDValue LowerFormalArguments(SDValue Chain, CallingConv::ID, bool IsVarArg,
                               const SmallVectorImpl<ISD::InputArg> &Ins,
                               const SDLoc &DL, SelectionDAG &DAG,
                               SmallVectorImpl<SDValue> &Values) const override;
  SDValue LowerCall(CallLoweringInfo &CLI,
                    SmallVectorImpl<SDValue> &Results) const override;
  bool CanLowerReturn(CallingConv::ID, MachineFunction &, bool,
                      const SmallVectorImpl<ISD::OutputArg> &Outs,
                      LLVMContext &) const override;
  SDValue LowerReturn(SDValue Chain, CallingConv::ID, bool,
                      const SmallVectorImpl<ISD::OutputArg> &,
                      const SmallVectorImpl<SDValue> &Values, const SDLoc &DL,
                      SelectionDAG &DAG) const override;
  Register getExceptionPointerRegister(const Constant *) const override {
    return ARC::R0;
  }
  Register getExceptionSelectorRegister(const Constant *) const override {
    return ARC::R1;
  }
  bool mayBeEmittedAsTailCall(const CallInst *Call) const override {
    return Call->isTailCall();
  }

  // Inline assembly and named registers.
  ConstraintType getConstraintType(StringRef Constraint) const override;
  std::pair<unsigned, const TargetRegisterClass *>
  getRegForInlineAsmConstraint(const TargetRegisterInfo *TRI,
                               StringRef Constraint, MVT VT) const override;
  void LowerAsmOperandForConstraint(SDValue Op, StringRef Constraint,
                                    std::vector<SDValue> &Ops,
                                    SelectionDAG &DAG) const override;
  Register getRegisterByName(const char *Name, LLT,
                             const MachineFunction &MF) const override;

private:
  SDValue lowerFlagOperation(SDValue Op, SelectionDAG &DAG) const;
  SDValue combineFlagUser(SDNode *N, SelectionDAG &DAG) const;
  SDValue combineOptionalOperand(SDNode *N, SelectionDAG &DAG) const;
  void dropUnusedFlags(MachineInstr &MI) const;
  void isolateLoopCount(MachineFunction &MF) const;
  SDValue lowerVAStart(SDValue Op, SelectionDAG &DAG) const;
  SDValue lowerCallee(SDValue Callee, const SDLoc &DL, SelectionDAG &DAG) const;

  const ARCSubtarget &Subtarget;
};

} // namespace llvm

#endif
