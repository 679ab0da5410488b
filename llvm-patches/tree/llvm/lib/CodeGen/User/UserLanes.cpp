//===-- UserLanes.cpp - From IR's arithmetic to steps ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The part of the translator that computes one lane of a result. It writes the
// intrinsics out in the few operations that the emulator has.
//
//===----------------------------------------------------------------------===//

#include "UserTranslator.h"

namespace llvm::xise::user {

std::optional<Op> Translator::getDirectOperation(unsigned Opcode) {
  constexpr std::pair<unsigned, Op> Operations[] = {
      {Instruction::Add, Op::Add},          {Instruction::Sub, Op::Sub},
      {Instruction::Mul, Op::Mul},          {Instruction::UDiv, Op::UDiv},
      {Instruction::URem, Op::URem},        {Instruction::SDiv, Op::SDiv},
      {Instruction::SRem, Op::SRem},        {Instruction::Shl, Op::Shl},
      {Instruction::LShr, Op::LShr},        {Instruction::AShr, Op::AShr},
      {Instruction::And, Op::And},          {Instruction::Or, Op::Or},
      {Instruction::Xor, Op::Xor},          {Instruction::Select, Op::Select},
      {Instruction::Trunc, Op::Move},       {Instruction::ZExt, Op::Move},
      {Instruction::SExt, Op::Extend},      {Instruction::PtrToInt, Op::Move},
      {Instruction::IntToPtr, Op::Move},    {Instruction::FAdd, Op::FAdd},
      {Instruction::FSub, Op::FSub},        {Instruction::FMul, Op::FMul},
      {Instruction::FDiv, Op::FDiv},        {Instruction::FPExt, Op::FConvert},
      {Instruction::FPTrunc, Op::FConvert}, {Instruction::FPToSI, Op::FToS},
      {Instruction::FPToUI, Op::FToU},      {Instruction::SIToFP, Op::SToF},
      {Instruction::UIToFP, Op::UToF}};
  for (auto [Known, Operation] : Operations)
    if (Known == Opcode)
      return Operation;
  return std::nullopt;
}

Translator::Slot Translator::compare(CmpInst::Predicate Predicate, Slot A,
                                     Slot B) {
  switch (Predicate) {
  case CmpInst::ICMP_EQ:
    return test(Op::Eq, A, B);
  case CmpInst::ICMP_ULT:
    return test(Op::ULT, A, B);
  case CmpInst::ICMP_SLT:
    return test(Op::SLT, A, B);
  case CmpInst::ICMP_UGT:
  case CmpInst::ICMP_SGT:
    return compare(CmpInst::getSwappedPredicate(Predicate), B, A);
  default:
    break;
  }
  if (CmpInst::isIntPredicate(Predicate) || Predicate & CmpInst::FCMP_UNO)
    return invert(compare(CmpInst::getInversePredicate(Predicate), A, B));

  // An ordered predicate has a bit for each outcome in which it holds.
  Slot Holds = constant(APInt(1, 0));
  if (Predicate & CmpInst::FCMP_OEQ)
    Holds = combine(Op::Or, Holds, test(Op::FEq, A, B));
  if (Predicate & CmpInst::FCMP_OLT)
    Holds = combine(Op::Or, Holds, test(Op::FLT, A, B));
  if (Predicate & CmpInst::FCMP_OGT)
    Holds = combine(Op::Or, Holds, test(Op::FLT, B, A));
  return Holds;
}

/// An operation that saturates, or that also tells whether it overflows.
Translator::Slot Translator::translateChecked(const BinaryOpIntrinsic &Call,
                                              ArrayRef<Slot> In) {
  unsigned Width = widthOf(In[0]), Wide = 2 * Width + 1;
  std::optional<Op> Operation = getDirectOperation(Call.getBinaryOp());
  if (!Operation ||
      (Call.getType()->isStructTy() && Call.getLHS()->getType()->isVectorTy()))
    return fail(widthOf(Call.getType()));
  bool IsSigned = Call.isSigned();
  Slot Exact =
      emit(*Operation, Wide,
           {resize(In[0], Wide, IsSigned), resize(In[1], Wide, IsSigned)});
  Slot Result = resize(Exact, Width);
  Slot Fits = test(Op::Eq, resize(Result, Wide, IsSigned), Exact);
  if (isa<WithOverflowInst>(Call)) {
    Slot Pair = resize(Result, widthOf(Call.getType()));
    Slot Offset =
        number(Pair, Layout.getTypeAllocSizeInBits(Call.getLHS()->getType()));
    return insert(Pair, Offset, invert(Fits));
  }
  Slot Least = IsSigned ? signBit(Result) : number(Result, 0);
  Slot IsNegative = test(Op::SLT, Exact, number(Exact, 0));
  return choose(Fits, Result, choose(IsNegative, Least, invert(Least)));
}

Translator::Slot Translator::translateIntrinsic(const IntrinsicInst &Call,
                                                ArrayRef<Slot> In) {
  unsigned Width = widthOf(Call.getType()->getScalarType());
  if (In.empty())
    return fail(Width);
  if (const auto *Checked = dyn_cast<BinaryOpIntrinsic>(&Call))
    return translateChecked(*Checked, In);
  Slot A = In.front(), B = In.back();
  if (const auto *Extreme = dyn_cast<MinMaxIntrinsic>(&Call))
    return choose(compare(Extreme->getPredicate(), A, B), A, B);

  switch (Intrinsic::ID ID = Call.getIntrinsicID()) {
  case Intrinsic::fshl:
  case Intrinsic::fshr: {
    Slot Count = isPowerOf2_32(Width)
                     ? combine(Op::And, B, number(B, Width - 1))
                     : combine(Op::URem, B, number(B, Width));
    Slot Rest = combine(Op::Sub, number(B, Width), Count);
    if (ID == Intrinsic::fshr)
      std::swap(Count, Rest);
    return emit(Op::Or, Width,
                {combine(Op::Shl, A, Count), combine(Op::LShr, In[1], Rest)});
  }
  case Intrinsic::bswap:
    return emit(Op::SwapBytes, Width, A);
  case Intrinsic::bitreverse:
    return emit(Op::Reverse, Width, A);
  case Intrinsic::ctpop:
    return emit(Op::PopCount, Width, A);
  case Intrinsic::ctlz:
    return emit(Op::CountLeadingZeros, Width, A);
  case Intrinsic::cttz:
    return emit(Op::CountLeadingZeros, Width, emit(Op::Reverse, Width, A));
  case Intrinsic::abs: {
    Slot IsNegative = test(Op::SLT, A, number(A, 0));
    return choose(IsNegative, combine(Op::Sub, number(A, 0), A), A);
  }
  case Intrinsic::ucmp:
  case Intrinsic::scmp: {
    Op Less = ID == Intrinsic::ucmp ? Op::ULT : Op::SLT;
    return emit(
        Op::Sub, Width,
        {resize(test(Less, B, A), Width), resize(test(Less, A, B), Width)});
  }
  case Intrinsic::ptrmask:
    return combine(Op::And, A, B);
  case Intrinsic::fabs:
    return combine(Op::And, A, invert(signBit(A)));
  case Intrinsic::copysign:
    return emit(Op::Or, Width,
                {combine(Op::And, A, invert(signBit(A))),
                 combine(Op::And, B, signBit(B))});
  case Intrinsic::fmuladd:
    return combine(Op::FAdd, combine(Op::FMul, A, In[1]), B);
  case Intrinsic::sqrt:
    return emit(Op::FSqrt, Width, A);
  case Intrinsic::minnum:
  case Intrinsic::maxnum: {
    Slot Loses = compare(
        ID == Intrinsic::minnum ? CmpInst::FCMP_OGT : CmpInst::FCMP_OLT, A, B);
    return choose(test(Op::FEq, A, A), choose(Loses, B, A), B);
  }
  default:
    return fail(Width);
  }
}

Translator::Slot Translator::translateLane(const Instruction &I,
                                           ArrayRef<Slot> In) {
  unsigned Width = widthOf(I.getType()->getScalarType());
  if (std::optional<Op> Operation = getDirectOperation(I.getOpcode())) {
    Failed |= *Operation == Op::FConvert && Width < 32;
    return emit(*Operation, Width, In);
  }
  if (const auto *Comparison = dyn_cast<CmpInst>(&I))
    return compare(Comparison->getPredicate(), In[0], In[1]);
  if (I.getOpcode() == Instruction::FNeg)
    return combine(Op::Xor, In[0], signBit(In[0]));
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return translateIntrinsic(*Call, In);
  return fail(Width);
}

} // namespace llvm::xise::user
