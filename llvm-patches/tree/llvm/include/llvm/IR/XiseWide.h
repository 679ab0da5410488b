//===-- XiseWide.h - Which integers are wide --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The pass `wide`, in lib/CodeGen/Wide, lowers wide integers. This says which
// those are, so that the optimiser leaves them in the form that it does best.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_IR_XISEWIDE_H
#define LLVM_IR_XISEWIDE_H

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/XiseBranchFree.h"

namespace llvm::xise {

/// The most bits of a _BitInt.
constexpr unsigned MaxWideBits = 8192;

/// The back end runs the pass only on functions with this attribute, which the
/// driver gives to all.
constexpr StringLiteral WideAttribute = "xise-wide";

/// Of the functions that the pass calls.
constexpr StringLiteral WideRoutinePrefix = "__xise_wide_";

/// The name under which remarks on wide integers appear.
constexpr const char *WideRemarks = "wide";

/// Up to 128 bits, code without the rule is the stock compiler's.
inline bool isWide(const Type &Ty, const Function &F) {
  return Ty.isIntegerTy() &&
         Ty.getIntegerBitWidth() >
             (isBranchFree(F) ? 2 * F.getDataLayout().getPointerSizeInBits()
                              : 128);
}

inline bool willBeLowered(const Type &Ty, const Function &F) {
  return isWide(Ty, F) && F.hasFnAttribute(WideAttribute);
}

/// A wide argument is best passed by its address.
inline bool mayPassAsValues(ArrayRef<Type *> Types, const Function &Callee) {
  return none_of(Types, [&](Type *Ty) { return willBeLowered(*Ty, Callee); });
}

} // namespace llvm::xise

#endif
