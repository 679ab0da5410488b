//===-- WideEvaluation.cpp - The code of a formula ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Walks a formula from its root, and tells each operand how many of its bits
// are needed. Sums and products are gathered, so that one operation takes them
// all.
//
// Only the numbers' own bounds count here, and not those of the nodes: a
// routine serves all formulas of one shape.
//
//===----------------------------------------------------------------------===//

#include "WideFormulas.h"
#include "WideModulus.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

namespace {

class Evaluator {
public:
  Evaluator(const Formula &F, ArrayRef<Number> Leaves, Arithmetic &A)
      : F(F), Leaves(Leaves), A(A) {}

  Number evaluate(const Node &N, unsigned Bits = Exact);

private:
  struct Polynomial {
    SmallVector<ProductTerm, 2> Products;
    SmallVector<Term> Terms;
  };

  void gather(const Node &N, bool IsNegative, unsigned Bits, Polynomial &Sum);
  Number evaluateDivision(const Node &N, unsigned Bits);
  Number evaluateShift(const Node &N, unsigned Bits);

  const Formula &F;
  ArrayRef<Number> Leaves;
  Arithmetic &A;
};

} // namespace

void Evaluator::gather(const Node &N, bool IsNegative, unsigned Bits,
                       Polynomial &Sum) {
  bool IsOperation = is_contained(F.Operations, &N);
  if (IsOperation && (N.Op == Node::Add || N.Op == Node::Subtract)) {
    gather(*N.Operands[0], IsNegative, Bits, Sum);
    gather(*N.Operands[1], IsNegative != (N.Op == Node::Subtract), Bits, Sum);
  } else if (IsOperation && N.isConversion() && Bits <= N.Bits) {
    gather(*N.Operands[0], IsNegative, Bits, Sum);
  } else if (IsOperation && N.Op == Node::Multiply) {
    bool IsSquare = N.isSquare();
    Number X = evaluate(*N.Operands[0], Bits);
    Sum.Products.push_back({X, IsSquare ? X : evaluate(*N.Operands[1], Bits),
                            IsSquare, IsNegative});
  } else {
    Sum.Terms.push_back({evaluate(N, Bits), IsNegative});
  }
}

Number Evaluator::evaluateDivision(const Node &N, unsigned Bits) {
  const Integer *Constant = N.getConstantOperand(1);
  if (N.IsResidue) {
    Polynomial Sum;
    gather(*N.Operands[0], false, Exact, Sum);
    return Modulus(A, *Constant)
        .reduceSum(Sum.Products, Sum.Terms, (N.IsLazy ? 2 : 1) * *Constant - 1);
  }
  if (Constant && *Constant == 0)
    return Integer(0);

  Number X = evaluate(*N.Operands[0]), Y = evaluate(*N.Operands[1]);
  bool IsQuotient = N.Op == Node::Quotient;
  Number Size = A.abs(X), Result;
  if (!Constant) {
    auto [Quotient, Remainder] = A.divideByVariable(Size, A.abs(Y));
    Result = IsQuotient ? Quotient : Remainder;
  } else if (Modulus By(A, Constant->abs()); IsQuotient) {
    Result = By.divide(Size);
  } else {
    Result = By.reduceSum({}, {{Size}}, Constant->abs() - 1);
  }
  Value *IsNegative = A.isNegative(X);
  if (IsQuotient && Y.isSigned())
    IsNegative = A.B.CreateXor(IsNegative, A.isNegative(Y));
  return A.negateIf(IsNegative, Result, Bits);
}

Number Evaluator::evaluateShift(const Node &N, unsigned Bits) {
  bool IsLeft = N.Op == Node::ShiftLeft;
  unsigned Most = N.getLongestShift();
  if (N.getConstantOperand(1) && !IsLeft)
    return A.shiftRight(evaluate(*N.Operands[0], Bits + Most), Most, Bits);
  if (N.getConstantOperand(1))
    return Most >= Bits
               ? Integer(0)
               : A.shiftLeft(evaluate(*N.Operands[0], Bits - Most), Most, Bits);
  Number X = evaluate(*N.Operands[0], IsLeft ? Bits : Bits + Most);
  Value *Count = A.getWord(evaluate(*N.Operands[1], A.C.WordBits), 0);
  return IsLeft ? A.shiftLeft(X, Count, Most, Bits)
                : A.shiftRight(X, Count, Most, Bits);
}

Number Evaluator::evaluate(const Node &N, unsigned Bits) {
  if (N.Op == Node::Constant)
    return N.Range.Min;
  if (const auto *Leaf = find(F.Leaves, &N); Leaf != F.Leaves.end())
    return Leaves[Leaf - F.Leaves.begin()];

  auto Operand = [&](unsigned I, unsigned Needed) {
    return evaluate(*N.Operands[I], Needed);
  };
  auto Logic = [&](Instruction::BinaryOps Opcode) {
    // A short mask needs few bits of the other operand.
    const Integer *Mask = N.Op == Node::And ? N.getConstantOperand(1) : nullptr;
    Number X =
        Operand(0, Mask && *Mask > 0 ? std::min(Bits, Mask->bits()) : Bits);
    return A.bitwise(Opcode, X, Operand(1, Bits), Bits);
  };
  switch (N.Op) {
  case Node::Unsigned:
  case Node::Signed:
  case Node::Fit:
    return Bits <= N.Bits
               ? Operand(0, Bits)
               : A.wrap(Operand(0, N.Bits), N.Bits, N.Op == Node::Signed);
  case Node::Quotient:
  case Node::Remainder:
    return evaluateDivision(N, Bits);
  case Node::Montgomery: {
    Number X = Operand(0, Exact);
    return Modulus(A, *N.getConstantOperand(2))
        .multiplyAndDivide(X, N.isSquare() ? X : Operand(1, Exact), N.Bits);
  }
  case Node::And:
    return Logic(Instruction::And);
  case Node::Or:
    return Logic(Instruction::Or);
  case Node::Xor:
    return Logic(Instruction::Xor);
  case Node::ShiftLeft:
  case Node::ShiftRight:
    return evaluateShift(N, Bits);
  case Node::Select: {
    Number X = Operand(1, Bits), Y = Operand(2, Bits);
    return A.select(A.toValue(Operand(0, 1), A.B.getInt1Ty()), X, Y, Bits);
  }
  case Node::Less:
  case Node::Equal: {
    Number X = Operand(0, Exact), Y = Operand(1, Exact);
    return A.fromBit(N.Op == Node::Less ? A.isLess(X, Y) : A.isEqual(X, Y));
  }
  case Node::CountOnes:
    return A.countOnes(Operand(0, Exact));
  default: {
    Polynomial Sum;
    gather(N, false, Bits, Sum);
    return A.sumOfProducts(Sum.Products, Sum.Terms, Bits);
  }
  }
}

Number wide::evaluate(const Formula &F, ArrayRef<Number> Leaves,
                      Arithmetic &A) {
  return Evaluator(F, Leaves, A).evaluate(*F.Expression, F.getNeededBits(A.C));
}
