//===-- UserSavings.cpp - What a replacement saves ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Adds up the instructions that nothing else needs, and takes off the new one's
// issue cycles, its likely stall, and the moves that feed it.
//
//===----------------------------------------------------------------------===//

#include "UserSavings.h"
#include "../XiseIR.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

namespace llvm::xise::user {

/// Whether \p I becomes part of its only user's instruction.
static bool isAbsorbed(const Instruction &I, const TargetSubtargetInfo &STI) {
  using namespace PatternMatch;
  bool IsARC = STI.getTargetTriple().getArch() == Triple::arc;
  unsigned Opcode = I.hasOneUse() ? I.user_back()->getOpcode() : 0;
  if (match(&I, m_Not(m_Value())))
    return IsARC ? Opcode == Instruction::And
                 : Instruction::isBitwiseLogicOp(Opcode) &&
                       (hasExtension(STI, "zbb") || hasExtension(STI, "zbkb"));
  const APInt *Count = nullptr;
  return match(&I, m_Shl(m_Value(), m_APInt(Count))) && Count->ule(3) &&
         Opcode == Instruction::Add && (IsARC || hasExtension(STI, "zba"));
}

/// On one word, on a core whose lowering is \p TLI.
static int getIntrinsicCycles(const IntrinsicInst &Call,
                              const TargetLowering &TLI) {
  auto Unless = [&](unsigned Opcode, int Expanded) {
    return TLI.isOperationLegal(Opcode, MVT::i32) ? 1 : Expanded;
  };
  switch (Call.getIntrinsicID()) {
  case Intrinsic::fshl:
  case Intrinsic::fshr: {
    int Shifts = isa<Constant>(Call.getArgOperand(2)) ? 3 : 4;
    return Call.getArgOperand(0) == Call.getArgOperand(1)
               ? Unless(ISD::ROTR, Shifts)
               : Shifts;
  }
  case Intrinsic::bswap:
    return Unless(ISD::BSWAP, 9);
  case Intrinsic::bitreverse:
    return Unless(ISD::BSWAP, 9) + 15;
  case Intrinsic::ctpop:
    return Unless(ISD::CTPOP, 12);
  case Intrinsic::ctlz:
  case Intrinsic::cttz:
    return TLI.isOperationLegalOrCustom(ISD::CTLZ, MVT::i32) ? 2 : 12;
  case Intrinsic::abs:
  case Intrinsic::smin:
  case Intrinsic::smax:
    return Unless(ISD::SMAX, 3);
  case Intrinsic::umin:
  case Intrinsic::umax:
    return Unless(ISD::UMAX, 3);
  default:
    return 3;
  }
}

/// On one word.
static int getWordCycles(const Instruction &I, const TargetSubtargetInfo &STI) {
  constexpr int Routine = 40, Division = 34;
  const TargetLowering &TLI = *STI.getTargetLowering();
  if (I.getType()->isFPOrFPVectorTy() ||
      isa<FCmpInst, FPToSIInst, FPToUIInst>(I))
    if (!isa<SelectInst, PHINode, LoadInst, BitCastInst, UnaryOperator>(I))
      return TLI.isTypeLegal(MVT::f32) ? 1 : Routine;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return getIntrinsicCycles(*Call, TLI);

  bool Multiplies = TLI.isOperationLegal(ISD::MUL, MVT::i32);
  const auto *Known =
      dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
  if (I.isIntDivRem())
    return Known && Multiplies ? 4 : Division;
  switch (I.getOpcode()) {
  case Instruction::Trunc:
  case Instruction::BitCast:
  case Instruction::Freeze:
    return 0;
  case Instruction::ZExt:
  case Instruction::SExt:
    return !isa<LoadInst, CmpInst>(I.getOperand(0)) &&
           I.getOperand(0)->getType()->getScalarSizeInBits() < 32;
  case Instruction::Mul:
    return Multiplies ? 1 + STI.getTargetTriple().isRISCV()
           : Known    ? 2 * Known->getValue().popcount()
                      : Routine;
  case Instruction::Load:
  case Instruction::PHI:
    return 2;
  case Instruction::Select:
    return STI.getTargetTriple().isRISCV() ? 3 : 1;
  default:
    return !isAbsorbed(I, STI);
  }
}

static int getCycles(const Instruction &I, const TargetSubtargetInfo &STI) {
  // A lane goes to the core and back.
  if (const auto *Vector = dyn_cast<FixedVectorType>(I.getType());
      Vector && !isa<InsertElementInst, BitCastInst, FreezeInst>(I))
    return Vector->getNumElements() * (getWordCycles(I, STI) + 2);
  if (I.getType()->getScalarSizeInBits() <= 32)
    return getWordCycles(I, STI);
  // The high word of a product of two words is one instruction.
  if (I.isShift() &&
      PatternMatch::match(I.getOperand(1), PatternMatch::m_SpecificInt(32)))
    return 0;
  return getWordCycles(I, STI) * (I.getOpcode() == Instruction::Mul ? 1 : 2);
}

/// The instructions of \p Part that only it needs.
static SmallPtrSet<const Instruction *, 16> findDying(const Chain &Of,
                                                      const Expression &Part) {
  DenseMap<const Value *, unsigned> Dropped;
  for (unsigned Index : Part.Terms)
    ++Dropped[Of.Terms[Index].V];
  SmallPtrSet<const Instruction *, 16> Dying;
  for (const Instruction *I : reverse(Part.Inner))
    if (I == Of.Root || I->hasNUses(Dropped.lookup(I))) {
      Dying.insert(I);
      for (const Value *Operand : I->operand_values())
        ++Dropped[Operand];
    }
  return Dying;
}

/// Whether the register of \p Leaf is still needed after \p Root.
static bool outlives(const Value &Leaf, const Instruction &Root,
                     const LoopInfo &Loops) {
  const Loop *Around = Loops.getLoopFor(Root.getParent());
  if (Around && Around->isLoopInvariant(&Leaf))
    return true;
  return !isa<Constant>(Leaf) && any_of(Leaf.users(), [&](const User *U) {
    const auto *Reader = cast<Instruction>(U);
    return isa<PHINode>(Reader) || Reader->getParent() != Root.getParent() ||
           Root.comesBefore(Reader);
  });
}

/// How many of the next instructions could run while \p Root is not yet ready.
static int countIndependent(const Instruction &Root, int Most) {
  constexpr int Window = 32;
  SmallPtrSet<const Value *, Window> Waiting{&Root};
  int Count = 0;
  for (const Instruction *I = Root.getNextNonDebugInstruction();
       I && !I->isTerminator() && Count != Most && Waiting.size() != Window;
       I = I->getNextNonDebugInstruction())
    if (any_of(I->operand_values(),
               [&](auto *V) { return Waiting.contains(V); }))
      Waiting.insert(I);
    else
      Count += !isa<CastInst, GetElementPtrInst>(I);
  return Count;
}

/// Whether ARC's mac adds the products in \p Of, each in its term's cycle.
static bool accumulates(const Chain &Of, const TargetSubtargetInfo &STI) {
  unsigned Products = 0;
  bool IsCarried = false;
  for (auto [V, IsSubtracted] : Of.Terms) {
    const auto *Term = dyn_cast<Instruction>(V);
    Products += Term && Term->getOpcode() == Instruction::Mul && !IsSubtracted;
    IsCarried |= isa<PHINode>(V);
  }
  return Of.Opcode == Instruction::Add && Products + IsCarried > 1 &&
         STI.getTargetTriple().getArch() == Triple::arc &&
         hasExtension(STI, "accumulator");
}

/// With XY memory, a loop's loads and stores are operands of other
/// instructions, but not the first of three or its result.
static int countLostWindows(const Value &First, const Instruction &Root) {
  return (isa<LoadInst>(First) && First.hasOneUse()) +
         (Root.hasOneUse() && isa<StoreInst>(Root.user_back()));
}

int estimateSaving(const Chain &Of, const Expression &Part,
                   const Binding &Chosen, const TargetSubtargetInfo &STI,
                   const DominatorTree &Dominators, const LoopInfo &Loops) {
  const Instruction &Root = *Of.Root;
  const Definition &Def = *Chosen.Def;
  const Loop *Around = Loops.getLoopFor(Root.getParent());
  int Saving = (Part.Terms.size() - 1) * getCycles(Root, STI);
  // What has been moved out of the loop costs next to nothing, and an arm runs
  // half of the time.
  int InArms = 0;
  bool Accumulates = accumulates(Of, STI);
  for (const Instruction *I : findDying(Of, Part))
    if ((!Around || Around->contains(I)) &&
        !(Accumulates && I->getOpcode() == Instruction::Mul))
      (Dominators.dominates(I->getParent(), Root.getParent()) ? Saving
                                                              : InArms) +=
          getCycles(*I, STI);
  Saving += InArms / 2;

  for (const Value *Leaf : Part.Leaves)
    Saving -= isa<Constant>(Leaf)
                  ? !Around
                  : Leaf->getType()->getPrimitiveSizeInBits() < 32 &&
                        !isa<LoadInst, CmpInst>(Leaf);
  if (Def.readsD()) {
    const Value &First = *Part.Leaves[Chosen.Operands.front()];
    Saving -= outlives(First, Root, Loops);
    if (Around && STI.getTargetTriple().getArch() == Triple::arc &&
        hasExtension(STI, "xy"))
      Saving -= countLostWindows(First, Root);
  }

  // About half of the work in sight can fill the stall, without more registers.
  int Stall = Def.Latency - Def.Issue;
  return Saving - int(Def.Issue) - Stall +
         (countIndependent(Root, 2 * Stall) + 1) / 2;
}

} // namespace llvm::xise::user
