//===-- WideRemarks.cpp - What each formula got ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// -Rpass=wide names a formula's unit and reduction. -Rpass-missed=wide says why
// it has no unit.
//
//===----------------------------------------------------------------------===//

#include "WideRemarks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/XiseWide.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

/// The operation that gives the formula its name; null if none is worth one.
static std::pair<const Node *, StringRef> findMainOperation(const Formula &F) {
  constexpr std::pair<Node::Kind, StringLiteral> Nouns[] = {
      {Node::Remainder, "remainder"},
      {Node::Quotient, "quotient"},
      {Node::Multiply, "product"},
      {Node::Montgomery, "value"},
      {Node::Less, "comparison"},
      {Node::Equal, "comparison"},
      {Node::Add, "sum"},
      {Node::Subtract, "difference"},
      {Node::Select, "choice"},
      {Node::ShiftLeft, "shift"},
      {Node::ShiftRight, "shift"},
      {Node::And, "bitwise operation"},
      {Node::Or, "bitwise operation"},
      {Node::Xor, "bitwise operation"},
      {Node::CountOnes, "count of bits"}};
  for (auto [Op, Noun] : Nouns)
    for (const Node *N : F.Operations)
      if (N->Op == Op)
        return {N, Noun};
  return {};
}

static std::string describeOperation(const Node &N, StringRef Noun,
                                     const Formula &F) {
  auto Bits = [&](size_t I) {
    return std::to_string(N.Operands[I]->Range.bits());
  };
  if (N.Op == Node::Multiply)
    return N.isSquare()
               ? "this square of " + Bits(0) + " bits"
               : "this product of " + Bits(0) + " by " + Bits(1) + " bits";
  if (!N.isDivision())
    return ("this " + Noun + " of " + Twine(F.getLongestBits()) + " bits")
        .str();
  return ("this " + Noun + " of " +
          (F.has(Node::Multiply) || F.has(Node::Montgomery)
               ? "a product"
               : Bits(0) + " bits") +
          " by a " + (N.getConstantOperand(1) ? "constant" : "variable") +
          " of " + Bits(1) + " bits")
      .str();
}

static StringRef explainNoUnit(const Node &N, const Core &C, bool CoreHasCRF) {
  const Integer *Divisor = N.isDivision() ? N.getConstantOperand(1) : nullptr;
  if (N.isDivision() && !Divisor)
    return "the divisor is no constant, so its time also depends on the "
           "operands";
  if (N.Op == Node::And || N.Op == Node::Or || N.Op == Node::Xor ||
      N.Op == Node::CountOnes)
    return "no extension has bitwise operations";
  if (N.Op != Node::Multiply && !N.isDivision() && !CoreHasCRF)
    return "only the CRF has one for that, and the core lacks xcrf";
  if (!CoreHasCRF && !C.HasMWord && !C.HasMMul)
    return "the core has none of xcrf, xmword and xmmul";
  if (Divisor && C.HasMMul && !Divisor->isOdd())
    return "mmul needs an odd modulus";
  return "the core's own instructions are faster here";
}

void wide::remarkOn(const Formula &F, const Outcome &Got, const Core &C,
                    bool CoreHasCRF, OptimizationRemarkEmitter &Remarks) {
  auto [Main, Noun] = findMainOperation(F);
  if (!Main || !Remarks.allowExtraAnalysis(WideRemarks))
    return;
  const Report &Code = Got.Contents;
  SmallVector<StringRef> Units;
  if (Code.UsesCRF)
    Units.push_back("the CRF");
  if (Code.Changed & MWordState)
    Units.push_back("mword");
  if (Code.Changed & MMulState)
    Units.push_back("mmul");
  std::string Subject = describeOperation(*Main, Noun, F);
  if (Units.empty()) {
    Remarks.emit(OptimizationRemarkMissed(WideRemarks, "NoUnit", Main->At)
                 << Subject << " gets no extension's unit, as "
                 << explainNoUnit(*Main, C, CoreHasCRF));
    Units.push_back("the core's words");
  }

  OptimizationRemark Remark(WideRemarks, "Lowered", Main->At);
  Remark << Subject << " uses " << join(Units, " and ");
  if (!Code.Reductions.empty())
    Remark << (Main->Op == Node::Quotient ? "; it divides by "
                                          : "; it reduces by ")
           << join(Code.Reductions, ", then ");
  if (Main->IsLazy)
    Remark << "; it stops below twice the modulus, as only remainders follow";
  if (Code.UsesLibrary)
    Remark << "; it calls the library";
  if (Got.Callee)
    Remark << "; it is a call of " << Got.Callee->getName();
  if (Got.Saved & CRFState)
    Remark << "; it saves the CRF's hidden state for this function's builtins";
  if (Got.Saved & MWordState)
    Remark << "; it saves FE and ACC for this file's builtins";
  Remarks.emit(Remark);
}
