//===-- ARCMnemonics.cpp - Parse mnemonics --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Splits a mnemonic into its operation and its suffixes, and expands the
// shorthands of GNU as.
//
//===----------------------------------------------------------------------===//

#include "ARCAsmParser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"

namespace llvm::ARCAsm {

/// The built-in ones.
Parser::Candidates Parser::findOperations(StringRef Name) {
  static const StringMap<Candidates> ByName = [] {
    StringMap<Candidates> All;
    for (const Operation &Op : getOperations())
      if (!Op.Name.empty())
        All[Op.Name].push_back(&Op);
    // In ARCompact, a word had 16 bits.
    All["ldw"] = All.lookup("ldh");
    All["stw"] = All.lookup("sth");
    return All;
  }();
  return ByName.lookup(Name);
}

/// Whether \p Name is that of a condition.
bool Parser::addCondition(StringRef Name) {
  std::optional<unsigned> Code = findCondition(Name);
  if (const auto *Own = getTargetStreamer().find(Declaration::Condition, Name);
      Own && !Code) {
    Code = Own->What.Number;
    Current.ConditionName = getContext().allocateString(Name);
  }
  if (Code)
    Current.Suffixes |= Conditional | *Code;
  return Code.has_value();
}

/// \p Seen has the masks of the suffixes so far.
bool Parser::parseSuffix(StringRef Name, SMLoc At, unsigned &Seen) {
  const SuffixName *Known = find_if(
      getSuffixNames(), [&](const SuffixName &S) { return S.Name == Name; });
  unsigned Mask = Conditional;
  if (Known != getSuffixNames().end()) {
    Mask = Known->Mask;
    Current.Suffixes |= Known->Value;
  } else if (!addCondition(Name)) {
    return Error(At, "unknown suffix '." + Name + "'");
  }
  if (Seen & Mask)
    return Error(At, "the suffix '." + Name +
                         "' repeats or contradicts an earlier one");
  Seen |= Mask;
  return false;
}

bool Parser::parseMnemonic(StringRef Text, SMLoc Start, Candidates &Ops) {
  SmallVector<StringRef> Parts;
  Text.split(Parts, '.');
  StringRef Name = Parts.front();
  if (const auto *Own =
          getTargetStreamer().find(Declaration::Instruction, Name)) {
    Ops = {Own->Op};
  } else {
    if (Ops = findOperations(Name); Ops.empty() && Name.consume_back("_s")) {
      Current.Suffixes = Short;
      Ops = findOperations(Name);
    }
    for (StringRef Jump : {"b", "bl", "br", "j", "jl", "lp"})
      if (Ops.empty() && Name.starts_with(Jump) &&
          addCondition(Name.drop_front(Jump.size())))
        Ops = findOperations(Jump);
    if (Ops.empty())
      return Error(Start, "unknown instruction '" + Parts.front() + "'");
    if (StringRef Extension = Ops.front()->Extension; !has(Extension))
      return Error(Start, "'" + Name + "' needs the extension " + Extension +
                              ", as in -mcpu=em+" + Extension);
  }

  unsigned Seen = Current.Suffixes & Conditional;
  for (StringRef Suffix : drop_begin(Parts)) {
    SMLoc At = SMLoc::getFromPointer(Start.getPointer() +
                                     (Suffix.data() - Text.data()));
    // The size of an access may also be a suffix.
    if (is_contained({ARC::LD, ARC::ST}, Ops.front()->Opcode) &&
        is_contained<StringRef>({"b", "h", "w"}, Suffix))
      Ops = findOperations((Name + Suffix).str());
    else if (parseSuffix(Suffix, At, Seen))
      return true;
  }
  return false;
}

/// The orders that brcc lacks, and what holds for swapped operands and for a
/// constant that is greater by one.
constexpr struct {
  unsigned Written, Swapped, Incremented;
  int64_t Lowest;
} MissingOrders[] = {{ARCCC::GT, ARCCC::LT, ARCCC::GE, -1},
                     {ARCCC::LE, ARCCC::GE, ARCCC::LT, -1},
                     {ARCCC::HI, ARCCC::LO, ARCCC::HS, 0},
                     {ARCCC::LS, ARCCC::HS, ARCCC::LO, 0}};

void Parser::expandShorthand(Candidates &Ops) {
  unsigned Opcode = Ops.front()->Opcode;
  if (Current.Suffixes & Short)
    return;

  if ((Opcode == ARC::PUSH || Opcode == ARC::POP) && Operands.size() == 1 &&
      !(Current.Suffixes & AddressMode)) {
    bool Pushes = Opcode == ARC::PUSH;
    Ops = {&getOperation(Pushes ? ARC::ST : ARC::LD)};
    Current.Suffixes |= Pushes ? UpdatesBefore : UpdatesAfter;
    for (Argument A :
         {Argument::core(NumberOfSP), Argument::number(Pushes ? -4 : 4)})
      Operands.push_back({A, Operands.front().Start, /*IsInBrackets=*/true});
  }

  if (Opcode != ARC::BRCC || Operands.size() != 3)
    return;
  for (const auto &Order : MissingOrders) {
    if ((Current.Suffixes & ConditionCode) != Order.Written)
      continue;
    Current.Suffixes &= ~ConditionCode;
    if (Argument &C = Operands[1].Value;
        C.isNumber() && C.Value >= Order.Lowest &&
        getField(Unsigned6).holds(C.Value + 1)) {
      ++C.Value;
      Current.Suffixes |= Order.Incremented;
    } else {
      std::swap(Operands[0], Operands[1]);
      Current.Suffixes |= Order.Swapped;
    }
    return;
  }
}

} // namespace llvm::ARCAsm
