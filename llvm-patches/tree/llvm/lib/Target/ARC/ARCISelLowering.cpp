//===-- ARCISelLowering.cpp - Lower IR for ARC ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which operations the core has, and the lowering of addresses and shifts.
//
//===----------------------------------------------------------------------===//

#include "ARCISelLowering.h"
#include "ARCCounters.h"
#include "ARCEncoding.h"
#include "ARCHandlers.h"
#include "ARCSubtarget.h"
#include "llvm/Analysis/MemoryLocation.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/SDPatternMatch.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/TargetParser/XiseARCBoard.h"

using namespace llvm;

ARCTargetLowering::ARCTargetLowering(const TargetMachine &TM,
                                     const ARCSubtarget &STI)
    : XiseTargetLowering(TM), Subtarget(STI) {
  addRegisterClass(MVT::i32, &ARC::GPRRegClass);
  if (STI.hasXCRF())
    addCRFRegisterClass(&ARC::CRFRegClass);
  computeRegisterProperties(STI.getRegisterInfo());

  setStackPointerRegisterToSaveRestore(ARC::SP);
  setBooleanContents(ZeroOrOneBooleanContent);
  setSchedulingPreference(Sched::Source);
  setMinFunctionAlignment(Align(4));
  setMinStackArgumentAlignment(Align(4));
  setMinimumJumpTableEntries(5);
  setMaxDivRemBitWidthSupported(64);
  setMaxLargeFPConvertBitWidthSupported(64);
  MaxStoresPerMemcpy = MaxStoresPerMemmove = MaxStoresPerMemset = 16;
  MaxStoresPerMemcpyOptSize = MaxStoresPerMemmoveOptSize = 2;

  setOperationAction({ISD::SMIN, ISD::SMAX, ISD::ABS}, MVT::i32, Legal);
  setOperationAction({ISD::TRAP, ISD::DEBUGTRAP}, MVT::Other, Legal);
  setOperationAction({ISD::CTLZ_ZERO_UNDEF, ISD::CTTZ_ZERO_UNDEF}, MVT::i32,
                     Legal);

  setOperationAction({ISD::SDIVREM, ISD::UDIVREM, ISD::SMUL_LOHI,
                      ISD::UMUL_LOHI, ISD::ROTL, ISD::CTPOP, ISD::CTLZ,
                      ISD::CTTZ, ISD::SELECT, ISD::DYNAMIC_STACKALLOC},
                     MVT::i32, Expand);
  setOperationAction({ISD::BRCOND, ISD::BR_JT, ISD::VAARG, ISD::VACOPY,
                      ISD::VAEND, ISD::STACKSAVE, ISD::STACKRESTORE},
                     MVT::Other, Expand);
  setOperationAction(ISD::SIGN_EXTEND_INREG, MVT::i1, Expand);
  setLoadExtAction({ISD::EXTLOAD, ISD::SEXTLOAD, ISD::ZEXTLOAD}, MVT::i32,
                   MVT::i1, Promote);

  setOperationAction({ISD::GlobalAddress, ISD::GlobalTLSAddress,
                      ISD::BlockAddress, ISD::JumpTable, ISD::ConstantPool,
                      ISD::FRAMEADDR, ISD::RETURNADDR, ISD::SHL_PARTS,
                      ISD::SRL_PARTS, ISD::SRA_PARTS},
                     MVT::i32, Custom);
  setOperationAction({ISD::BR_CC, ISD::SELECT_CC, ISD::SETCCCARRY, ISD::UADDO,
                      ISD::USUBO, ISD::SADDO, ISD::SSUBO, ISD::SADDSAT,
                      ISD::SSUBSAT, ISD::UADDO_CARRY, ISD::USUBO_CARRY},
                     MVT::i32, Custom);
  setOperationAction(ISD::VASTART, MVT::Other, Custom);

  for (MVT VT : {MVT::i8, MVT::i16, MVT::i32}) {
    setIndexedLoadAction({ISD::PRE_INC, ISD::POST_INC}, VT, Legal);
    setIndexedStoreAction({ISD::PRE_INC, ISD::POST_INC}, VT, Legal);
  }

  setTargetDAGCombine(
      {ISD::INTRINSIC_W_CHAIN, ISD::ADD, ISD::SUB, ISD::OR, ISD::XOR});
  setLibcallName({RTLIB::SHL_I128, RTLIB::SRL_I128, RTLIB::SRA_I128,
                  RTLIB::MUL_I128, RTLIB::MULO_I128},
                 nullptr);
  setLibcallName(RTLIB::FPEXT_F16_F32, "__extendhfsf2");
  setLibcallName(RTLIB::FPROUND_F32_F16, "__truncsfhf2");
}

//===----------------------------------------------------------------------===//
// Operations
//===----------------------------------------------------------------------===//

static SDValue getTargetSymbol(SDValue Op, SelectionDAG &DAG) {
  if (const auto *Block = dyn_cast<BlockAddressSDNode>(Op))
    return DAG.getTargetBlockAddress(Block->getBlockAddress(), MVT::i32);
  if (const auto *Table = dyn_cast<JumpTableSDNode>(Op))
    return DAG.getTargetJumpTable(Table->getIndex(), MVT::i32);
  if (const auto *Pool = dyn_cast<ConstantPoolSDNode>(Op))
    return DAG.getTargetConstantPool(Pool->getConstVal(), MVT::i32,
                                     Pool->getAlign());
  const GlobalValue *Global = cast<GlobalAddressSDNode>(Op)->getGlobal();
  return DAG.getTargetGlobalAddress(
      Global, SDLoc(Op), MVT::i32, 0,
      Global->isThreadLocal() ? ARCII::ThreadOffset : ARCII::NoFlag);
}

/// A frame has no link to its caller's, so only the current one is known.
static SDValue lowerFrameQuery(SDValue Op, SelectionDAG &DAG) {
  MachineFunction &MF = DAG.getMachineFunction();
  SDLoc DL(Op);
  if (!isNullConstant(Op.getOperand(0)))
    return DAG.getConstant(0, DL, MVT::i32);
  Register Reg = ARC::FP;
  if (Op.getOpcode() == ISD::FRAMEADDR) {
    MF.getFrameInfo().setFrameAddressIsTaken(true);
  } else {
    MF.getFrameInfo().setReturnAddressIsTaken(true);
    Reg = MF.addLiveIn(ARC::BLINK, &ARC::GPRRegClass);
  }
  return DAG.getCopyFromReg(DAG.getEntryNode(), DL, Reg, MVT::i32);
}

SDValue ARCTargetLowering::LowerOperation(SDValue Op, SelectionDAG &DAG) const {
  if (isCRFNode(Op.getNode()))
    return Op.getOpcode() == ISD::SELECT ? Op : lowerLaneOperation(Op, DAG);

  SDLoc DL(Op);
  switch (Op.getOpcode()) {
  case ISD::GlobalAddress:
  case ISD::BlockAddress:
  case ISD::JumpTable:
  case ISD::ConstantPool:
    return DAG.getNode(ARCISD::ADDRESS, DL, MVT::i32, getTargetSymbol(Op, DAG));
  case ISD::GlobalTLSAddress:
    return DAG.getNode(
        ISD::ADD, DL, MVT::i32, DAG.getRegister(ARC::ThreadPointer, MVT::i32),
        DAG.getNode(ARCISD::ADDRESS, DL, MVT::i32, getTargetSymbol(Op, DAG)));
  case ISD::FRAMEADDR:
  case ISD::RETURNADDR:
    return lowerFrameQuery(Op, DAG);
  case ISD::VASTART:
    return lowerVAStart(Op, DAG);
  case ISD::SHL_PARTS:
  case ISD::SRL_PARTS:
  case ISD::SRA_PARTS: {
    SDValue Low, High;
    expandShiftParts(Op.getNode(), Low, High, DAG);
    return DAG.getMergeValues({Low, High}, DL);
  }
  default:
    return lowerFlagOperation(Op, DAG);
  }
}

static bool isProductTerm(SDValue Term) {
  bool IsExtension = ISD::isExtOpcode(Term.getOpcode());
  return (IsExtension ? Term.getOperand(0) : Term).getOpcode() == ISD::MUL;
}

static bool hasProduct(SDValue Value) {
  return isProductTerm(Value) || (Value.getOpcode() == ISD::ADD &&
                                  any_of(Value->op_values(), isProductTerm));
}

/// Makes "(a * b + x) + y" add its product last, so that "x + y" can be
/// computed in the accumulator. A constant would only be moved back.
static SDValue addProductLast(SDNode *N, SelectionDAG &DAG) {
  using namespace SDPatternMatch;
  SDValue Product, X, Y;
  auto IsOther = [](SDValue Term) {
    return !hasProduct(Term) && !isa<ConstantSDNode>(Term);
  };
  if (!sd_match(
          N, m_Add(m_OneUse(m_Add(m_Value(Product), m_Value(X))), m_Value(Y))))
    return SDValue();
  if (isProductTerm(X))
    std::swap(Product, X);
  if (!isProductTerm(Product) || !Product.hasOneUse() || !IsOther(X) ||
      !IsOther(Y))
    return SDValue();
  SDLoc DL(N);
  return DAG.getNode(ISD::ADD, DL, MVT::i64,
                     DAG.getNode(ISD::ADD, DL, MVT::i64, X, Y), Product);
}

SDValue ARCTargetLowering::PerformDAGCombine(SDNode *N,
                                             DAGCombinerInfo &DCI) const {
  if (N->isTargetOpcode())
    return combineFlagUser(N, DCI.DAG);
  if (N->getOpcode() == ISD::ADD && N->getValueType(0) == MVT::i64)
    return addProductLast(N, DCI.DAG);
  if (N->getOpcode() != ISD::INTRINSIC_W_CHAIN)
    return combineOptionalOperand(N, DCI.DAG);

  // The counter of a hardware loop is an ordinary value until ARCLoops.cpp.
  if (N->getConstantOperandVal(1) != Intrinsic::loop_decrement_reg)
    return SDValue();
  return DCI.CombineTo(
      N,
      DCI.DAG.getNode(ARCISD::COUNT_DOWN, SDLoc(N), MVT::i32, N->getOperand(2)),
      N->getOperand(0));
}

void ARCTargetLowering::AdjustInstrPostInstrSelection(MachineInstr &MI,
                                                      SDNode *) const {
  if (MI.getOpcode() == ARC::RET)
    MI.getOperand(0).setIsUndef();
  else
    dropUnusedFlags(MI);
}

/// Inline assembly may run an mmul of its own.
static bool mayWriteMMulOperands(const MachineInstr &MI) {
  if (MI.isInlineAsm())
    return !StringRef(MI.getOperand(0).getSymbolName()).empty();
  return MI.getOpcode() == ARC::BUILTIN_SR &&
         (!MI.getOperand(1).isImm() ||
          ARC::isRegisterOfExtension(MI.getOperand(1).getImm()));
}

void ARCTargetLowering::finalizeLowering(MachineFunction &MF) const {
  isolateLoopCount(MF);
  ARC::flagBoundedCounters(MF);
  xise::user::addStateOperands(MF, ARC::XISE_USER0);
  orderHiddenState(
      MF, getHiddenState(MF, ARC::XiseStateRegClass, ARC::CRFRegClass));
  if (ARC::isHandler(MF))
    ARC::listHandlerRegisters(MF);
  if (Subtarget.hasXMMul())
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (mayWriteMMulOperands(MI))
          for (MCPhysReg Reg : ARC::MMulOperandRegClass)
            MachineInstrBuilder(MF, MI).addDef(Reg, RegState::ImplicitDefine |
                                                        RegState::Dead);
  TargetLowering::finalizeLowering(MF);
}

// A stream's access may lie anywhere in its object.
bool ARCTargetLowering::getTgtMemIntrinsic(IntrinsicInfo &Info,
                                           const CallInst &Call,
                                           MachineFunction &,
                                           unsigned ID) const {
  bool IsStore = ID == Intrinsic::xise_agu_store;
  if (!IsStore && ID != Intrinsic::xise_agu_load)
    return false;
  Info.opc = IsStore ? ISD::INTRINSIC_VOID : ISD::INTRINSIC_W_CHAIN;
  Info.flags = IsStore ? MachineMemOperand::MOStore : MachineMemOperand::MOLoad;
  Info.memVT = MVT::i32;
  Info.ptrVal = Call.getArgOperand(2);
  Info.size = MemoryLocation::UnknownSize;
  Info.align = Align(4);
  return true;
}

void ARCTargetLowering::computeKnownBitsForTargetNode(SDValue Op,
                                                      KnownBits &Known,
                                                      const APInt &,
                                                      const SelectionDAG &DAG,
                                                      unsigned Depth) const {
  Known.resetAll();
  if (Op.getOpcode() == ARCISD::CMOV)
    Known =
        DAG.computeKnownBits(Op.getOperand(0), Depth + 1)
            .intersectWith(DAG.computeKnownBits(Op.getOperand(1), Depth + 1));
}

// Sinks the extensions of a 64-bit multiplication's operands into its block, so
// that selection sees that they have 32 bits.
bool ARCTargetLowering::shouldSinkOperands(
    Instruction *I, SmallVectorImpl<Use *> &Operands) const {
  if (I->getOpcode() == Instruction::Mul && I->getType()->isIntegerTy(64))
    for (Use &Factor : I->operands())
      if (isa<SExtInst, ZExtInst>(Factor) &&
          (Operands.empty() || Operands.front()->get() != Factor))
        Operands.push_back(&Factor);
  return !Operands.empty();
}

/// Whether \p Shift is free, as a part of an addition or of an address.
static bool scalesIndex(const SDNode *Shift) {
  const auto *Amount = dyn_cast<ConstantSDNode>(Shift->getOperand(1));
  return Shift->getOpcode() == ISD::SHL && Amount &&
         Amount->getZExtValue() <= 3 &&
         all_of(Shift->uses(), [](const SDNode *User) {
           return User->getOpcode() == ISD::ADD;
         });
}

bool ARCTargetLowering::isDesirableToCommuteWithShift(const SDNode *Shift,
                                                      CombineLevel) const {
  return !scalesIndex(Shift) || Shift->getOperand(0).getOpcode() == ISD::ADD;
}

bool ARCTargetLowering::shouldFoldConstantShiftPairToMask(const SDNode *Shift,
                                                          CombineLevel) const {
  return !scalesIndex(Shift);
}

TargetLowering::ShiftLegalizationStrategy
ARCTargetLowering::preferredShiftLegalizationStrategy(SelectionDAG &DAG,
                                                      SDNode *N,
                                                      unsigned Factor) const {
  if (N->getValueType(0) == MVT::i64 &&
      DAG.getMachineFunction().getFunction().hasMinSize())
    return ShiftLegalizationStrategy::LowerToLibcall;
  return TargetLowering::preferredShiftLegalizationStrategy(DAG, N, Factor);
}

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

bool ARCTargetLowering::isLegalAddressingMode(const DataLayout &DL,
                                              const AddrMode &Mode, Type *Ty,
                                              unsigned, Instruction *I) const {
  uint64_t Size =
      Ty->isSized() ? DL.getTypeStoreSize(Ty).getKnownMinValue() : 1;
  if (Mode.BaseGV || Mode.ScalableOffset)
    return false;
  bool IsCRF = Ty->isVectorTy() && isTypeLegal(getValueType(DL, Ty));
  if (Mode.Scale == 0 || (Mode.Scale == 1 && !Mode.HasBaseReg))
    return ARC::isShortOffset(
        Mode.BaseOffs,
        IsCRF ? Size : bit_floor(std::clamp<uint64_t>(Size, 1, 4)));
  return !isa_and_nonnull<StoreInst>(I) && Size <= 4 && !Mode.BaseOffs &&
         (Mode.Scale == 1 || (Mode.HasBaseReg && Mode.Scale == int64_t(Size)));
}

bool ARCTargetLowering::allowsMisalignedMemoryAccesses(EVT VT, unsigned, Align,
                                                       MachineMemOperand::Flags,
                                                       unsigned *Fast) const {
  bool IsAllowed = Subtarget.unalignedAccess() && !VT.isVector();
  if (Fast)
    *Fast = IsAllowed;
  return IsAllowed;
}

/// Whether the access \p N can leave \p Sum in its base register.
static bool splitSum(SDNode *N, SDNode *Sum, SDValue &Base, SDValue &Offset) {
  if (Sum->getOpcode() != ISD::ADD || !isa<LSBaseSDNode>(N) ||
      ARC::isUncached(*cast<MemSDNode>(N)))
    return false;
  Base = Sum->getOperand(0);
  Offset = Sum->getOperand(1);
  const auto *Step = dyn_cast<ConstantSDNode>(Offset);
  return Step ? isInt<9>(Step->getSExtValue()) : isa<LoadSDNode>(N);
}

bool ARCTargetLowering::getPreIndexedAddressParts(SDNode *N, SDValue &Base,
                                                  SDValue &Offset,
                                                  ISD::MemIndexedMode &Mode,
                                                  SelectionDAG &) const {
  Mode = ISD::PRE_INC;
  return splitSum(N, cast<MemSDNode>(N)->getBasePtr().getNode(), Base,
                  Offset) &&
         isa<ConstantSDNode>(Offset) && Base.getOpcode() != ARCISD::ADDRESS &&
         !isa<GlobalAddressSDNode>(Base);
}

bool ARCTargetLowering::getPostIndexedAddressParts(SDNode *N, SDNode *Sum,
                                                   SDValue &Base,
                                                   SDValue &Offset,
                                                   ISD::MemIndexedMode &Mode,
                                                   SelectionDAG &) const {
  Mode = ISD::POST_INC;
  if (!splitSum(N, Sum, Base, Offset))
    return false;
  SDValue Address = cast<MemSDNode>(N)->getBasePtr();
  if (Offset == Address && isa<LoadSDNode>(N))
    std::swap(Base, Offset);
  return Base == Address;
}
