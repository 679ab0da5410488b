//===-- ARCAddressPattern.cpp - Addresses that the AGU can make -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Scalar evolution finds linear addresses, and nearly finds those in a ring.
// Bit reversal has too many spellings to match, so there the addresses are
// computed turn by turn, and compared with what the AGU would make.
//
//===----------------------------------------------------------------------===//

#include "ARCAddressPattern.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using ARC::AddressMode;
using ARC::AddressPattern;

/// The constant among the terms of \p S, or of its first value.
static int32_t getConstantTerm(const SCEV *S) {
  if (const auto *Constant = dyn_cast<SCEVConstant>(S))
    return Constant->getAPInt().getSExtValue();
  return isa<SCEVAddExpr, SCEVAddRecExpr>(S)
             ? getConstantTerm(S->operands().front())
             : 0;
}

static const SCEV *without(int32_t Term, const SCEV *S, ScalarEvolution &SE) {
  return SE.getMinusSCEV(S, SE.getConstant(S->getType(), Term, true));
}

const SCEV *AddressPattern::getStart(ScalarEvolution &SE) const {
  Type *Word = Index->getType();
  const SCEV *Sum = SE.getAddExpr(Index, SE.getConstant(Word, Offset, true));
  if (Mode != AddressMode::Linear)
    Sum = SE.getZeroExtendExpr(
        SE.getTruncateExpr(Sum, IntegerType::get(Word->getContext(), Bits)),
        Word);
  return SE.getAddExpr(Base, Sum);
}

/// A linear pattern that starts at \p Start.
static std::optional<AddressPattern> startAt(const SCEV *Start,
                                             ScalarEvolution &SE) {
  const auto *Object = dyn_cast<SCEVUnknown>(SE.getPointerBase(Start));
  if (!Object)
    return std::nullopt;
  AddressPattern Pattern;
  const SCEV *Index = SE.removePointerBase(Start);
  Pattern.Object = Object->getValue();
  Pattern.Base = Object;
  Pattern.Offset = getConstantTerm(Index);
  Pattern.Index = without(Pattern.Offset, Index, SE);
  return Pattern;
}

static std::optional<AddressPattern>
findLinear(const SCEV *Address, const Loop &L, ScalarEvolution &SE) {
  const SCEV *Stride = SE.getZero(SE.getEffectiveSCEVType(Address->getType()));
  if (!SE.isLoopInvariant(Address, &L)) {
    const auto *Walk = dyn_cast<SCEVAddRecExpr>(Address);
    if (!Walk || Walk->getLoop() != &L || !Walk->isAffine())
      return std::nullopt;
    Address = Walk->getStart();
    Stride = Walk->getStepRecurrence(SE);
  }
  std::optional<AddressPattern> Pattern = startAt(Address, SE);
  if (Pattern)
    Pattern->Stride = Stride;
  return Pattern;
}

/// A pattern whose address wraps within the \p Bits bits above \p Fixed. A
/// constant there that is below \p Slack counts as an offset.
static std::optional<AddressPattern>
wrapAt(const SCEV *Fixed, unsigned Bits, uint32_t Slack, ScalarEvolution &SE) {
  std::optional<AddressPattern> Pattern = startAt(Fixed, SE);
  if (!Pattern)
    return std::nullopt;
  Pattern->Bits = Bits;
  Pattern->Offset &= Slack - 1;
  Pattern->Base = SE.getAddExpr(
      Fixed, SE.getConstant(Pattern->Index->getType(), -Pattern->Offset, true));
  Pattern->Index = SE.getZero(Pattern->Index->getType());
  if (SE.getMinTrailingZeros(SE.removePointerBase(Pattern->Base)) < Bits)
    return std::nullopt;
  return Pattern;
}

//===----------------------------------------------------------------------===//
// Rings
//===----------------------------------------------------------------------===//

namespace {

/// A variable that each turn steps and wraps around.
struct RingCounter {
  /// Its value, if it starts within the ring.
  const SCEV *Value;
  uint64_t Length;
  bool StartsWithin;
  /// It wraps by a mask, which also mends a start outside the ring.
  bool IsMasked;
};

/// Replaces ring counters with their values.
class RingRewriter : public SCEVRewriteVisitor<RingRewriter> {
public:
  /// With \p IsProbe, one that may start outside its ring does so.
  RingRewriter(ScalarEvolution &SE, const Loop &L, bool IsProbe)
      : SCEVRewriteVisitor(SE), L(L), IsProbe(IsProbe) {}
  const SCEV *visitUnknown(const SCEVUnknown *Unknown);

private:
  std::optional<RingCounter> findCounter(PHINode &Phi) const;

  const Loop &L;
  bool IsProbe;
};

} // namespace

std::optional<RingCounter> RingRewriter::findCounter(PHINode &Phi) const {
  using namespace PatternMatch;
  Value *Next = Phi.getIncomingValueForBlock(L.getLoopLatch());
  const SCEV *Step = nullptr;
  const auto *Masked = dyn_cast<SCEVZeroExtendExpr>(SE.getSCEV(Next));
  auto Increment = m_Add(m_Specific(&Phi), m_One());
  const APInt *Length = nullptr;
  if (Masked) {
    const SCEV *Low = Masked->getOperand();
    Step = SE.getMinusSCEV(
        Low, SE.getTruncateExpr(SE.getSCEV(&Phi), Low->getType()));
  } else if (match(Next, m_Select(m_SpecificICmp(ICmpInst::ICMP_EQ, Increment,
                                                 m_Power2(Length)),
                                  m_Zero(), Increment)) &&
             !Length->isOne()) {
    Step = SE.getOne(IntegerType::get(Phi.getContext(), Length->logBase2()));
  }
  if (!Step || !SE.isLoopInvariant(Step, &L) ||
      Step->getType()->getIntegerBitWidth() >= 32)
    return std::nullopt;

  uint64_t Size = uint64_t(1) << Step->getType()->getIntegerBitWidth();
  const SCEV *First =
      SE.getSCEV(Phi.getIncomingValueForBlock(L.getLoopPreheader()));
  const SCEV *Low = SE.getAddRecExpr(SE.getTruncateExpr(First, Step->getType()),
                                     Step, &L, SCEV::FlagAnyWrap);
  return RingCounter{SE.getZeroExtendExpr(Low, Phi.getType()), Size,
                     SE.getUnsignedRangeMax(First).ult(Size),
                     Masked != nullptr};
}

const SCEV *RingRewriter::visitUnknown(const SCEVUnknown *Unknown) {
  auto *Phi = dyn_cast<PHINode>(Unknown->getValue());
  std::optional<RingCounter> Counter;
  if (Phi && Phi->getParent() == L.getHeader() && Phi->getType()->isIntegerTy())
    Counter = findCounter(*Phi);
  if (!Counter)
    return Unknown;
  if (!IsProbe || Counter->StartsWithin)
    return Counter->Value;
  // Only what masks the counter anew is the same for both.
  return Counter->IsMasked
             ? SE.getAddExpr(Counter->Value,
                             SE.getConstant(Phi->getType(), Counter->Length))
             : Unknown;
}

/// \p S with the ring counters of \p L replaced, and whether that is right
/// wherever they start.
static std::pair<const SCEV *, bool> rewriteRings(const SCEV *S, const Loop &L,
                                                  ScalarEvolution &SE) {
  const SCEV *Value = RingRewriter(SE, L, false).visit(S);
  return {Value, Value == RingRewriter(SE, L, true).visit(S)};
}

const SCEV *ARC::getFinalIndex(Value &V, const Loop &L, ScalarEvolution &SE) {
  auto [Value, IsExact] = rewriteRings(SE.getSCEV(&V), L, SE);
  if (!IsExact || !isa<SCEVZeroExtendExpr>(Value))
    return nullptr;
  const SCEV *Final = SE.getSCEVAtScope(Value, L.getParentLoop());
  return SE.isLoopInvariant(Final, &L) ? Final : nullptr;
}

/// Splits "Scale * Index" in two.
static std::pair<uint64_t, const SCEV *> splitScale(const SCEV *Term) {
  if (isa<SCEVMulExpr>(Term) && Term->operands().size() == 2)
    if (const auto *Scale = dyn_cast<SCEVConstant>(Term->operands().front()))
      return {Scale->getAPInt().getZExtValue(), Term->operands().back()};
  return {1, Term};
}

/// Whether \p Term is a variable that indexes all of the ring's object, and so
/// cannot lie outside the ring in a sound program.
static bool indexesWholeObject(const SCEV *Term, const AddressPattern &Ring,
                               ScalarEvolution &SE) {
  const auto *Variable = dyn_cast<GlobalVariable>(Ring.Object);
  return isa<SCEVUnknown>(splitScale(Term).second) && Variable &&
         Variable->isStrongDefinitionForLinker() &&
         isa<SCEVUnknown>(Ring.Base) &&
         SE.getDataLayout().getTypeAllocSize(Variable->getValueType()) ==
             uint64_t(1) << Ring.Bits;
}

static std::optional<AddressPattern>
findModulo(const SCEV *Address, const Loop &L, ScalarEvolution &SE) {
  if (!isa<SCEVAddExpr>(Address))
    return std::nullopt;
  SmallVector<const SCEV *> Fixed, Moving;
  for (const SCEV *Term : Address->operands())
    (SE.isLoopInvariant(Term, &L) ? Fixed : Moving).push_back(Term);
  if (Moving.size() != 1 || Moving.front()->getType()->isPointerTy())
    return std::nullopt;

  auto [Term, IsExact] = rewriteRings(Moving.front(), L, SE);
  auto [Scale, Index] = splitScale(Term);
  const auto *Walk = isa<SCEVZeroExtendExpr>(Index)
                         ? dyn_cast<SCEVAddRecExpr>(Index->operands().front())
                         : nullptr;
  if (!Walk || Walk->getLoop() != &L || !Walk->isAffine() ||
      !isPowerOf2_64(Scale))
    return std::nullopt;
  unsigned Bits = Walk->getType()->getIntegerBitWidth() + Log2_64(Scale);
  std::optional<AddressPattern> Ring;
  if (Bits < 32)
    Ring = wrapAt(SE.getAddExpr(Fixed), Bits, Scale, SE);
  if (!Ring || (!IsExact && !indexesWholeObject(Moving.front(), *Ring, SE)))
    return std::nullopt;

  Type *Word = Index->getType();
  const SCEV *Bytes = SE.getConstant(Word, Scale);
  int32_t First = getConstantTerm(Walk->getStart());
  Ring->Mode = AddressMode::Modulo;
  Ring->Offset += First * int32_t(Scale);
  Ring->Index = SE.getMulExpr(
      Bytes, SE.getZeroExtendExpr(without(First, Walk->getStart(), SE), Word));
  Ring->Stride = SE.getMulExpr(
      Bytes, SE.getSignExtendExpr(Walk->getStepRecurrence(SE), Word));
  return Ring;
}

//===----------------------------------------------------------------------===//
// Bit reversal
//===----------------------------------------------------------------------===//

/// The instructions of \p L that \p Address depends on, if they are few.
static SetVector<Instruction *> findComputation(Value &Address, const Loop &L) {
  constexpr unsigned MostInstructions = 100;
  SetVector<Instruction *> Found;
  auto Add = [&](Value *V) {
    if (auto *I = dyn_cast<Instruction>(V); I && L.contains(I))
      Found.insert(I);
  };
  Add(&Address);
  for (size_t Next = 0; Next != Found.size(); ++Next) {
    if (Next == MostInstructions)
      return {};
    for_each(Found[Next]->operand_values(), Add);
  }
  return Found;
}

namespace {

/// Runs the part of a loop that depends on constants alone.
class Interpreter {
public:
  Interpreter(const Loop &L, const SetVector<Instruction *> &Part);

  /// Null where the value in this turn is not constant.
  Constant *get(Value *V);
  void turn() { enterFrom(L.getLoopLatch()); }

private:
  void enterFrom(BasicBlock *Before);

  const Loop &L;
  SmallVector<PHINode *> Variables;
  DenseMap<Value *, Constant *> Values;
};

} // namespace

Interpreter::Interpreter(const Loop &L, const SetVector<Instruction *> &Part)
    : L(L) {
  for (PHINode &Phi : L.getHeader()->phis())
    if (Part.contains(&Phi))
      Variables.push_back(&Phi);
  enterFrom(L.getLoopPreheader());
}

void Interpreter::enterFrom(BasicBlock *Before) {
  DenseMap<Value *, Constant *> Next;
  for (PHINode *Phi : Variables)
    Next[Phi] = get(Phi->getIncomingValueForBlock(Before));
  Values = std::move(Next);
}

Constant *Interpreter::get(Value *V) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !L.contains(I))
    return isa<UndefValue>(V) ? nullptr : dyn_cast<Constant>(V);
  if (isa<PHINode>(I) || Values.contains(I))
    return Values.lookup(I);

  SmallVector<Constant *, 4> Operands;
  for (Value *Operand : I->operand_values())
    Operands.push_back(get(Operand));
  Constant *Result = nullptr;
  if (!is_contained(Operands, nullptr))
    Result = ConstantFoldInstOperands(I, Operands, I->getDataLayout());
  return Values[I] = isa_and_nonnull<UndefValue>(Result) ? nullptr : Result;
}

/// The next address of the AGU, whose step is the top one of \p Bits bits.
static uint32_t stepReversed(uint32_t Address, unsigned Bits) {
  uint32_t Bit = 1U << (Bits - 1);
  for (; Address & Bit; Bit >>= 1)
    Address ^= Bit;
  return Address | Bit;
}

static std::optional<AddressPattern>
findBitReversed(Value &Address, const Loop &L, ScalarEvolution &SE) {
  constexpr unsigned FewestTurns = 4, MostTurns = 4096, MostBits = 15;
  unsigned Turns = SE.getSmallConstantMaxTripCount(&L);
  if (Turns < FewestTurns || Turns > MostTurns)
    return std::nullopt;

  Value *Fixed = &Address;
  MapVector<Value *, APInt> Indices;
  APInt Displacement(32, 0);
  while (!L.isLoopInvariant(Fixed)) {
    auto *Element = dyn_cast<GEPOperator>(Fixed);
    if (!Element ||
        !Element->collectOffset(SE.getDataLayout(), 32, Indices, Displacement))
      return std::nullopt;
    Fixed = Element->getPointerOperand();
  }

  Interpreter Run(L, findComputation(Address, L));
  uint32_t First = 0, Expected = 0;
  unsigned Bits = 0;
  for (unsigned Turn = 0; Turn != Turns; ++Turn, Run.turn()) {
    APInt Sum = Displacement;
    for (auto &[Index, Scale] : Indices) {
      const auto *Value = dyn_cast_or_null<ConstantInt>(Run.get(Index));
      if (!Value)
        return std::nullopt;
      Sum += Value->getValue().sextOrTrunc(32) * Scale;
    }
    uint32_t Offset = Sum.getZExtValue();
    if (Turn == 0) {
      First = Expected = Offset;
      continue;
    }
    if (Turn == 1)
      Bits = bit_width(First ^ Offset);
    if (Bits == 0 || Bits > MostBits)
      return std::nullopt;
    Expected = stepReversed(Expected, Bits);
    if (Offset != (Expected & ~3U))
      return std::nullopt;
  }

  Type *Word = Type::getInt32Ty(Address.getContext());
  uint32_t Low = First & maskTrailingOnes<uint32_t>(Bits);
  std::optional<AddressPattern> Pattern = wrapAt(
      SE.getAddExpr(SE.getSCEV(Fixed), SE.getConstant(Word, First - Low)), Bits,
      1, SE);
  if (Pattern) {
    Pattern->Mode = AddressMode::BitReversed;
    Pattern->Offset = int32_t(Low);
    Pattern->Stride = SE.getConstant(Word, 1U << (Bits - 1));
  }
  return Pattern;
}

std::optional<AddressPattern>
ARC::findAddressPattern(Value &Address, const Loop *L, ScalarEvolution &SE) {
  const SCEV *S = SE.getSCEV(&Address);
  if (!L)
    return startAt(S, SE);
  if (std::optional<AddressPattern> Linear = findLinear(S, *L, SE))
    return Linear;

  std::optional<AddressPattern> Pattern = findModulo(S, *L, SE);
  if (!Pattern)
    Pattern = findBitReversed(Address, *L, SE);
  if (Pattern)
    append_range(Pattern->Computation, findComputation(Address, *L));
  return Pattern;
}
