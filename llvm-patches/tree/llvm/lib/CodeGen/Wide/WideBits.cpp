//===-- WideBits.cpp - Conversions, shifts and logic ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The CRF has no logic, and shifts by one bit only. So logic takes place in the
// core's words. A shift moves whole words through memory, and the remaining
// bits by single steps or in the core.
//
// A shift by a variable makes one choice for each bit of the count that stands
// for whole words. So no address depends on the count.
//
//===----------------------------------------------------------------------===//

#include "WideArithmetic.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

Number Arithmetic::wrap(const Number &X, unsigned Bits, bool IsSigned) {
  if (Interval::ofBits(Bits, IsSigned).contains(X.Range))
    return X;
  Interval Range = X.Range.wrapped(Bits, IsSigned);
  if (Range.isConstant())
    return Range.Min;
  if (X.isInMemory() && Bits <= X.StoredBits &&
      (Bits % C.WordBits == 0 || Bits == X.StoredBits))
    return {Range, X.Address, X.Alignment, Bits};

  unsigned Whole = Bits / C.WordBits, Rest = Bits % C.WordBits;
  auto GetTop = [&] {
    Value *Word = getWord(X, Whole);
    return IsSigned ? B.CreateAShr(B.CreateShl(Word, C.WordBits - Rest),
                                   C.WordBits - Rest)
                    : B.CreateAnd(Word, APInt::getLowBitsSet(C.WordBits, Rest));
  };
  if (C.isLarge(Bits)) {
    Number Result = allocate(Range, C.storedBits(Bits));
    unsigned Body = alignDown(Bits - 1, C.WordBits);
    store(X, Result.Address, Result.Alignment, 0, Body);
    storeTop(Result, Body,
             {Interval::ofBits(Bits - Body, IsSigned),
              {Rest ? GetTop() : getWord(X, Whole - 1)}});
    return Result;
  }
  if (!C.usesCRF(Bits) || !(X.isInCRF() || X.isInMemory())) {
    Limbs Result = getLimbs(X, *Words, Whole);
    if (Rest)
      Result.push_back(GetTop());
    return {Range, Result};
  }

  Limbs Result = getLimbs(X, *CRF, Bits / ChunkBits);
  if (unsigned Kept = Bits % ChunkBits) {
    // The last limb is made anew, or changed, whichever takes fewer moves.
    unsigned First = Bits / ChunkBits * CRFLanes, Lanes = divideCeil(Kept, 32);
    Limbs Top = getLimbs(X, *Words, Whole - First, First);
    if (Rest)
      Top.push_back(GetTop());
    Number Last(Interval::ofBits(Kept, IsSigned), Top);
    Value *Limb =
        getLimb(Lanes > 1 ? X : Last, *CRF, Lanes > 1 ? Result.size() : 0);
    for (unsigned Lane = Whole - First; Lanes > 1 && Lane != CRFLanes; ++Lane)
      if (IsSigned || X.isSigned() || (First + Lane) * 32 < X.bits())
        Limb = B.CreateInsertElement(Limb, getWord(Last, Lane), Lane);
    Result.push_back(Limb);
  }
  return {Range, Result};
}

Number Arithmetic::within(const Number &X, const Interval &Range,
                          unsigned Bits) {
  if (Range.contains(X.Range))
    return X;
  if (Range.isConstant())
    return Range.Min;
  return wrap(X, Bits, Range.isSigned()).knownAs(Range);
}

//===----------------------------------------------------------------------===//
// Shifts by a constant. A negative count shifts to the right.
//===----------------------------------------------------------------------===//

Number Arithmetic::shiftWords(const Number &X, int Left,
                              const Interval &Range) {
  int First = divideFloorSigned(-Left, int(C.WordBits));
  unsigned Down = -Left - First * C.WordBits;
  unsigned Count = divideCeil(Range.bits(), C.WordBits) + (Down != 0);
  unsigned Zeros = std::clamp<int>(-First, 0, Count);
  Limbs Source(Zeros, Words->zero());
  Source.append(getLimbs(X, *Words, Count - Zeros, std::max(First, 0)));
  if (!Down)
    return {Range, Source};

  Limbs Result;
  for (auto [Low, High] : zip(Source, drop_begin(Source))) {
    Value *Lower = B.CreateLShr(Low, Down);
    Value *Upper = B.CreateShl(High, C.WordBits - Down);
    Result.push_back(isZero(Lower) ? Upper : B.CreateOr(Lower, Upper));
  }
  return {Range, Result};
}

Number Arithmetic::shiftInMemory(const Number &X, int Left,
                                 const Interval &Range) {
  unsigned Total = C.storedBits(Range.bits());
  if (Left < 0 && -Left % C.WordBits == 0) {
    unsigned End = Total - Left;
    return {Range, advance(getAddress(X, End), -Left), C.wordAlignment(),
            Total};
  }

  Number Result = allocate(Range, Total);
  // From bit At on, the result is Source shifted right by less than a word.
  unsigned At =
      std::min<unsigned>(alignTo(std::max(Left, 0), C.WordBits), Total);
  unsigned Down = At - Left;
  if (At) {
    unsigned Zeros = alignDown(Left, C.WordBits);
    store(Integer(0), Result.Address, Result.Alignment, 0,
          std::min(Zeros, Total));
    if (Zeros < At)
      store(shiftWords(X, Left - Zeros, Interval::ofBits(C.WordBits)),
            advance(Result.Address, Zeros), C.wordAlignment(), 0, C.WordBits);
  }
  if (At == Total)
    return Result;
  if (Down == 0) {
    storeTop(Result, At, X);
    return Result;
  }
  Number Source = shiftRight(X, alignDown(Down, C.WordBits));
  unsigned Body =
      std::min<unsigned>(Total - At, alignTo(Source.bits(), C.WordBits));
  Routines.call(B, "shift", B.getVoidTy(),
                {advance(Result.Address, At), getAddress(Source, Body),
                 getWord(Source, Body / C.WordBits),
                 getCount(Down % C.WordBits), getCount(Body / C.WordBits)},
                Body / C.WordBits * 7);
  if (At + Body != Total)
    storeTop(Result, At + Body, shiftRight(Source, Body));
  return Result;
}

Number Arithmetic::shiftInCRF(const Number &X, int Left,
                              const Interval &Range) {
  unsigned Count = divideCeil(Range.bits(), ChunkBits);
  int Whole = divideFloorSigned(Left + 16, 32) * 32, Steps = Left - Whole;
  if (Steps == 0 && Left % int(ChunkBits) != 0)
    return shiftInMemory(X, Left, Range);
  if (Steps == 0) {
    unsigned Zeros = std::clamp<int>(Left / int(ChunkBits), 0, Count);
    Limbs Result(Zeros, CRF->zero());
    Result.append(
        getLimbs(X, *CRF, Count - Zeros, std::max(-Left, 0) / ChunkBits));
    return {Range, Result};
  }

  // Steps to the right come last and those to the left first, to lose no bit.
  unsigned Bits = Count * ChunkBits;
  bool IsLeft = Steps > 0;
  Number Source = IsLeft ? X : shift(X, Whole, Bits - Steps);
  Interval Stepped =
      IsLeft ? getResultRange(X.Range << Steps, std::max<int>(Bits - Whole, 1))
             : Range;
  Count = divideCeil(Stepped.bits(), ChunkBits);
  Limbs Result = getLimbs(Source, *CRF, Count + !IsLeft);
  for (int Step = 0; Step != std::abs(Steps); ++Step) {
    Limbs Old = Result;
    for (size_t I = 0; I != Result.size(); ++I) {
      Value *Beside = IsLeft ? (I ? Old[I - 1] : CRF->zero())
                             : Old[std::min<size_t>(I + 1, Count)];
      if (!isZero(Old[I]) || !isZero(Beside))
        Result[I] = B.CreateIntrinsic(IsLeft ? Intrinsic::xise_crf_shl
                                             : Intrinsic::xise_crf_shr,
                                      {}, {Old[I], Beside});
    }
  }
  Result.truncate(Count);
  return IsLeft ? shift({Stepped, Result}, Whole, Bits) : Number(Range, Result);
}

Number Arithmetic::shift(const Number &X, int Left, unsigned Bits) {
  Interval Whole = Left < 0 ? X.Range >> -Left : X.Range << Left;
  if (Whole.isConstant())
    return Whole.Min;
  if (Left == 0)
    return X;
  if (Left > 0 && unsigned(Left) >= Bits)
    return Integer(0);
  if (X.isInMemory() && Left < 0 && -Left % C.WordBits == 0 &&
      unsigned(-Left) < X.bits())
    return {Whole, advance(X.Address, -Left),
            commonAlignment(X.Alignment, -Left / 8), X.StoredBits + Left};

  Interval Range = getResultRange(Whole, Bits);
  if (C.isLarge(Range.bits()))
    return shiftInMemory(X, Left, Range);
  SmallVector<Method> Methods{[&] { return shiftWords(X, Left, Range); }};
  if (C.usesCRF(Range.bits()) || X.isInCRF())
    Methods.emplace_back([&] { return shiftInCRF(X, Left, Range); });
  else if (Left == 1 && C.HasCarryFlag)
    Methods.emplace_back([&] { return sum({{X}, {X}}, Bits); });
  return cheapest(hash_combine(StringRef("shift"), X, Left, Range), Methods);
}

Number Arithmetic::shiftLeft(const Number &X, unsigned By, unsigned Bits) {
  return shift(X, By, Bits);
}

Number Arithmetic::shiftRight(const Number &X, unsigned By, unsigned Bits) {
  return shift(X, -int(By), Bits);
}

//===----------------------------------------------------------------------===//
// Shifts by a variable
//===----------------------------------------------------------------------===//

/// By the part of the count that is below a word's bits.
Number Arithmetic::shiftWithinWord(const Number &X, Value *By, bool IsLeft,
                                   unsigned Bits) {
  unsigned Most = C.WordBits - 1;
  Interval Range = getResultRange(
      X.Range.join(IsLeft ? X.Range << Most : X.Range >> Most), Bits);
  if (Range.isConstant())
    return Range.Min;
  Value *Near = B.CreateAnd(By, Most), *Far = B.CreateXor(Near, Most);
  if (C.isLarge(Range.bits())) {
    Number Result = allocate(Range, C.storedBits(Range.bits()));
    Number Source = IsLeft ? shiftLeft(X, Most, Result.StoredBits + Most) : X;
    unsigned Count = Result.StoredBits / C.WordBits;
    Routines.call(B, "shift", B.getVoidTy(),
                  {Result.Address, getAddress(Source, Result.StoredBits),
                   getWord(Source, Count), IsLeft ? Far : Near,
                   getCount(Count)},
                  Count * 7);
    return Result;
  }

  Limbs Source =
      getLimbs(X, *Words, divideCeil(Range.bits(), C.WordBits) + !IsLeft);
  if (IsLeft)
    Source.insert(Source.begin(), Words->zero());
  Limbs Result;
  for (auto [Low, High] : zip(Source, drop_begin(Source)))
    Result.push_back(IsLeft
                         ? B.CreateOr(B.CreateShl(High, Near),
                                      B.CreateLShr(B.CreateLShr(Low, 1), Far))
                         : B.CreateOr(B.CreateLShr(Low, Near),
                                      B.CreateShl(B.CreateShl(High, 1), Far)));
  return {Range, Result};
}

// The shortest shift comes first, while the number is still short.
Number Arithmetic::shiftLeft(Number X, Value *By, unsigned Most,
                             unsigned Bits) {
  X = shiftWithinWord(X, By, /*IsLeft=*/true, Bits);
  for (unsigned Step = C.WordBits; Step <= Most; Step *= 2)
    X = select(B.CreateIsNotNull(B.CreateAnd(By, Step)),
               shiftLeft(X, Step, Bits), X, Bits);
  return X;
}

// The longest comes first, after which ever fewer bits are needed.
Number Arithmetic::shiftRight(Number X, Value *By, unsigned Most,
                              unsigned Bits) {
  for (unsigned Step = bit_floor(Most); Step >= C.WordBits; Step /= 2) {
    unsigned Needed = Bits + Step - 1;
    X = select(B.CreateIsNotNull(B.CreateAnd(By, Step)),
               shiftRight(X, Step, Needed), X, Needed);
  }
  return shiftWithinWord(X, By, /*IsLeft=*/false, Bits);
}

//===----------------------------------------------------------------------===//
// Logic
//===----------------------------------------------------------------------===//

Number Arithmetic::bitwise(Instruction::BinaryOps Opcode, const Number &X,
                           const Number &Y, unsigned Bits) {
  Interval Whole =
      Opcode == Instruction::And ? X.Range & Y.Range : X.Range | Y.Range;
  Bits = std::min(Bits, Whole.bits());
  if (Whole.isConstant())
    return Whole.Min;
  if (C.isLarge(Bits)) {
    Number Result = allocate(getResultRange(Whole, Bits), C.storedBits(Bits));
    callOnChunks(
        Instruction::getOpcodeName(Opcode), Result.Address,
        {getAddress(X, Result.StoredBits), getAddress(Y, Result.StoredBits)},
        Result.StoredBits, 5);
    return Result;
  }
  unsigned Count = divideCeil(Bits, C.WordBits);
  Limbs Result = getLimbs(X, *Words, Count);
  for (auto [Word, Other] : zip_equal(Result, getLimbs(Y, *Words, Count)))
    Word = B.CreateBinOp(Opcode, Word, Other);
  return {Whole.truncated(Count * C.WordBits), Result};
}

Number Arithmetic::countOnes(const Number &X) {
  unsigned Bits = C.storedBits(X.bits());
  Value *Count = Words->zero();
  if (C.isLarge(Bits))
    Count = callOnChunks("count_ones", nullptr, getAddress(X, Bits), Bits, 18,
                         0, Words->Ty);
  else
    for (Value *Word : getLimbs(X, *Words, divideCeil(X.bits(), C.WordBits)))
      Count =
          B.CreateAdd(B.CreateUnaryIntrinsic(Intrinsic::ctpop, Word), Count);
  return fromValue(Count, {0, X.bits()});
}
