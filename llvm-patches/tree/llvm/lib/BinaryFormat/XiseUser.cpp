//===-- XiseUser.cpp - A user's instruction -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads and writes a definition, and checks that those of a program agree.
//
//===----------------------------------------------------------------------===//

#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LEB128.h"

namespace llvm::xise::user {

constexpr unsigned NoteVersion = 1;

void Writer::number(uint64_t Value) {
  raw_string_ostream OS(Data);
  encodeULEB128(Value, OS);
}

std::string Definition::encode() const {
  Writer Out;
  Out.number(NoteVersion);
  Out.number(Number);
  Out.bytes(Name);
  Out.number(Issue);
  Out.number(Latency);
  Out.number(unsigned(Result));
  Out.list(Operands, [&](Kind Operand) { Out.number(unsigned(Operand)); });
  Out.bytes(SourceHash);
  Out.number(Effects);
  Out.list(State, [&](const Variable &V) {
    Out.bytes(V.Name);
    Out.number(V.Size);
    Out.number(V.Accesses);
  });
  return Out.Data + Body.str();
}

Expected<Definition> Definition::decode(StringRef Descriptor) {
  Reader In(Descriptor);
  bool IsValid = true;
  auto Within = [&](uint64_t Least, uint64_t Most) {
    uint64_t Value = In.number();
    IsValid &= Value >= Least && Value <= Most;
    return unsigned(Value);
  };

  Definition New;
  uint64_t Version = In.number();
  New.Number = Within(0, Numbers - 1);
  New.Name = In.bytes();
  New.Issue = Within(1, MostCycles);
  New.Latency = Within(New.Issue, MostCycles);
  New.Result = Kind(Within(0, unsigned(Kind::CRF)));
  In.list([&] {
    IsValid &= !New.hasConstant() && !New.readsD();
    New.Operands.push_back(Kind(Within(1, unsigned(Kind::Constant))));
  });
  New.SourceHash = In.bytes();
  New.Effects = Within(0, 2 * MayFault - 1);
  In.list([&] {
    New.State.push_back({In.bytes(), Within(1, 4 * MostStateWords),
                         Within(0, Variable::Read | Variable::Written)});
  });
  New.Body = In.rest();
  IsValid &= In.finish();

  if (Version > NoteVersion)
    return createStringError("the note of an instruction has version " +
                             Twine(Version) + ", which needs a later xise");
  if (!IsValid || Version != NoteVersion)
    return createStringError("the note of an instruction is damaged");
  return New;
}

bool Definition::agreesWith(const Definition &Other) const {
  auto Interface = [](const Definition &Of) {
    return std::tie(Of.Number, Of.Name, Of.Issue, Of.Latency, Of.Result,
                    Of.Operands);
  };
  if (SourceHash == Other.SourceHash)
    return Interface(*this) == Interface(Other);
  Definition Rehashed = Other;
  Rehashed.SourceHash = SourceHash;
  return encode() == Rehashed.encode();
}

unsigned Definition::getStateAccesses() const {
  unsigned All = 0;
  for (const Variable &V : State)
    All |= V.Accesses;
  return All;
}

Field Definition::getFieldOf(unsigned Operand) const {
  return Operands[Operand] == Kind::Constant ? T : Field(Operand + !readsD());
}

std::array<Kind, FieldCount> Definition::getFields() const {
  std::array<Kind, FieldCount> Fields{Result};
  for (auto [Index, Operand] : enumerate(Operands))
    Fields[getFieldOf(Index)] = Operand;
  return Fields;
}

Error Catalog::addState(const Definition &New, StringRef Where) {
  for (const Variable &V : New.State) {
    const auto &[Size, Origin] =
        Sizes.try_emplace(V.Name, V.Size, Where.str()).first->second;
    if (Size != V.Size)
      return createStringError("the state '" + V.Name + "' has " + Twine(Size) +
                               " bytes in " + Origin + ", but " +
                               Twine(V.Size) + " in " + Where);
  }
  uint64_t Words = 0;
  for (const auto &[Name, Known] : Sizes)
    Words += divideCeil(Known.first, 4);
  if (Words <= MostStateWords)
    return Error::success();
  return createStringError(
      "with '" + New.Name + "' in " + Where + ", the state (" +
      join(make_first_range(Sizes), ", ") + ") takes " + Twine(4 * Words) +
      " bytes, and the limit is " + Twine(4 * MostStateWords));
}

Error Catalog::add(const Definition &New, StringRef Where) {
  for (const auto &[Old, Origin] : make_second_range(ByNumber)) {
    if (Old.Number == New.Number && Old.Name != New.Name)
      return createStringError("the instruction number " + Twine(New.Number) +
                               " is used twice: by '" + Old.Name + "' in " +
                               Origin + ", and by '" + New.Name + "' in " +
                               Where);
    // Assembly does not tell capitals from small letters.
    if (Old.Number != New.Number && Old.Name.equals_insensitive(New.Name))
      return createStringError("the instruction '" + New.Name +
                               "' has two numbers: " + Twine(Old.Number) +
                               " in " + Origin + ", and " + Twine(New.Number) +
                               " in " + Where);
    if (Old.Number == New.Number && !Old.agreesWith(New))
      return createStringError(
          "the instruction number " + Twine(New.Number) + ", '" + New.Name +
          "', is defined differently in " + Origin + " and in " + Where);
  }
  ByNumber.try_emplace(New.Number, New, Where.str());
  return addState(New, Where);
}

Expected<SmallVector<Definition, 0>> readNotes(StringRef Section) {
  SmallVector<Definition, 0> Found;
  DataExtractor Notes(Section, /*IsLittleEndian=*/true, 4);
  DataExtractor::Cursor Position(0);
  while (Position && !Notes.eof(Position)) {
    uint32_t OwnerSize = Notes.getU32(Position), Size = Notes.getU32(Position),
             Type = Notes.getU32(Position);
    StringRef Owner = Notes.getBytes(Position, alignTo(OwnerSize, 4));
    StringRef Descriptor = Notes.getBytes(Position, alignTo(Size, 4));
    if (!Position || Type != NoteType || Owner.rtrim('\0') != NoteOwner)
      continue;
    if (Error Damage = Definition::decode(Descriptor.take_front(Size))
                           .moveInto(Found.emplace_back()))
      return Damage;
  }
  if (errorToBool(Position.takeError()))
    return createStringError("a note in " + NoteSection + " is cut short");
  return Found;
}

} // namespace llvm::xise::user
