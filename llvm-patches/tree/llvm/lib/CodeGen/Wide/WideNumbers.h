//===-- WideNumbers.h - Where an integer is held ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A Number is an integer of the running program, with its bounds. It has no
// width: nothing wraps unless it is told to. It lies in words, in the CRF or in
// memory, and a NumberBuilder reads any of those as any other.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDENUMBERS_H
#define LLVM_LIB_CODEGEN_WIDE_WIDENUMBERS_H

#include "WideLibrary.h"
#include "WideUnits.h"

namespace llvm::xise::wide {

/// In two's complement. A constant, whose bounds are equal, is held nowhere.
/// Whatever holds any other number is extended with its sign to the end.
struct Number {
  Interval Range;

  /// In registers.
  Limbs Parts;

  /// Or in memory, as a whole number of bytes.
  Value *Address = nullptr;
  Align Alignment;
  unsigned StoredBits = 0;

  Number(const Integer &Constant = 0) : Range(Interval::only(Constant)) {}
  Number(Interval Range, Limbs Parts)
      : Range(std::move(Range)), Parts(std::move(Parts)) {}
  Number(Interval Range, Value *Address, Align Alignment, unsigned StoredBits)
      : Range(std::move(Range)), Address(Address), Alignment(Alignment),
        StoredBits(StoredBits) {}

  unsigned bits() const { return Range.bits(); }
  bool isSigned() const { return Range.isSigned(); }
  bool isConstant() const { return Range.isConstant(); }
  bool isInMemory() const { return Address && !isConstant(); }
  bool isInCRF() const {
    return !Parts.empty() && Parts[0]->getType()->isVectorTy();
  }

  /// The same number, which the caller knows to be in \p Known.
  Number knownAs(const Interval &Known) const {
    Number Result = *this;
    if (!isConstant())
      Result.Range = Known;
    return Result;
  }

  friend hash_code hash_value(const Number &N) {
    return hash_combine(N.Range, N.isInMemory(), N.isInCRF());
  }
};

class NumberBuilder {
public:
  /// It emits code before \p At.
  NumberBuilder(Instruction &At, const Core &C, Library &Routines);

  IRBuilder<> B;
  const Core &C;

  /// Room that is in no block yet: see packTemporaries.
  SmallVector<AllocaInst *> Temporaries;

  /// The names of the reductions that the code uses.
  SmallVector<StringRef> Reductions;

  Unit &words() { return *Words; }
  /// For arithmetic on so many bits.
  Unit &unitFor(unsigned Bits) { return C.usesCRF(Bits) ? *CRF : *Words; }

  /// Of an integer that LLVM handles.
  Number fromValue(Value *V, const Interval &Range);
  Number fromBit(Value *Bit) { return fromValue(Bit, {0, 1}); }
  Value *toValue(const Number &N, Type *Ty);

  /// Any index is allowed, also beyond the number's end.
  Value *getLimb(const Number &N, const Unit &U, unsigned Index);
  Value *getWord(const Number &N, unsigned Index) {
    return getLimb(N, *Words, Index);
  }
  Limbs getLimbs(const Number &N, const Unit &U, unsigned Count,
                 unsigned First = 0);

  /// Loads a number that is in memory.
  Number inRegisters(const Number &N, const Unit &U);

  /// An aligned address at which the low \p Bits bits of \p N can be read.
  Value *getAddress(const Number &N, unsigned Bits);

  /// Writes the bits from \p From up to \p To to their places at \p Address.
  void store(const Number &N, Value *Address, Align Alignment, unsigned From,
             unsigned To);

  /// Room for a number in \p Range, which the caller fills.
  Number allocate(const Interval &Range, unsigned Bits);
  Value *advance(Value *Address, unsigned Bits) {
    return Bits ? B.CreateConstInBoundsGEP1_32(B.getInt8Ty(), Address, Bits / 8)
                : Address;
  }

  using Method = std::function<Number()>;
  /// Emits a method, erases it again, and returns its cost.
  uint64_t tryMethod(const Method &Emit);
  /// Emits the fastest of \p Methods, which it finds by trying each. The choice
  /// is remembered under \p Question, a hash of all that it depends on.
  Number cheapest(hash_code Question, ArrayRef<Method> Methods);

protected:
  Value *getCount(unsigned Count) { return B.getIntN(C.WordBits, Count); }
  StateMask getCRFState() const { return C.HasCRF ? CRFState : 0; }

  /// Calls a routine that takes a result, the \p Operands, and a count of
  /// chunks, and spends about \p WordCycles on each word.
  Value *callOnChunks(StringRef Name, Value *Result, ArrayRef<Value *> Operands,
                      unsigned Bits, unsigned WordCycles, StateMask State = 0,
                      Type *Returned = nullptr);

  Library &Routines;
  std::unique_ptr<Unit> Words, CRF;

private:
  Value *loadWord(const Number &N, unsigned Index);
  Value *getWordOfCRF(const Number &N, unsigned Index);
  Value *getChunk(const Number &N, unsigned Index);
  unsigned storeByLibrary(const Number &N, Value *Address, Align Alignment,
                          unsigned From, unsigned To);
};

} // namespace llvm::xise::wide

#endif
