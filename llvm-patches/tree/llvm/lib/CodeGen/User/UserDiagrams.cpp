//===-- UserDiagrams.cpp - Binary decision diagrams -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The diagrams are reduced and ordered. The inputs' bits alternate, from the
// highest down.
//
//===----------------------------------------------------------------------===//

#include "UserDiagrams.h"
#include "llvm/BinaryFormat/XiseUser.h"

namespace llvm::xise::user {

Diagrams::Bit Diagrams::makeNode(unsigned Variable, Bit IfClear, Bit IfSet) {
  if (IfClear == IfSet)
    return IfSet;
  auto [Entry, IsNew] =
      Numbers.try_emplace({Variable, IfClear, IfSet}, Nodes.size());
  if (IsNew)
    Nodes.push_back({Variable, IfClear, IfSet});
  return Entry->second;
}

Diagrams::Bit Diagrams::choose(Bit Condition, Bit A, Bit B) {
  if (Condition <= 1 || A == B)
    return Condition ? A : B;
  if (auto Known = Choices.find({Condition, A, B}); Known != Choices.end())
    return Known->second;
  if (hasGivenUp())
    return 0;
  --WorkLeft;
  unsigned Top = std::min(
      {Nodes[Condition].Variable, Nodes[A].Variable, Nodes[B].Variable});
  auto Given = [&](Bit Node::*Way) {
    auto Follow = [&](Bit X) {
      return Nodes[X].Variable == Top ? Nodes[X].*Way : X;
    };
    return choose(Follow(Condition), Follow(A), Follow(B));
  };
  Bit IfClear = Given(&Node::IfClear), IfSet = Given(&Node::IfSet);
  return Choices[{Condition, A, B}] = makeNode(Top, IfClear, IfSet);
}

Diagrams::Word Diagrams::unknown(unsigned Name, unsigned Width) {
  Word Bits;
  for (unsigned I = 0; I != Width; ++I)
    Bits.push_back(makeNode((MostBits - I) * MostOperands + Name, 0, 1));
  return Bits;
}

Diagrams::Word Diagrams::select(Bit Condition, Word A, const Word &B) {
  for (auto [X, Y] : zip(A, B))
    X = choose(Condition, X, Y);
  return A;
}

Diagrams::Word Diagrams::add(Word A, const Word &B, bool Subtracts) {
  Bit Carry = Subtracts;
  for (auto [X, Y] : zip(A, B)) {
    Bit Differs = differ(X, Subtracts ? invert(Y) : Y);
    Bit Next = choose(Differs, Carry, X);
    X = differ(Differs, std::exchange(Carry, Next));
  }
  return A;
}

Diagrams::Word Diagrams::shift(Op Operation, Word A, const Word &Count) {
  size_t Width = A.size(), Distance = 1;
  for (Bit IsShifted : Count) {
    Word Moved(Width, Operation == Op::AShr ? A.back() : 0);
    if (Operation == Op::Shl)
      std::copy(A.begin(), A.end() - Distance, Moved.begin() + Distance);
    else
      std::copy(A.begin() + Distance, A.end(), Moved.begin());
    A = select(IsShifted, Moved, A);
    Distance = std::min(2 * Distance, Width);
  }
  return A;
}

Diagrams::Bit Diagrams::compare(Op Operation, const Word &A, const Word &B) {
  Bit Holds = Operation == Op::Eq;
  for (auto [I, X, Y] : enumerate(A, B)) {
    bool IsSign = Operation == Op::SLT && I + 1 == A.size();
    Holds = choose(differ(X, Y),
                   Operation == Op::Eq ? 0
                   : IsSign            ? X
                                       : Y,
                   Holds);
  }
  return Holds;
}

Diagrams::Word Diagrams::apply(Op Operation, unsigned Width,
                               ArrayRef<Word> Sources) {
  const Word &A = Sources.front(), &B = Sources.back();
  Word Result(Width, 0);
  switch (Operation) {
  case Op::Move:
  case Op::Extend:
    Result = A;
    Result.resize(Width, Operation == Op::Extend ? A.back() : 0);
    return Result;
  case Op::Add:
  case Op::Sub:
    return add(A, B, Operation == Op::Sub);
  case Op::Mul:
    for (unsigned I = 0; I != Width; ++I) {
      Word Multiple(I, 0);
      Multiple.insert(Multiple.end(), A.begin(), A.end() - I);
      Result = add(Result, select(B[I], Multiple, Word(Width, 0)));
    }
    return Result;
  case Op::Shl:
  case Op::LShr:
  case Op::AShr:
    return shift(Operation, A, B);
  case Op::And:
  case Op::Or:
  case Op::Xor:
    for (auto [Each, X, Y] : zip(Result, A, B))
      Each = Operation == Op::And  ? choose(X, Y, 0)
             : Operation == Op::Or ? choose(X, 1, Y)
                                   : differ(X, Y);
    return Result;
  case Op::Eq:
  case Op::ULT:
  case Op::SLT:
    return {compare(Operation, A, B)};
  case Op::Select:
    return select(A.front(), Sources[1], B);
  case Op::PopCount:
    for (Bit X : A) {
      Word One(Width, 0);
      One.front() = X;
      Result = add(Result, One);
    }
    return Result;
  default:
    llvm_unreachable("an operation without a rule");
  }
}

} // namespace llvm::xise::user
