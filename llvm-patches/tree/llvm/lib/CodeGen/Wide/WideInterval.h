//===-- WideInterval.h - Integers and their bounds --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Integers without a width, and intervals of them. The bounds of a value decide
// how many limbs it gets, and which reduction is enough for it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEINTERVAL_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEINTERVAL_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/Hashing.h"

namespace llvm::xise::wide {

class Integer {
public:
  Integer(int64_t V = 0) : Value(64, V, /*isSigned=*/true) {}

  static Integer fromSigned(const APInt &V) {
    Integer Result;
    Result.Value = V.sextOrTrunc(alignTo(V.getSignificantBits(), 64));
    return Result;
  }
  static Integer fromUnsigned(const APInt &V) {
    return fromSigned(V.zext(V.getBitWidth() + 1));
  }
  static Integer power(unsigned Exponent) { return Integer(1) << Exponent; }

  /// Not counting the sign.
  unsigned bits() const { return Value.getSignificantBits() - 1; }
  bool isPowerOf2() const { return Value.isPowerOf2() && !Value.isNegative(); }
  bool isOdd() const { return Value[0]; }
  Integer abs() const { return Value.isNegative() ? -*this : *this; }
  const APInt &asSigned() const { return Value; }
  /// Of its two's complement.
  APInt slice(unsigned From, unsigned Bits) const {
    return (*this >> From).Value.sextOrTrunc(Bits);
  }

  friend Integer operator+(const Integer &A, const Integer &B) {
    unsigned Width = commonWidth(A, B) + 1;
    return fromSigned(A.Value.sext(Width) + B.Value.sext(Width));
  }
  friend Integer operator*(const Integer &A, const Integer &B) {
    unsigned Width = A.Value.getBitWidth() + B.Value.getBitWidth();
    return fromSigned(A.Value.sext(Width) * B.Value.sext(Width));
  }
  /// Rounds down, as % and >> do.
  friend Integer operator/(const Integer &A, const Integer &B) {
    unsigned Width = commonWidth(A, B) + 1;
    return fromSigned(APIntOps::RoundingSDiv(
        A.Value.sext(Width), B.Value.sext(Width), APInt::Rounding::DOWN));
  }
  friend Integer operator%(const Integer &A, const Integer &B) {
    return A - A / B * B;
  }
  Integer operator-() const {
    return fromSigned(-Value.sext(Value.getBitWidth() + 1));
  }
  friend Integer operator-(const Integer &A, const Integer &B) {
    return A + -B;
  }
  Integer operator<<(unsigned Bits) const {
    return fromSigned(Value.sext(Value.getBitWidth() + Bits) << Bits);
  }
  Integer operator>>(unsigned Bits) const {
    return fromSigned(Value.ashr(std::min(Bits, Value.getBitWidth() - 1)));
  }

  friend bool operator<(const Integer &A, const Integer &B) {
    unsigned Width = commonWidth(A, B);
    return A.Value.sext(Width).slt(B.Value.sext(Width));
  }
  friend bool operator==(const Integer &A, const Integer &B) {
    return A.Value.getBitWidth() == B.Value.getBitWidth() && A.Value == B.Value;
  }
  friend bool operator!=(const Integer &A, const Integer &B) {
    return !(A == B);
  }
  friend bool operator>(const Integer &A, const Integer &B) { return B < A; }
  friend bool operator<=(const Integer &A, const Integer &B) {
    return !(B < A);
  }
  friend bool operator>=(const Integer &A, const Integer &B) {
    return !(A < B);
  }
  friend hash_code hash_value(const Integer &A) { return hash_value(A.Value); }

private:
  static unsigned commonWidth(const Integer &A, const Integer &B) {
    return std::max(A.Value.getBitWidth(), B.Value.getBitWidth());
  }

  /// Signed, and of the fewest 64-bit words.
  APInt Value;
};

/// Both ends are included.
struct Interval {
  Integer Min, Max;

  static Interval only(const Integer &V) { return {V, V}; }
  static Interval ofBits(unsigned Bits, bool IsSigned = false) {
    Integer End = Integer::power(Bits - IsSigned);
    return {IsSigned ? -End : 0, End - 1};
  }

  bool isSigned() const { return Min < 0; }
  bool isConstant() const { return Min == Max; }
  /// Counting the sign, if it has one.
  unsigned bits() const {
    return std::max(Min.bits(), Max.bits()) + isSigned();
  }
  bool contains(const Interval &Other) const {
    return Min <= Other.Min && Other.Max <= Max;
  }
  Interval join(const Interval &Other) const {
    return {std::min(Min, Other.Min), std::max(Max, Other.Max)};
  }
  Interval abs() const {
    return isSigned() ? Interval{0, std::max(-Min, Max)} : *this;
  }

  /// Of the values after a conversion to that type.
  Interval wrapped(unsigned Bits, bool IsSigned = false) const {
    Interval All = ofBits(Bits, IsSigned);
    Integer Excess = (Min - All.Min) >> Bits << Bits;
    Interval Moved{Min - Excess, Max - Excess};
    return All.contains(Moved) ? Moved : All;
  }
  /// Of the values of which only so many bits are computed.
  Interval truncated(unsigned Bits) const {
    return bits() <= Bits ? *this : ofBits(Bits);
  }

  Interval operator-() const { return {-Max, -Min}; }
  Interval operator+(const Interval &Other) const {
    return {Min + Other.Min, Max + Other.Max};
  }
  Interval operator*(const Interval &Other) const {
    if (!isSigned() && !Other.isSigned())
      return {Min * Other.Min, Max * Other.Max};
    auto [Least, Most] = std::minmax(
        {Min * Other.Min, Min * Other.Max, Max * Other.Min, Max * Other.Max});
    return {Least, Most};
  }
  Interval operator<<(unsigned Bits) const {
    return {Min << Bits, Max << Bits};
  }
  Interval operator>>(unsigned Bits) const {
    return {Min >> Bits, Max >> Bits};
  }
  /// Also for ^.
  Interval operator|(const Interval &Other) const {
    Interval Both = join(Other);
    return ofBits(Both.bits(), Both.isSigned());
  }
  Interval operator&(const Interval &Other) const {
    if (isSigned())
      return Other.isSigned() ? *this | Other : Interval{0, Other.Max};
    return {0, Other.isSigned() ? Max : std::min(Max, Other.Max)};
  }

  bool operator==(const Interval &Other) const {
    return Min == Other.Min && Max == Other.Max;
  }
  friend hash_code hash_value(const Interval &A) {
    return hash_combine(A.Min, A.Max);
  }
};

} // namespace llvm::xise::wide

#endif
