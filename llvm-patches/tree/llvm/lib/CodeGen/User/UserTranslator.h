//===-- UserTranslator.h - From IR to steps ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every value becomes a string of bits: a vector has its lanes side by side,
// and an aggregate is laid out as in memory.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERTRANSLATOR_H
#define LLVM_LIB_CODEGEN_USER_USERTRANSLATOR_H

#include "UserBranches.h"
#include "UserSteps.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm::xise::user {

class Translator {
public:
  /// The address that a variable or a function has in the body, if any.
  using Locator = function_ref<std::optional<uint32_t>(const GlobalValue &)>;
  /// The index of one of the routine's values.
  using Slot = unsigned;

  Translator(Routine &Out, const DataLayout &Layout, Locator Locate)
      : Out(Out), Layout(Layout), Locate(Locate) {}

  /// Parameters come before anything else.
  void addParameter(const Value &V);
  /// \p I is neither a phi nor a terminator.
  void translate(const Instruction &I);
  void translate(const PHINode &Phi, const ChoiceTree &Tree);
  /// Whether anything so far had no translation.
  bool hasFailed() const { return Failed; }

  Slot slotOf(const Value *V);
  unsigned widthOf(Slot Value) const { return Out.Values[Value].getBitWidth(); }

  /// The content of a constant table.
  static std::optional<std::string> getBytes(const GlobalVariable &Table,
                                             Locator Locate);

  /// Adds a step with a new result, unless it can be computed now.
  Slot emit(Op Operation, unsigned Width, ArrayRef<Slot> Sources);
  Slot combine(Op Operation, Slot A, Slot B) {
    return emit(Operation, widthOf(A), {A, B});
  }
  Slot test(Op Operation, Slot A, Slot B) { return emit(Operation, 1, {A, B}); }
  void perform(Op Operation, ArrayRef<unsigned> Operands) {
    Out.Steps.push_back({Operation, SmallVector<unsigned, 4>(Operands)});
  }
  Slot constant(const APInt &Value);

private:
  static std::optional<Op> getDirectOperation(unsigned Opcode);

  unsigned widthOf(Type *Ty) const;
  APInt evaluate(const Constant &C);
  Slot create(unsigned Width);
  Slot fail(unsigned Width);

  Slot number(Slot Like, uint64_t Value) {
    return constant(APInt(widthOf(Like), Value));
  }
  Slot resize(Slot Value, unsigned Width, bool IsSigned = false);
  Slot choose(Slot Condition, Slot A, Slot B) {
    return emit(Op::Select, widthOf(A), {Condition, A, B});
  }
  Slot invert(Slot Value) {
    return combine(Op::Xor, Value, constant(APInt::getAllOnes(widthOf(Value))));
  }
  Slot signBit(Slot Like) {
    return constant(APInt::getSignMask(widthOf(Like)));
  }
  /// \p Offset counts bits, and has the width of \p Whole.
  Slot extract(Slot Whole, Slot Offset, unsigned Width);
  Slot insert(Slot Whole, Slot Offset, Slot Part);
  Slot lane(const Value *Vector, unsigned Index);
  Slot join(unsigned Count, function_ref<Slot(unsigned)> GetLane);

  Slot translateValue(const Instruction &I);
  Slot translateAddress(const GetElementPtrInst &GEP);
  Slot translateCall(const CallInst &Call);
  Slot translateShuffle(const ShuffleVectorInst &Shuffle);
  Slot getFieldOffset(const Value *Whole, ArrayRef<unsigned> Indices);

  /// These take one lane of each operand.
  Slot translateLane(const Instruction &I, ArrayRef<Slot> In);
  Slot compare(CmpInst::Predicate Predicate, Slot A, Slot B);
  Slot translateIntrinsic(const IntrinsicInst &Call, ArrayRef<Slot> In);
  Slot translateChecked(const BinaryOpIntrinsic &Call, ArrayRef<Slot> In);

  Routine &Out;
  const DataLayout &Layout;
  Locator Locate;
  DenseMap<const Value *, Slot> Slots;
  DenseMap<APInt, Slot> ConstantSlots;
  SmallVector<bool, 64> IsConstant;
  bool Failed = false;
};

} // namespace llvm::xise::user

#endif
