//===-- ARCDeclarations.cpp - Declared names ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Converts declarations to and from operations and records of .arcextmap, and
// prints them.
//
//===----------------------------------------------------------------------===//

#include "ARCDeclarations.h"
#include "ARCNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/Format.h"

namespace llvm::ARCAsm {

namespace {

/// A syntax class: the operation to copy, and where its sub-opcode goes.
struct SyntaxClass {
  unsigned Words, Opcode;
  Field SubOpcode;
};

constexpr Field sixBits(Field::Slice Low, Field::Slice High = {}) {
  return {Unsigned6, Field::Number, {Low, High}, 6, 1, 0, 0, 0};
}

constexpr SyntaxClass Classes[] = {
    {Declaration::ThreeOperands, ARC::DECLARED_3OP, sixBits({16, 6})},
    {Declaration::TwoOperands | Declaration::FirstIsImplied,
     ARC::DECLARED_IMPLIED, sixBits({16, 6})},
    {Declaration::TwoOperands, ARC::DECLARED_2OP, sixBits({0, 6})},
    {Declaration::OneOperand, ARC::DECLARED_1OP, sixBits({24, 3}, {12, 3})},
    {Declaration::NoOperands, ARC::DECLARED_NOP, sixBits({24, 3}, {12, 3})}};

constexpr unsigned MajorOpcodeBit = 27;
constexpr unsigned WordsInRecord = 2 * Declaration::FirstIsImplied - 1;

} // namespace

bool Declaration::operator==(const Declaration &Other) const {
  return std::tie(Kind, Name, Number, MajorOpcode, Words) ==
         std::tie(Other.Kind, Other.Name, Other.Number, Other.MajorOpcode,
                  Other.Words);
}

void Declaration::print(raw_ostream &OS) const {
  OS << '\t' << Directives[Kind] << '\t' << Name << ", ";
  switch (Kind) {
  case Instruction:
    OS << MajorOpcode << ", " << format_hex(Number, 4);
    for (unsigned Group : {Words & SuffixClasses, Words & ~SuffixClasses}) {
      ListSeparator Bar("|");
      OS << ", ";
      for (auto [Bit, Word] : enumerate(WordNames))
        if (Group >> Bit & 1)
          OS << Bar << Word;
    }
    break;
  case CoreRegister:
    OS << Number << ", r|w, cannot_shortcut";
    break;
  case AuxRegister:
    OS << format_hex(uint32_t(Number), 10) << ", r|w";
    break;
  case Condition:
    OS << Number;
  }
  OS << '\n';
}

std::string Declaration::getRecord() const {
  std::string Record{0, char(Kind)};
  raw_string_ostream OS(Record);
  if (Kind == Instruction)
    OS << char(MajorOpcode) << char(Number) << char(Words & WordsInRecord);
  else if (Kind == AuxRegister)
    support::endian::write(OS, Number, endianness::big);
  else
    OS << char(Number);
  OS << Name << '\0';
  Record[0] = char(Record.size());
  return Record;
}

std::vector<Declaration> readExtensionMap(StringRef Section) {
  std::vector<Declaration> Found;
  while (!Section.empty()) {
    // The linker may pad between two objects' records.
    size_t Length = std::max<size_t>(uint8_t(Section.front()), 1);
    if (Length > Section.size())
      break;
    StringRef Record = Section.take_front(Length);
    Section = Section.drop_front(Length);
    auto Byte = [&](size_t Index) { return uint8_t(Record[Index]); };
    auto NameAt = [&](size_t Index) {
      return Record.substr(Index).split('\0').first.str();
    };
    if (Length > 4 && Byte(1) == Declaration::Condition)
      Found.push_back({Declaration::Condition, NameAt(3), Byte(2)});
    if (Length > 6 && Byte(1) == Declaration::Instruction &&
        Byte(4) & Declaration::SyntaxClasses)
      Found.push_back({Declaration::Instruction, NameAt(5), Byte(3), Byte(2),
                       (Byte(4) & WordsInRecord) | Declaration::TakesCondition |
                           Declaration::TakesFlags});
  }
  return Found;
}

const Operation &Declaration::getOperation(MCContext &Ctx) const {
  const SyntaxClass &Class = *find_if(Classes, [&](const SyntaxClass &C) {
    return (Words & C.Words) == C.Words;
  });
  Operation Op = ARCAsm::getOperation(Class.Opcode);
  Op.Bits |= MajorOpcode << MajorOpcodeBit | Class.SubOpcode.insert(Number);
  for (const Operation &Own : getOperations())
    if (Own.Name == Name && Own.Bits == Op.Bits && Own.Layout == Op.Layout)
      return Own;

  Op.Name = Ctx.allocateString(Name);
  Op.Refused = (Words & TakesFlags ? 0 : SetsFlags) |
               (Words & TakesCondition ? 0 : Conditional);
  if (Words & FirstIsZero && Words & ThreeOperands)
    Op.Roles[0] |= Discarded;
  return *new (Ctx) Operation(Op);
}

std::vector<Declaration> getDeclarations(StringRef Extension) {
  std::vector<Declaration> All;
  for (const SyntaxClass &Class : Classes)
    for (const Operation &Op : getOperations())
      if (Op.Extension == Extension &&
          Op.Layout == getOperation(Class.Opcode).Layout)
        All.push_back({Declaration::Instruction, Op.Name.str(),
                       Class.SubOpcode.extract(Op.Bits),
                       Op.Bits >> MajorOpcodeBit,
                       Class.Words | Declaration::TakesNothing});
  for (const AuxRegister &Aux : getAuxRegisters())
    if (Aux.Extension == Extension)
      All.push_back(
          {Declaration::AuxRegister, Aux.Name.str(), Aux.getAddress()});
  for (const CoreRegister &Core : getCoreRegisters())
    if (Core.Extension == Extension)
      All.push_back(
          {Declaration::CoreRegister, Core.Name.str(), int32_t(Core.Number)});
  return All;
}

} // namespace llvm::ARCAsm
