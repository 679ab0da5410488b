//===-- UserTranslator.cpp - From IR to steps -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Translates constants, accesses, calls, and what moves the parts of a vector
// or an aggregate. UserLanes.cpp has the arithmetic.
//
//===----------------------------------------------------------------------===//

#include "UserTranslator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"

namespace llvm::xise::user {

using Slot = Translator::Slot;

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

unsigned Translator::widthOf(Type *Ty) const {
  return Ty->isSized() && !Ty->isScalableTy()
             ? std::max<uint64_t>(Layout.getTypeSizeInBits(Ty), 1)
             : 1;
}

Slot Translator::create(unsigned Width) {
  Failed |= Width > MostBits;
  Out.Values.emplace_back(Width, 0);
  IsConstant.push_back(false);
  return Out.Values.size() - 1;
}

Slot Translator::fail(unsigned Width) {
  Failed = true;
  return create(Width);
}

void Translator::addParameter(const Value &V) {
  Slots[&V] = create(widthOf(V.getType()));
  ++Out.Parameters;
}

Slot Translator::constant(const APInt &Value) {
  auto [Entry, IsNew] = ConstantSlots.try_emplace(Value);
  if (IsNew) {
    Entry->second = create(Value.getBitWidth());
    Out.Values.back() = Value;
    IsConstant.back() = true;
  }
  return Entry->second;
}

/// In bits.
static uint64_t getElementOffset(Type *Whole, unsigned Index,
                                 const DataLayout &Layout) {
  if (auto *Struct = dyn_cast<StructType>(Whole))
    return Layout.getStructLayout(Struct)->getElementOffsetInBits(Index);
  return Index *
         (Whole->isVectorTy()
              ? Layout.getTypeSizeInBits(Whole->getScalarType())
              : Layout.getTypeAllocSizeInBits(Whole->getArrayElementType()));
}

APInt Translator::evaluate(const Constant &C) {
  APInt Bits(widthOf(C.getType()), 0);
  if (C.isNullValue() || isa<UndefValue>(C))
    return Bits;
  if (const auto *Integer = dyn_cast<ConstantInt>(&C))
    return Integer->getValue();
  if (const auto *Float = dyn_cast<ConstantFP>(&C))
    return Float->getValue().bitcastToAPInt();
  if (isa<ConstantAggregate, ConstantDataSequential>(C)) {
    for (unsigned I = 0; const Constant *Part = C.getAggregateElement(I); ++I)
      if (!Part->isNullValue())
        Bits.insertBits(evaluate(*Part),
                        getElementOffset(C.getType(), I, Layout));
    return Bits;
  }

  if (const auto *Global = dyn_cast<GlobalValue>(&C))
    if (std::optional<uint32_t> Address = Locate(*Global))
      return Bits + *Address;
  if (const auto *Expr = dyn_cast<ConstantExpr>(&C);
      Expr && !C.getType()->isVectorTy()) {
    APInt First = evaluate(*Expr->getOperand(0));
    if (Expr->isCast())
      return First.zextOrTrunc(Bits.getBitWidth());
    if (const auto *GEP = dyn_cast<GEPOperator>(Expr);
        GEP && GEP->accumulateConstantOffset(Layout, Bits))
      return First + Bits;
    if (std::optional<Op> Operation = getDirectOperation(Expr->getOpcode()))
      return compute(*Operation, Bits.getBitWidth(),
                     {First, evaluate(*Expr->getOperand(1))});
  }
  Failed = true;
  return Bits;
}

std::optional<std::string> Translator::getBytes(const GlobalVariable &Table,
                                                Locator Locate) {
  Routine Unused;
  Translator Reader(Unused, Table.getDataLayout(), Locate);
  std::string Bytes = toBytes(Reader.evaluate(*Table.getInitializer()));
  Bytes.resize(Reader.Layout.getTypeAllocSize(Table.getValueType()));
  return Reader.Failed ? std::nullopt : std::optional(Bytes);
}

Slot Translator::slotOf(const Value *V) {
  if (auto Known = Slots.find(V); Known != Slots.end())
    return Known->second;
  const auto *C = dyn_cast<Constant>(V);
  return Slots[V] = C ? constant(evaluate(*C)) : create(widthOf(V->getType()));
}

Slot Translator::emit(Op Operation, unsigned Width, ArrayRef<Slot> Sources) {
  if (all_of(Sources, [&](Slot S) { return IsConstant[S]; })) {
    SmallVector<APInt, 3> Known;
    for (Slot S : Sources)
      Known.push_back(Out.Values[S]);
    if (canCompute(Operation, Known))
      return constant(compute(Operation, Width, Known));
  }
  if (Operation >= Op::FAdd) {
    auto IsFloat = [](unsigned Bits) { return Bits == 32 || Bits == 64; };
    unsigned From = widthOf(Sources.front());
    Failed |= Operation >= Op::SToF ? From > 64 || !IsFloat(Width)
                                    : Width > 64 || !IsFloat(From);
  }
  SmallVector<unsigned, 4> Operands{create(Width)};
  append_range(Operands, Sources);
  perform(Operation, Operands);
  return Operands.front();
}

Slot Translator::resize(Slot Value, unsigned Width, bool IsSigned) {
  if (widthOf(Value) == Width)
    return Value;
  return emit(IsSigned && Width > widthOf(Value) ? Op::Extend : Op::Move, Width,
              Value);
}

//===----------------------------------------------------------------------===//
// Parts of values
//===----------------------------------------------------------------------===//

Slot Translator::extract(Slot Whole, Slot Offset, unsigned Width) {
  return resize(combine(Op::LShr, Whole, Offset), Width);
}

Slot Translator::insert(Slot Whole, Slot Offset, Slot Part) {
  auto Place = [&](Slot Bits) {
    return combine(Op::Shl, resize(Bits, widthOf(Whole)), Offset);
  };
  Slot Others = invert(Place(constant(APInt::getAllOnes(widthOf(Part)))));
  Slot Kept = combine(Op::And, Whole, Others);
  return combine(Op::Or, Kept, Place(Part));
}

/// A scalar is its own lane, whatever the index.
Slot Translator::lane(const Value *Vector, unsigned Index) {
  Slot Whole = slotOf(Vector);
  if (!Vector->getType()->isVectorTy())
    return Whole;
  unsigned Width = widthOf(Vector->getType()->getScalarType());
  return extract(Whole, number(Whole, Index * Width), Width);
}

Slot Translator::join(unsigned Count, function_ref<Slot(unsigned)> GetLane) {
  Slot Whole = GetLane(0);
  unsigned Width = widthOf(Whole);
  Whole = resize(Whole, Count * Width);
  for (unsigned I = 1; I != Count; ++I) {
    Slot Lane = resize(GetLane(I), Count * Width);
    Whole = combine(Op::Or, Whole,
                    combine(Op::Shl, Lane, number(Whole, I * Width)));
  }
  return Whole;
}

static unsigned countLanes(const Value *V) {
  const auto *Vector = dyn_cast<FixedVectorType>(V->getType());
  return Vector ? Vector->getNumElements() : 1;
}

Slot Translator::translateShuffle(const ShuffleVectorInst &Shuffle) {
  unsigned Lanes = countLanes(Shuffle.getOperand(0));
  return join(countLanes(&Shuffle), [&](unsigned Index) {
    unsigned From = std::max(Shuffle.getMaskValue(Index), 0);
    return lane(Shuffle.getOperand(From / Lanes), From % Lanes);
  });
}

Slot Translator::getFieldOffset(const Value *Whole,
                                ArrayRef<unsigned> Indices) {
  Type *Ty = Whole->getType();
  uint64_t Offset = 0;
  for (unsigned Index : Indices) {
    Offset += getElementOffset(Ty, Index, Layout);
    Ty = ExtractValueInst::getIndexedType(Ty, Index);
  }
  return number(slotOf(Whole), Offset);
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

Slot Translator::translateAddress(const GetElementPtrInst &GEP) {
  MapVector<Value *, APInt> Scales;
  APInt Offset(32, 0);
  if (GEP.getType()->isVectorTy() ||
      !GEP.collectOffset(Layout, 32, Scales, Offset))
    return fail(widthOf(GEP.getType()));
  Slot Address = slotOf(GEP.getPointerOperand());
  for (const auto &[Index, Scale] : Scales) {
    Slot Term = resize(slotOf(Index), 32, /*IsSigned=*/true);
    Address =
        combine(Op::Add, Address,
                Scale.isOne() ? Term : combine(Op::Mul, Term, constant(Scale)));
  }
  return Offset.isZero() ? Address
                         : combine(Op::Add, Address, constant(Offset));
}

Slot Translator::translateCall(const CallInst &Call) {
  SmallVector<Slot> Sources{slotOf(Call.getCalledOperand())};
  for (const Use &Argument : Call.args()) {
    Sources.push_back(slotOf(Argument));
    if (Type *Copied = Call.getParamByValType(Argument.getOperandNo())) {
      Slot Size = constant(APInt(32, Layout.getTypeAllocSize(Copied)));
      Slot Copy = emit(Op::Allocate, 32, Size);
      perform(Op::Copy, {Copy, std::exchange(Sources.back(), Copy), Size});
    }
  }
  Failed |= Call.isInlineAsm() || Call.getFunctionType()->isVarArg();
  return emit(Op::Call, widthOf(Call.getType()), Sources);
}

Slot Translator::translateValue(const Instruction &I) {
  unsigned Width = widthOf(I.getType());
  auto Operand = [&](unsigned Index) { return slotOf(I.getOperand(Index)); };
  auto LaneOffset = [&](unsigned Index) {
    Slot Whole = Operand(0), Lane = resize(Operand(Index), widthOf(Whole));
    return combine(
        Op::Mul, Lane,
        number(Whole, widthOf(I.getOperand(0)->getType()->getScalarType())));
  };

  switch (I.getOpcode()) {
  case Instruction::BitCast:
  case Instruction::Freeze:
    return Operand(0);
  case Instruction::Load:
    return emit(Op::Load, Width, Operand(0));
  case Instruction::Alloca: {
    Slot Count = resize(Operand(0), 32);
    Type *Element = cast<AllocaInst>(I).getAllocatedType();
    return emit(Op::Allocate, 32,
                combine(Op::Mul, Count,
                        number(Count, Layout.getTypeAllocSize(Element))));
  }
  case Instruction::GetElementPtr:
    return translateAddress(cast<GetElementPtrInst>(I));
  case Instruction::ExtractElement: {
    Slot Offset = LaneOffset(1);
    return extract(Operand(0), Offset, Width);
  }
  case Instruction::InsertElement: {
    Slot Offset = LaneOffset(2);
    return insert(Operand(0), Offset, Operand(1));
  }
  case Instruction::ShuffleVector:
    return translateShuffle(cast<ShuffleVectorInst>(I));
  case Instruction::ExtractValue: {
    Slot Offset =
        getFieldOffset(I.getOperand(0), cast<ExtractValueInst>(I).getIndices());
    return extract(Operand(0), Offset, Width);
  }
  case Instruction::InsertValue: {
    Slot Offset =
        getFieldOffset(I.getOperand(0), cast<InsertValueInst>(I).getIndices());
    return insert(Operand(0), Offset, Operand(1));
  }
  default:
    break;
  }

  const auto *Call = dyn_cast<CallInst>(&I);
  if (Call && !Call->getIntrinsicID())
    return translateCall(*Call);
  constexpr std::pair<Intrinsic::ID, Op> Reductions[] = {
      {Intrinsic::vector_reduce_add, Op::Add},
      {Intrinsic::vector_reduce_mul, Op::Mul},
      {Intrinsic::vector_reduce_and, Op::And},
      {Intrinsic::vector_reduce_or, Op::Or},
      {Intrinsic::vector_reduce_xor, Op::Xor}};
  for (auto [ID, Operation] : Reductions)
    if (Call && Call->getIntrinsicID() == ID) {
      Slot Total = lane(I.getOperand(0), 0);
      for (unsigned Index = 1; Index != countLanes(I.getOperand(0)); ++Index)
        Total = combine(Operation, Total, lane(I.getOperand(0), Index));
      return Total;
    }

  return join(countLanes(&I), [&](unsigned Index) {
    SmallVector<Slot, 3> Lanes;
    for (const Value *Source : Call ? Call->args() : I.operands())
      Lanes.push_back(lane(Source, Index));
    return translateLane(I, Lanes);
  });
}

void Translator::translate(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    perform(Op::Store, {slotOf(Store->getValueOperand()),
                        slotOf(Store->getPointerOperand())});
  else if (isa<MemIntrinsic>(I))
    perform(isa<MemSetInst>(I) ? Op::Fill : Op::Copy,
            {slotOf(I.getOperand(0)), slotOf(I.getOperand(1)),
             resize(slotOf(I.getOperand(2)), 32)});
  else if (ID == Intrinsic::trap || ID == Intrinsic::ubsantrap ||
           ID == Intrinsic::debugtrap)
    perform(Op::Trap, {});
  else if (!isa<FenceInst>(I) && ID != Intrinsic::stacksave &&
           ID != Intrinsic::stackrestore &&
           !(isAssumeLikeIntrinsic(&I) && I.use_empty())) {
    Slot Result = translateValue(I);
    Slots[&I] = Result;
  }
}

void Translator::translate(const PHINode &Phi, const ChoiceTree &Tree) {
  SmallVector<Slot> Outcomes;
  for (auto [V, IsCondition] : reverse(Tree)) {
    if (!IsCondition) {
      Outcomes.push_back(slotOf(V));
      continue;
    }
    Slot IfTrue = Outcomes.pop_back_val(), &IfFalse = Outcomes.back();
    if (IfTrue != IfFalse)
      IfFalse = choose(slotOf(V), IfTrue, IfFalse);
  }
  Slots[&Phi] = Outcomes.back();
}

} // namespace llvm::xise::user
