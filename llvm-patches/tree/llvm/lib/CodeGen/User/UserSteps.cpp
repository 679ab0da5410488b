//===-- UserSteps.cpp - The code of a body --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes and reads a body, and computes its operations on integers.
//
//===----------------------------------------------------------------------===//

#include "UserSteps.h"
#include "llvm/BinaryFormat/XiseUser.h"

namespace llvm::xise::user {

std::string toBytes(const APInt &Value) {
  unsigned Size = divideCeil(Value.getBitWidth(), 8);
  APInt Whole = Value.zext(8 * Size);
  std::string Bytes;
  for (unsigned I = 0; I != Size; ++I)
    Bytes += char(Whole.extractBitsAsZExtValue(8, 8 * I));
  return Bytes;
}

APInt fromBytes(StringRef Bytes, unsigned Width) {
  APInt Whole(alignTo(Width, 8), 0);
  for (auto [I, Byte] : enumerate(Bytes.take_front(Whole.getBitWidth() / 8)))
    Whole.insertBits(uint8_t(Byte), 8 * I, 8);
  return Whole.trunc(Width);
}

std::string Body::encode() const {
  Writer Out;
  Out.list(Tables, [&](StringRef Table) { Out.bytes(Table); });
  Out.list(Routines, [&](const Routine &R) {
    Out.number(R.Parameters);
    Out.list(R.Values, [&](const APInt &Value) {
      Out.number(Value.getBitWidth());
      Out.bytes(StringRef(toBytes(Value)).rtrim('\0'));
    });
    Out.list(R.Steps, [&](const Step &S) {
      Out.number(unsigned(S.Operation));
      Out.list(S.Operands, [&](unsigned Operand) { Out.number(Operand); });
    });
  });
  return Out.Data;
}

Body Body::decode(StringRef Data) {
  Reader In(Data);
  Body New;
  In.list([&] { New.Tables.push_back(In.bytes()); });
  In.list([&] {
    Routine &R = New.Routines.emplace_back();
    R.Parameters = In.number();
    In.list([&] {
      unsigned Width = In.number();
      R.Values.push_back(fromBytes(In.bytes(), Width));
    });
    In.list([&] {
      R.Steps.push_back({Op(In.number()), {}});
      In.list([&] { R.Steps.back().Operands.push_back(In.number()); });
    });
  });
  return In.finish() ? New : Body();
}

std::optional<std::pair<StringRef, uint32_t>>
Body::findTable(const APInt &Address) const {
  if (Address.getBitWidth() != 32 || Address.ult(FirstObject))
    return std::nullopt;
  uint32_t Distance = Address.getZExtValue() - FirstObject;
  unsigned Index = Distance / ObjectStride, Offset = Distance % ObjectStride;
  if (Index >= Tables.size() || Offset >= Tables[Index].size())
    return std::nullopt;
  return std::pair(Tables[Index], Offset);
}

bool canCompute(Op Operation, ArrayRef<APInt> Sources) {
  return Operation < Op::Load &&
         !(Operation >= Op::UDiv && Operation <= Op::SRem &&
           Sources.back().isZero());
}

APInt compute(Op Operation, unsigned Width, ArrayRef<APInt> Sources) {
  const APInt &A = Sources.front(), &B = Sources.back();
  switch (Operation) {
  case Op::Move:
    return A.zextOrTrunc(Width);
  case Op::Extend:
    return A.sext(Width);
  case Op::Add:
    return A + B;
  case Op::Sub:
    return A - B;
  case Op::Mul:
    return A * B;
  case Op::UDiv:
    return A.udiv(B);
  case Op::URem:
    return A.urem(B);
  case Op::SDiv:
    return A.sdiv(B);
  case Op::SRem:
    return A.srem(B);
  case Op::Shl:
    return A.shl(B);
  case Op::LShr:
    return A.lshr(B);
  case Op::AShr:
    return A.ashr(B);
  case Op::And:
    return A & B;
  case Op::Or:
    return A | B;
  case Op::Xor:
    return A ^ B;
  case Op::Eq:
    return APInt(1, A == B);
  case Op::ULT:
    return APInt(1, A.ult(B));
  case Op::SLT:
    return APInt(1, A.slt(B));
  case Op::Select:
    return A.isOne() ? Sources[1] : B;
  case Op::PopCount:
    return APInt(Width, A.popcount());
  case Op::CountLeadingZeros:
    return APInt(Width, A.countl_zero());
  case Op::Reverse:
    return A.reverseBits();
  case Op::SwapBytes:
    return A.byteSwap();
  default:
    llvm_unreachable("not an operation on integers");
  }
}

} // namespace llvm::xise::user
