//===-- WideNumbers.cpp - Where an integer is held ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Moves numbers between words, the CRF and memory, and chooses between methods
// by emitting each and counting its cycles.
//
//===----------------------------------------------------------------------===//

#include "WideNumbers.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

NumberBuilder::NumberBuilder(Instruction &At, const Core &C, Library &Routines)
    : B(&At), C(C), Routines(Routines), Words(createWordUnit(B, C, Routines)),
      CRF(createCRFUnit(B, C)) {}

//===----------------------------------------------------------------------===//
// Reading
//===----------------------------------------------------------------------===//

Number NumberBuilder::fromValue(Value *V, const Interval &Range) {
  if (const auto *Constant = dyn_cast<ConstantInt>(V))
    return Range.isSigned() ? Integer::fromSigned(Constant->getValue())
                            : Integer::fromUnsigned(Constant->getValue());
  Limbs Parts;
  unsigned End = std::min(Range.bits(), V->getType()->getIntegerBitWidth());
  for (unsigned At = 0; At < End; At += C.WordBits) {
    Value *Rest = !At                ? V
                  : Range.isSigned() ? B.CreateAShr(V, At)
                                     : B.CreateLShr(V, At);
    Parts.push_back(B.CreateIntCast(Rest, Words->Ty, Range.isSigned()));
  }
  return {Range, Parts};
}

Value *NumberBuilder::toValue(const Number &N, Type *Ty) {
  using namespace PatternMatch;
  Value *Result = getWord(N, 0), *Narrow = nullptr;
  if (match(Result, m_ZExtOrSExt(m_Value(Narrow))) && Narrow->getType() == Ty)
    return Narrow;
  Result = B.CreateZExtOrTrunc(Result, Ty);
  for (unsigned At = C.WordBits; At < Ty->getIntegerBitWidth();
       At += C.WordBits)
    Result = B.CreateOr(
        Result, B.CreateShl(B.CreateZExt(getWord(N, At / C.WordBits), Ty), At));
  return Result;
}

Value *NumberBuilder::loadWord(const Number &N, unsigned Index) {
  unsigned At = Index * C.WordBits;
  Value *Part = B.CreateAlignedLoad(
      B.getIntNTy(std::min(C.WordBits, N.StoredBits - At)),
      advance(N.Address, At), commonAlignment(N.Alignment, At / 8));
  return B.CreateIntCast(Part, Words->Ty, N.isSigned());
}

Value *NumberBuilder::getWordOfCRF(const Number &N, unsigned Index) {
  Value *Limb = N.Parts[Index / CRFLanes];
  Value *Known = findScalarElement(Limb, Index % CRFLanes);
  return Known ? Known : B.CreateExtractElement(Limb, Index % CRFLanes);
}

Value *NumberBuilder::getChunk(const Number &N, unsigned Index) {
  unsigned At = Index * ChunkBits;
  if (At < N.bits() && N.isInCRF())
    return N.Parts[Index];
  if (At + C.WordBits < N.bits() && N.isInMemory() &&
      At + ChunkBits <= N.StoredBits && N.Alignment >= C.wordAlignment())
    return B.CreateAlignedLoad(CRF->Ty, advance(N.Address, At),
                               commonAlignment(N.Alignment, At / 8));
  Value *Limb = CRF->zero();
  for (auto [Lane, Word] :
       enumerate(getLimbs(N, *Words, CRFLanes, Index * CRFLanes)))
    if (!isZero(Word))
      Limb = B.CreateInsertElement(Limb, Word, Lane);
  return Limb;
}

Value *NumberBuilder::getLimb(const Number &N, const Unit &U, unsigned Index) {
  if (N.isConstant())
    return U.constant(N.Range.Min.slice(Index * U.Bits, U.Bits));
  if (&U == CRF.get())
    return getChunk(N, Index);
  unsigned Count = divideCeil(N.bits(), U.Bits);
  if (Index >= Count)
    return N.isSigned() ? B.CreateAShr(getWord(N, Count - 1), U.Bits - 1)
                        : U.zero();
  if (N.isInMemory())
    return loadWord(N, Index);
  return N.isInCRF() ? getWordOfCRF(N, Index) : N.Parts[Index];
}

Limbs NumberBuilder::getLimbs(const Number &N, const Unit &U, unsigned Count,
                              unsigned First) {
  Limbs Parts;
  unsigned Sign = divideCeil(N.bits(), U.Bits);
  for (unsigned I = First; I != First + Count; ++I)
    Parts.push_back(I > Sign && I != First ? Parts.back() : getLimb(N, U, I));
  return Parts;
}

Number NumberBuilder::inRegisters(const Number &N, const Unit &U) {
  if (N.isConstant())
    return N;
  return {N.Range, getLimbs(N, U, divideCeil(N.bits(), U.Bits))};
}

//===----------------------------------------------------------------------===//
// Writing
//===----------------------------------------------------------------------===//

Number NumberBuilder::allocate(const Interval &Range, unsigned Bits) {
  Align Alignment = C.slotAlignment();
  Temporaries.push_back(new AllocaInst(ArrayType::get(B.getInt8Ty(), Bits / 8),
                                       0, nullptr, Alignment));
  return {Range, Temporaries.back(), Alignment, Bits};
}

Value *NumberBuilder::callOnChunks(StringRef Name, Value *Result,
                                   ArrayRef<Value *> Operands, unsigned Bits,
                                   unsigned WordCycles, StateMask State,
                                   Type *Returned) {
  SmallVector<Value *> Arguments(Operands);
  if (Result)
    Arguments.insert(Arguments.begin(), Result);
  Arguments.push_back(getCount(Bits / ChunkBits));
  return Routines.call(B, Name, Returned ? Returned : B.getVoidTy(), Arguments,
                       Bits / C.WordBits * (State ? 2 : WordCycles), State,
                       Overlap::Exact);
}

/// Writes a large part at \p From if there is one, and returns its bits.
unsigned NumberBuilder::storeByLibrary(const Number &N, Value *Address,
                                       Align Alignment, unsigned From,
                                       unsigned To) {
  bool IsAligned = commonAlignment(Alignment, From / 8) >= C.wordAlignment();
  bool IsFill = From >= N.bits();
  unsigned End = IsFill           ? To
                 : N.isInMemory() ? std::min(To, N.StoredBits)
                 : N.isConstant()
                     ? std::min<unsigned>(To, alignTo(N.bits(), ChunkBits))
                     : From;
  unsigned Bits = alignDown(End - From, ChunkBits);
  if (!C.isLarge(Bits))
    return 0;

  Value *Target = advance(Address, From);
  if (IsFill) {
    Value *Sign = getWord(N, From / C.WordBits);
    if (IsAligned)
      callOnChunks("fill", Target, Sign, Bits, 2);
    else
      B.CreateMemSet(Target, B.CreateTrunc(Sign, B.getInt8Ty()), Bits / 8, {});
    return Bits;
  }
  Value *Source =
      advance(N.isConstant() ? getAddress(N, End) : N.Address, From);
  if (IsAligned && (N.isConstant() || N.Alignment >= C.wordAlignment()))
    callOnChunks("copy", Target, Source, Bits, 3, getCRFState());
  else
    B.CreateMemCpy(Target, {}, Source, {}, Bits / 8);
  return Bits;
}

void NumberBuilder::store(const Number &N, Value *Address, Align Alignment,
                          unsigned From, unsigned To) {
  bool StoresChunks = C.HasCRF && Alignment >= C.wordAlignment();
  Value *Sign = nullptr;
  while (From < To) {
    if (unsigned Bits = storeByLibrary(N, Address, Alignment, From, To)) {
      From += Bits;
      continue;
    }
    bool IsFill = From >= N.bits();
    Value *Part = nullptr;
    if (StoresChunks && From % ChunkBits == 0 && From + ChunkBits <= To &&
        (IsFill ? !N.isSigned() : N.isInCRF() || N.Parts.empty()))
      Part = getLimb(N, *CRF, From / ChunkBits);
    else if (IsFill)
      Part = Sign = Sign ? Sign : getWord(N, From / C.WordBits);
    else
      Part = getWord(N, From / C.WordBits);
    if (To - From < C.WordBits)
      Part = B.CreateTrunc(Part, B.getIntNTy(To - From));
    B.CreateAlignedStore(Part, advance(Address, From),
                         commonAlignment(Alignment, From / 8));
    From += Part->getType()->getPrimitiveSizeInBits();
  }
}

Value *NumberBuilder::getAddress(const Number &N, unsigned Bits) {
  if (N.isInMemory() && N.StoredBits >= Bits &&
      N.Alignment >= C.wordAlignment())
    return N.Address;
  // A short constant is not worth a long table.
  if (N.isConstant() && (Bits < N.bits() || !C.isLarge(Bits - N.bits())))
    return Routines.getConstant(
        N.Range.Min, Bits, C.HasCRF ? Align(ChunkBits / 8) : C.wordAlignment());
  Number Copy = allocate(N.Range, Bits);
  store(N, Copy.Address, Copy.Alignment, 0, Bits);
  return Copy.Address;
}

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

uint64_t NumberBuilder::tryMethod(const Method &Emit) {
  Instruction &End = *B.GetInsertPoint();
  const Instruction *Before = End.getPrevNode();
  size_t KeptTemporaries = Temporaries.size(), KeptNames = Reductions.size();

  // The result counts as if it went on to more arithmetic.
  Number Result = Emit();
  if (!C.isLarge(Result.bits()))
    Result = inRegisters(Result, unitFor(Result.bits()));
  SmallPtrSet<const Value *, 32> Needed(Result.Parts.begin(),
                                        Result.Parts.end());
  uint64_t Cost = 0;
  for (Instruction *I = End.getPrevNode(); I != Before; I = I->getPrevNode()) {
    if (!Needed.contains(I) && !I->mayHaveSideEffects())
      continue;
    Needed.insert(I->value_op_begin(), I->value_op_end());
    unsigned Cycles = C.estimateCycles(*I);
    Cost += Cycles + Routines.getCalleeCycles(*I);
    if (C.IsForSize && Cycles)
      Cost += 4;
  }

  while (End.getPrevNode() != Before)
    End.getPrevNode()->eraseFromParent();
  while (Temporaries.size() != KeptTemporaries)
    Temporaries.pop_back_val()->deleteValue();
  Reductions.truncate(KeptNames);
  return Cost;
}

Number NumberBuilder::cheapest(hash_code Question, ArrayRef<Method> Methods) {
  if (Methods.size() == 1)
    return Methods.front()();
  hash_code Key = hash_combine(Question, C, Methods.size());
  if (!Routines.Choices.contains(Key)) {
    SmallVector<uint64_t> Costs;
    for (const Method &Emit : Methods)
      Costs.push_back(tryMethod(Emit));
    Routines.Choices[Key] = min_element(Costs) - Costs.begin();
  }
  return Methods[Routines.Choices.lookup(Key) % Methods.size()]();
}
