//===-- UserPatterns.cpp - Which instruction computes this ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs each pattern on one sample, in every order of its operands and with
// every constant, and keeps the results in a table. A formula with the same
// result is then compared on more samples, and at last exactly: by its normal
// form, or else by its decision diagrams.
//
//===----------------------------------------------------------------------===//

#include "UserPatterns.h"
#include "UserAlgebra.h"
#include "UserDiagrams.h"
#include "llvm/ADT/Hashing.h"
#include <set>

namespace llvm::xise::user {

constexpr unsigned WordBits = 32, CRFBits = 128;

static bool isFormula(const Body &Code) {
  constexpr size_t MostSteps = 512;
  if (Code.Routines.size() != 1)
    return false;
  const Routine &R = Code.Routines.front();
  return R.Steps.size() <= MostSteps &&
         R.Steps.back().Operation == Op::Return &&
         all_of(drop_end(R.Steps),
                [](const Step &Each) {
                  return isArithmetic(Each.Operation) ||
                         Each.Operation == Op::Load;
                }) &&
         all_of(R.Values,
                [](const APInt &V) { return V.getBitWidth() <= CRFBits; });
}

static unsigned getResultWidth(const Body &Formula) {
  const Routine &R = Formula.Routines.front();
  return R.Values[R.Steps.back().Operands.front()].getBitWidth();
}

//===----------------------------------------------------------------------===//
// Samples
//===----------------------------------------------------------------------===//

/// Bits without any pattern.
static APInt scramble(uint64_t Seed, unsigned Width) {
  uint64_t Words[2];
  for (uint64_t &Next : Words) {
    Seed = (Seed + 1) * 0x9E3779B97F4A7C15;
    Next = (Seed ^ Seed >> 29) * 0xD1342543DE82EF95;
    Next ^= Next >> 32;
  }
  return APInt(Width, Words);
}

/// It need only agree wherever the normal forms do. So an operation on floats
/// gives any function of its operands, in either order.
static APInt runSample(const Body &Formula, ArrayRef<APInt> Inputs) {
  const Routine &R = Formula.Routines.front();
  std::vector<APInt> Values = R.Values;
  copy(Inputs, Values.begin());
  for (const Step &Each : drop_end(R.Steps)) {
    APInt &Result = Values[Each.Operands.front()];
    SmallVector<APInt, 3> Sources;
    uint64_t Seed = unsigned(Each.Operation);
    for (unsigned Source : drop_begin(Each.Operands)) {
      Sources.push_back(Values[Source]);
      Seed += scramble(Values[Source].getRawData()[0], 64).getZExtValue();
    }
    unsigned Width = Result.getBitWidth();
    if (Each.Operation != Op::Load)
      Result = canCompute(Each.Operation, Sources)
                   ? compute(Each.Operation, Width, Sources)
                   : scramble(Seed, Width);
    else if (auto Place = Formula.findTable(Sources.front()))
      Result = fromBytes(Place->first.substr(Place->second), Width);
  }
  return Values[R.Steps.back().Operands.front()];
}

PatternSet::PatternSet(const Catalog &All, bool HasCRF) {
  for (const Definition &Def : All.definitions()) {
    if (Def.Effects & ~MayFault || !Def.State.empty() ||
        Def.Result == Kind::None ||
        is_contained(Def.getFields(), Kind::Pointer) ||
        (Def.usesCRF() && !HasCRF))
      continue;
    Body Code = Body::decode(Def.Body);
    if (!isFormula(Code))
      continue;
    Longest = std::max<unsigned>(Longest, Code.Routines.front().Steps.size());
    Patterns.emplace_back(Def, std::move(Code));
  }
}

/// The pattern's operands under \p Chosen; none if they do not fit.
static SmallVector<APInt, 3> bindSample(const Binding &Chosen,
                                        ArrayRef<APInt> Inputs) {
  SmallVector<APInt, 3> Operands;
  unsigned Used = 0;
  for (auto [Of, Choice] : zip(Chosen.Def->Operands, Chosen.Operands)) {
    if (Of == Kind::Constant) {
      Operands.emplace_back(WordBits, Choice);
      continue;
    }
    if ((Of == Kind::CRF) != (Inputs[Choice].getBitWidth() == CRFBits))
      return {};
    Operands.push_back(
        Inputs[Choice].zext(Of == Kind::CRF ? CRFBits : WordBits));
    Used |= 1 << Choice;
  }
  if (Used + 1 != 1U << Inputs.size())
    return {};
  return Operands;
}

PatternSet::Table PatternSet::makeTable(ArrayRef<APInt> Inputs,
                                        unsigned Width) const {
  Table ByResult;
  for (const auto &[Def, Code] : Patterns) {
    if ((Def.Result == Kind::CRF) != (Width == CRFBits))
      continue;
    auto CountChoices = [&](Kind Of) -> unsigned {
      return Of == Kind::Constant ? Constants : Inputs.size();
    };
    unsigned Ways = 1;
    for (Kind Of : Def.Operands)
      Ways *= CountChoices(Of);
    for (unsigned Way = 0; Way != Ways; ++Way) {
      Binding Chosen{&Def, &Code, {}};
      unsigned Rest = Way;
      for (auto [Of, Choice] : zip(Def.Operands, Chosen.Operands)) {
        Choice = Rest % CountChoices(Of);
        Rest /= CountChoices(Of);
      }
      if (SmallVector<APInt, 3> Operands = bindSample(Chosen, Inputs);
          !Operands.empty())
        ByResult[hash_value(runSample(Code, Operands).trunc(Width))].push_back(
            Chosen);
    }
  }
  return ByResult;
}

ArrayRef<Binding> PatternSet::findCandidates(const Body &Formula) {
  if (!isFormula(Formula))
    return {};
  const Routine &R = Formula.Routines.front();
  SmallVector<APInt, 3> Inputs;
  SmallVector<unsigned, 4> Widths{getResultWidth(Formula)};
  for (unsigned I = 0; I != R.Parameters; ++I) {
    Widths.push_back(R.Values[I].getBitWidth());
    Inputs.push_back(scramble(I, Widths.back()));
  }
  auto [Entry, IsNew] = Tables.try_emplace(Widths);
  Table &ByResult = Entry->second;
  if (IsNew)
    ByResult = makeTable(Inputs, Widths.front());
  if (ByResult.empty())
    return {};
  auto Found = ByResult.find(hash_value(runSample(Formula, Inputs)));
  return Found == ByResult.end() ? ArrayRef<Binding>() : Found->second;
}

/// Carries and comparisons often agree on one sample. So these include small
/// numbers of either sign.
static bool agreesOnSamples(const Body &Formula, const Binding &Candidate) {
  constexpr unsigned Samples = 32;
  const Routine &R = Formula.Routines.front();
  for (unsigned Sample = 1; Sample <= Samples; ++Sample) {
    SmallVector<APInt, 3> Inputs;
    for (unsigned I = 0; I != R.Parameters; ++I) {
      unsigned Width = R.Values[I].getBitWidth();
      APInt Bits = scramble(Sample * MostOperands + I, Width);
      bool IsSmall = Sample % 2 && Bits[0];
      Inputs.push_back(IsSmall ? Bits.ashr(Width - std::min(Width, 2U)) : Bits);
    }
    APInt Wanted = runSample(Formula, Inputs);
    if (runSample(*Candidate.Pattern, bindSample(Candidate, Inputs))
            .trunc(Wanted.getBitWidth()) != Wanted)
      return false;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Proofs
//===----------------------------------------------------------------------===//

namespace {

struct NormalForm {
  Algebra::Word Result;
  /// The results of the steps that may fault.
  std::set<Algebra::Word> Risks;
};

} // namespace

/// Nothing if a load's address is not that of one table plus an offset.
static std::optional<NormalForm> normalize(Algebra &Rules, const Body &Formula,
                                           ArrayRef<Algebra::Word> Inputs) {
  const Routine &R = Formula.Routines.front();
  std::vector<Algebra::Word> Values(Inputs);
  // A table has another address in each body, so an address is also kept as its
  // table and its offset.
  std::map<unsigned, std::pair<StringRef, Algebra::Word>> Places;
  for (const APInt &Value : drop_begin(R.Values, Inputs.size())) {
    if (auto Place = Formula.findTable(Value))
      Places[Values.size()] = {Place->first,
                               Algebra::constant(APInt(32, Place->second))};
    Values.push_back(Algebra::constant(Value));
  }

  NormalForm Form;
  for (const Step &Each : drop_end(R.Steps)) {
    Algebra::Word &Result = Values[Each.Operands.front()];
    auto Place = Places.find(Each.Operands[1]);
    SmallVector<Algebra::Word, 3> Sources;
    for (unsigned Source : drop_begin(Each.Operands))
      Sources.push_back(Values[Source]);
    if (Each.Operation != Op::Load)
      Result = Rules.apply(Each.Operation, Result.size(), Sources);
    else if (Place != Places.end())
      Result = Rules.lookUp(Place->second.first, Place->second.second,
                            Result.size());
    else
      return std::nullopt;

    if (Each.Operation == Op::Add && Place != Places.end())
      Places[Each.Operands.front()] = {
          Place->second.first,
          Rules.apply(Op::Add, 32, {Place->second.second, Sources.back()})};
    if ((Each.Operation == Op::Load ||
         (Each.Operation >= Op::UDiv && Each.Operation <= Op::SRem)) &&
        any_of(Result, [](Algebra::Bit B) { return B > 1; }))
      Form.Risks.insert(Result);
  }
  Form.Result = Values[R.Steps.back().Operands.front()];
  return Form;
}

/// Any inputs of the formula, and the pattern's operands for them.
template <typename Prover>
static auto bindUnknowns(Prover &Rules, const Body &Formula,
                         const Binding &Candidate) {
  const Routine &R = Formula.Routines.front();
  SmallVector<Algebra::Word, 3> Inputs, Operands;
  for (unsigned I = 0; I != R.Parameters; ++I)
    Inputs.push_back(Rules.unknown(I, R.Values[I].getBitWidth()));
  for (auto [Of, Choice] : zip(Candidate.Def->Operands, Candidate.Operands)) {
    Operands.push_back(Of == Kind::Constant
                           ? Algebra::constant(APInt(WordBits, Choice))
                           : Inputs[Choice]);
    Operands.back().resize(Of == Kind::CRF ? CRFBits : WordBits);
  }
  return std::pair(Inputs, Operands);
}

static bool haveOneForm(const Body &Formula, const Binding &Candidate) {
  Algebra Rules;
  auto [Inputs, Operands] = bindUnknowns(Rules, Formula, Candidate);
  // The rules learn which words are sums as they go. In a second round, each
  // side gains from what the other has taught them.
  for (unsigned Round = 0; Round != 2; ++Round) {
    std::optional<NormalForm> Wanted = normalize(Rules, Formula, Inputs);
    std::optional<NormalForm> Given =
        normalize(Rules, *Candidate.Pattern, Operands);
    if (!Wanted || !Given)
      return false;
    Given->Result.resize(Wanted->Result.size());
    if (Given->Result == Wanted->Result &&
        std::includes(Wanted->Risks.begin(), Wanted->Risks.end(),
                      Given->Risks.begin(), Given->Risks.end()))
      return true;
  }
  return false;
}

static Diagrams::Word draw(Diagrams &Rules, const Body &Formula,
                           ArrayRef<Diagrams::Word> Inputs) {
  const Routine &R = Formula.Routines.front();
  std::vector<Diagrams::Word> Values(Inputs);
  for (const APInt &Value : drop_begin(R.Values, Inputs.size()))
    Values.push_back(Algebra::constant(Value));
  for (const Step &Each : drop_end(R.Steps)) {
    SmallVector<Diagrams::Word, 3> Sources;
    for (unsigned Source : drop_begin(Each.Operands))
      Sources.push_back(Values[Source]);
    Diagrams::Word &Result = Values[Each.Operands.front()];
    if (!Rules.hasGivenUp())
      Result = Rules.apply(Each.Operation, Result.size(), Sources);
  }
  return Values[R.Steps.back().Operands.front()];
}

/// This leaves out all that may fault. A value that is no constant starts as 0.
static bool hasDiagram(const Body &Formula) {
  const Routine &R = Formula.Routines.front();
  return all_of(drop_end(R.Steps), [&](const Step &Each) {
    return Diagrams::hasRule(Each.Operation) &&
           (Each.Operation != Op::Mul ||
            !R.Values[Each.Operands.back()].isZero());
  });
}

bool PatternSet::haveOneDiagram(const Body &Formula, const Binding &Candidate) {
  if (!FailuresLeft || !hasDiagram(Formula) || !hasDiagram(*Candidate.Pattern))
    return false;
  Diagrams Rules;
  auto [Inputs, Operands] = bindUnknowns(Rules, Formula, Candidate);
  Diagrams::Word Wanted = draw(Rules, Formula, Inputs);
  Diagrams::Word Given = draw(Rules, *Candidate.Pattern, Operands);
  Given.resize(Wanted.size());
  FailuresLeft -= Rules.hasGivenUp();
  return !Rules.hasGivenUp() && Given == Wanted;
}

bool PatternSet::provesEqual(const Body &Formula, const Binding &Candidate) {
  auto [Proof, IsNew] = Proofs.try_emplace({&Candidate, Formula.encode()});
  if (IsNew)
    Proof->second =
        agreesOnSamples(Formula, Candidate) &&
        (haveOneForm(Formula, Candidate) || haveOneDiagram(Formula, Candidate));
  return Proof->second;
}

} // namespace llvm::xise::user
