//===-- ARCCallLowering.cpp - The calling convention ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// GCC's convention. The arguments form one row of words without padding. The
// first eight go in r0 to r7 and the others on the stack, so an argument may be
// split between the two. A result has up to four words, in r0 to r3.
//
//===----------------------------------------------------------------------===//

#include "ARCHandlers.h"
#include "ARCISelLowering.h"
#include "ARCMachineFunctionInfo.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace llvm;

constexpr unsigned ArgumentRegs = 8, ResultRegs = 4;

static MCRegister getReg(unsigned Word) { return ARC::R0 + Word; }

/// A word's offset from the stack pointer at the call; negative for a register.
static int64_t getOffset(unsigned Word) {
  return 4 * (int64_t(Word) - ArgumentRegs);
}

static unsigned getWords(ISD::ArgFlagsTy Flags) {
  return Flags.isByVal() ? divideCeil(Flags.getByValSize(), 4) : 1;
}

SDValue ARCTargetLowering::LowerFormalArguments(
    SDValue Chain, CallingConv::ID, bool IsVarArg,
    const SmallVectorImpl<ISD::InputArg> &Ins, const SDLoc &DL,
    SelectionDAG &DAG, SmallVectorImpl<SDValue> &Values) const {
  MachineFunction &MF = DAG.getMachineFunction();
  MachineFrameInfo &Frame = MF.getFrameInfo();
  auto &Info = *MF.getInfo<ARCFunctionInfo>();
  SmallVector<SDValue> Stores{Chain};

  auto Read = [&](unsigned Word) {
    return DAG.getCopyFromReg(
        Chain, DL, MF.addLiveIn(getReg(Word), &ARC::GPRRegClass), MVT::i32);
  };
  // Makes these argument words one object in memory, by storing those that came
  // in registers just below those on the stack.
  auto Home = [&](unsigned First, unsigned Count) {
    int Object = Frame.CreateFixedObject(
        4 * std::max(Count, 1U), getOffset(First), /*IsImmutable=*/false,
        /*isAliased=*/true);
    if (First < ArgumentRegs)
      Info.HomedArgumentSize =
          std::max<unsigned>(Info.HomedArgumentSize, -getOffset(First));
    for (unsigned I = 0; I != Count && First + I < ArgumentRegs; ++I)
      Stores.push_back(DAG.getStore(
          Chain, DL, Read(First + I),
          DAG.getObjectPtrOffset(DL, DAG.getFrameIndex(Object, MVT::i32),
                                 TypeSize::getFixed(4 * I)),
          MachinePointerInfo::getUnknownStack(MF)));
    return Object;
  };

  unsigned Word = 0;
  for (const ISD::InputArg &In : Ins) {
    if (In.Flags.isByVal()) {
      Values.push_back(
          DAG.getFrameIndex(Home(Word, getWords(In.Flags)), MVT::i32));
    } else if (Word < ArgumentRegs) {
      Values.push_back(Read(Word));
    } else {
      int Slot =
          Frame.CreateFixedObject(4, getOffset(Word), /*IsImmutable=*/true);
      Values.push_back(
          DAG.getLoad(MVT::i32, DL, Chain, DAG.getFrameIndex(Slot, MVT::i32),
                      MachinePointerInfo::getFixedStack(MF, Slot)));
    }
    Word += getWords(In.Flags);
  }
  if (IsVarArg && Frame.hasVAStart())
    Info.VarArgsFrameIndex =
        Home(Word, ArgumentRegs - std::min(Word, ArgumentRegs));
  return DAG.getTokenFactor(DL, Stores);
}

SDValue ARCTargetLowering::lowerVAStart(SDValue Op, SelectionDAG &DAG) const {
  int First =
      DAG.getMachineFunction().getInfo<ARCFunctionInfo>()->VarArgsFrameIndex;
  return DAG.getStore(
      Op.getOperand(0), SDLoc(Op), DAG.getFrameIndex(First, MVT::i32),
      Op.getOperand(1),
      MachinePointerInfo(cast<SrcValueSDNode>(Op.getOperand(2))->getValue()));
}

SDValue ARCTargetLowering::lowerCallee(SDValue Callee, const SDLoc &DL,
                                       SelectionDAG &DAG) const {
  SDValue Symbol;
  bool IsFar = Subtarget.longCalls();
  if (const auto *External = dyn_cast<ExternalSymbolSDNode>(Callee)) {
    Symbol = DAG.getTargetExternalSymbol(External->getSymbol(), MVT::i32);
  } else if (const auto *Global = dyn_cast<GlobalAddressSDNode>(Callee)) {
    Symbol = DAG.getTargetGlobalAddress(Global->getGlobal(), DL, MVT::i32);
    // Its address may be 0, out of bl's reach.
    IsFar |= Global->getGlobal()->hasExternalWeakLinkage();
  } else {
    return Callee;
  }
  return IsFar ? DAG.getNode(ARCISD::ADDRESS, DL, MVT::i32, Symbol) : Symbol;
}

/// Copies words without a call, which would disturb the one being set up.
static SDValue copyWords(SDValue Chain, SDValue To, SDValue From,
                         unsigned Count, const SDLoc &DL, SelectionDAG &DAG) {
  constexpr unsigned MostWithoutLoop = 16;
  if (Count > MostWithoutLoop)
    return DAG.getNode(ARCISD::COPY_WORDS, DL, MVT::Other, Chain, To, From,
                       DAG.getConstant(Count, DL, MVT::i32));
  return DAG.getMemcpy(
      Chain, DL, To, From, DAG.getConstant(4 * Count, DL, MVT::i32), Align(4),
      /*isVol=*/false, /*AlwaysInline=*/true, nullptr, std::nullopt,
      MachinePointerInfo(), MachinePointerInfo());
}

SDValue ARCTargetLowering::LowerCall(CallLoweringInfo &CLI,
                                     SmallVectorImpl<SDValue> &Results) const {
  SelectionDAG &DAG = CLI.DAG;
  MachineFunction &MF = DAG.getMachineFunction();
  const SDLoc &DL = CLI.DL;
  SDValue Chain = CLI.Chain;

  unsigned Words = 0;
  for (const ISD::OutputArg &Out : CLI.Outs)
    Words += getWords(Out.Flags);
  unsigned StackSize = std::max<int64_t>(getOffset(Words), 0);
  StringRef NoTailCall =
      ARC::isHandler(MF) ? "an interrupt handler can make no musttail call"
      : StackSize        ? "a musttail call can pass at most eight words"
                         : "";
  if (!NoTailCall.empty() && CLI.CB && CLI.CB->isMustTailCall())
    DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
        MF.getFunction(), NoTailCall, DL.getDebugLoc()));
  CLI.IsTailCall &= NoTailCall.empty();
  if (const Function *Callee = CLI.CB ? CLI.CB->getCalledFunction() : nullptr;
      Callee && Callee->hasFnAttribute("interrupt") && !Callee->doesNotReturn())
    DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
        MF.getFunction(),
        "the interrupt handler '" + Callee->getName() +
            "' returns by rtie, so it cannot be called",
        DL.getDebugLoc()));
  if (!CLI.IsTailCall)
    Chain = DAG.getCALLSEQ_START(Chain, StackSize, 0, DL);

  auto Plus = [&](SDValue Base, int64_t Offset) {
    return DAG.getMemBasePlusOffset(Base, TypeSize::getFixed(Offset), DL);
  };
  auto Slot = [&](unsigned Word) {
    return Plus(DAG.getCopyFromReg(Chain, DL, ARC::SP, MVT::i32),
                getOffset(Word));
  };
  SmallVector<SDValue> InRegs, Accesses{Chain};
  unsigned Word = 0;
  for (auto [Out, Value] : zip(CLI.Outs, CLI.OutVals)) {
    unsigned Count = getWords(Out.Flags), I = 0;
    if (Out.Flags.isByVal()) {
      for (; I != Count && Word + I < ArgumentRegs; ++I) {
        InRegs.push_back(DAG.getLoad(MVT::i32, DL, Chain, Plus(Value, 4 * I),
                                     MachinePointerInfo()));
        Accesses.push_back(InRegs.back().getValue(1));
      }
      if (I != Count)
        Accesses.push_back(copyWords(Chain, Slot(Word + I), Plus(Value, 4 * I),
                                     Count - I, DL, DAG));
    } else if (Word < ArgumentRegs) {
      InRegs.push_back(Value);
    } else {
      Accesses.push_back(
          DAG.getStore(Chain, DL, Value, Slot(Word),
                       MachinePointerInfo::getStack(MF, getOffset(Word))));
    }
    Word += Count;
  }
  Chain = DAG.getTokenFactor(DL, Accesses);

  SDValue Glue;
  SmallVector<SDValue> Operands{SDValue(), lowerCallee(CLI.Callee, DL, DAG)};
  for (auto [I, Value] : enumerate(InRegs)) {
    Chain = DAG.getCopyToReg(Chain, DL, getReg(I), Value, Glue);
    Glue = Chain.getValue(1);
    Operands.push_back(DAG.getRegister(getReg(I), MVT::i32));
  }
  Operands.front() = Chain;
  if (!CLI.IsTailCall)
    Operands.push_back(DAG.getRegisterMask(
        Subtarget.getRegisterInfo()->getCallPreservedMask(MF, CLI.CallConv)));
  if (Glue)
    Operands.push_back(Glue);

  if (CLI.IsTailCall) {
    MF.getFrameInfo().setHasTailCall();
    return DAG.getNode(ARCISD::TAIL, DL, MVT::Other, Operands);
  }
  Chain = DAG.getNode(ARCISD::CALL, DL, {MVT::Other, MVT::Glue}, Operands);
  DAG.addNoMergeSiteInfo(Chain.getNode(), CLI.NoMerge);
  Chain = DAG.getCALLSEQ_END(Chain, StackSize, 0, Chain.getValue(1), DL);
  Glue = Chain.getValue(1);

  for (unsigned I = 0; I != CLI.Ins.size(); ++I) {
    Results.push_back(DAG.getCopyFromReg(Chain, DL, getReg(I), MVT::i32, Glue));
    Chain = Results.back().getValue(1);
    Glue = Results.back().getValue(2);
  }
  return Chain;
}

bool ARCTargetLowering::CanLowerReturn(
    CallingConv::ID, MachineFunction &, bool,
    const SmallVectorImpl<ISD::OutputArg> &Outs, LLVMContext &) const {
  return Outs.size() <= ResultRegs;
}

SDValue ARCTargetLowering::LowerReturn(SDValue Chain, CallingConv::ID, bool,
                                       const SmallVectorImpl<ISD::OutputArg> &,
                                       const SmallVectorImpl<SDValue> &Values,
                                       const SDLoc &DL,
                                       SelectionDAG &DAG) const {
  if (const MachineFunction &MF = DAG.getMachineFunction();
      ARC::isHandler(MF)) {
    if (!Values.empty())
      DAG.getContext()->diagnose(DiagnosticInfoUnsupported(
          MF.getFunction(), "an interrupt handler can have no result",
          DL.getDebugLoc()));
    return DAG.getNode(ARCISD::RTIE, DL, MVT::Other, Chain);
  }

  SDValue Glue;
  SmallVector<SDValue> Operands{SDValue()};
  for (auto [I, Value] : enumerate(Values)) {
    Chain = DAG.getCopyToReg(Chain, DL, getReg(I), Value, Glue);
    Glue = Chain.getValue(1);
    Operands.push_back(DAG.getRegister(getReg(I), MVT::i32));
  }
  Operands.front() = Chain;
  if (Glue)
    Operands.push_back(Glue);
  return DAG.getNode(ARCISD::RET, DL, MVT::Other, Operands);
}
