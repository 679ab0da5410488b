//===-- WideDivision.cpp - Long division ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The calls of the library's two divisions, which go by digits of 32 bits.
//
//===----------------------------------------------------------------------===//

#include "WideArithmetic.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

std::pair<Number, Number> Arithmetic::divideByVariable(const Number &X,
                                                       const Number &Y) {
  unsigned XBits = C.storedBits(X.bits()), YBits = C.storedBits(Y.bits());
  Number Quotient = allocate({0, X.Range.Max}, XBits);
  Number Remainder = allocate({0, std::min(X.Range.Max, Y.Range.Max)}, YBits);
  Number Scratch = allocate({}, XBits + ChunkBits + YBits + ChunkBits);
  Routines.call(B, "divide", B.getVoidTy(),
                {Quotient.Address, Remainder.Address, getAddress(X, XBits),
                 getCount(XBits / 32), getAddress(Y, YBits),
                 getCount(YBits / 32), Scratch.Address},
                XBits / 32 * (YBits / 32 * 10 + 40));
  return {Quotient, Remainder};
}

Number Arithmetic::divideByWord(const Number &X, const Integer &Divisor) {
  unsigned Bits = C.storedBits(X.bits()), Shift = 32 - Divisor.bits();
  Integer Normalised = Divisor << Shift;
  Integer Reciprocal = (Integer::power(64) - 1) / Normalised;
  auto Digit = [&](const Integer &V) {
    return B.getInt(V.slice(0, 32).zext(C.WordBits));
  };
  Number Quotient = allocate({0, X.Range.Max / Divisor}, Bits);
  Routines.call(B, "divide_by_digit", B.getVoidTy(),
                {Quotient.Address, getAddress(X, Bits), getCount(Bits / 32),
                 Digit(Normalised), Digit(Reciprocal), getCount(Shift)},
                Bits / 32 * (C.HasMultiplier ? 32 : 450), 0, Overlap::Exact);
  return Quotient;
}
