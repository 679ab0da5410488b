//===-- WideUnits.h - Arithmetic on limbs -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A limb is a word, or a register of the CRF. A Unit emits the few operations
// on limbs of which all wide arithmetic is made. A limb that is the constant 0
// costs nothing, so sparse operands need no code of their own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEUNITS_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEUNITS_H

#include "WideCore.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::xise::wide {

class Library;

/// The lowest first.
using Limbs = SmallVector<Value *, 8>;

inline bool isZero(const Value *Limb) {
  return isa<Constant>(Limb) && cast<Constant>(Limb)->isNullValue();
}

/// A limb, and the most bits that it has.
struct Factor {
  Value *Limb;
  unsigned Bits;
};

class Unit {
public:
  Unit(IRBuilderBase &B, Type *Ty)
      : Bits(Ty->getPrimitiveSizeInBits()), Ty(Ty), B(B) {}
  virtual ~Unit() = default;

  const unsigned Bits;
  Type *const Ty;

  Value *zero() const { return Constant::getNullValue(Ty); }
  virtual Value *constant(const APInt &Pattern) const = 0;
  virtual Value *select(Value *Condition, Value *X, Value *Y) = 0;

  /// Adds \p Other and a carry to \p Sum, or subtracts both. A carry is an i1,
  /// and null if it is known to be 0. Returns the carry out.
  Value *chain(MutableArrayRef<Value *> Sum, ArrayRef<Value *> Other,
               bool Subtracts, Value *Carry = nullptr);

  /// The low and the high limb of a product, right in \p Needed bits.
  std::pair<Value *, Value *> multiply(Factor X, Factor Y, unsigned Needed);

  /// Adds Row * Y + Extra to \p Sum, which stays right in \p Needed bits. What
  /// does not fit into it is lost.
  virtual void addRow(MutableArrayRef<Value *> Sum, ArrayRef<Factor> Row,
                      Factor Y, Value *Extra, unsigned Needed);

protected:
  /// One limb of a chain. It updates \p Carry.
  virtual Value *step(Value *X, Value *Y, bool Subtracts, Value *&Carry) = 0;
  virtual std::pair<Value *, Value *> multiplyFully(Value *X, Value *Y,
                                                    unsigned Needed) = 0;
  virtual Value *getLowestBit(Value *Limb) = 0;

  IRBuilderBase &B;
};

/// The core's own registers.
std::unique_ptr<Unit> createWordUnit(IRBuilderBase &B, const Core &C,
                                     Library &Routines);
std::unique_ptr<Unit> createCRFUnit(IRBuilderBase &B, const Core &C);

/// The sum of the rows \p Added less those of \p Subtracted, all of one length.
/// Without a carry flag this takes three instructions a word, and a chain five.
Limbs sumColumns(IRBuilderBase &B, ArrayRef<Limbs> Added,
                 ArrayRef<Limbs> Subtracted);

} // namespace llvm::xise::wide

#endif
