//===-- XiseSignedDigits.h - A constant as few powers -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The non-adjacent form of a constant, by which a product with it is the fewest
// shifts and additions.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_IR_XISESIGNEDDIGITS_H
#define LLVM_IR_XISESIGNEDDIGITS_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm::xise {

/// 2^Position, or its negative.
struct SignedDigit {
  unsigned Position;
  bool IsNegative;
};

/// The digits whose sum is the signed \p Constant, the highest first.
inline SmallVector<SignedDigit> getSignedDigits(const APInt &Constant) {
  APInt Single = Constant.sext(Constant.getBitWidth() + 2);
  APInt Triple = Single * 3;
  SmallVector<SignedDigit> Digits;
  for (unsigned Bit = Single.getBitWidth() - 1; Bit != 0; --Bit)
    if (Single[Bit] != Triple[Bit])
      Digits.push_back({Bit - 1, Single[Bit]});
  return Digits;
}

} // namespace llvm::xise

#endif
