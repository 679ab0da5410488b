//===-- XiseUser.h - A user's instruction -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The description of an instruction of xuser, as docs/instruction-note.md
// defines it. The front end makes it, the back end writes it into a note, and
// the linker and the disassembler read it there.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_BINARYFORMAT_XISEUSER_H
#define LLVM_BINARYFORMAT_XISEUSER_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/Error.h"
#include <array>
#include <map>
#include <optional>

namespace llvm::xise::user {

constexpr unsigned Numbers = 24, MostCycles = 65535, MostOperands = 3;
/// A constant operand is below this.
constexpr unsigned Constants = 32;
constexpr unsigned MostStateWords = 40;

constexpr StringLiteral NoteSection = ".note.xise", NoteOwner = "xise";
constexpr unsigned NoteType = 4;

/// Without xuser, the addresses of the state's words, for <xise/context.h>.
constexpr StringLiteral TwinStateSection = "xise_state_words";

/// The MCOI::OperandType of an instruction's number, which is its last operand.
enum { OPERAND_NUMBER = UINT8_MAX };

enum class Kind : uint8_t { None, Word, Pointer, CRF, Constant };

/// The operand fields: rd, rs1 and rs2, or ARC's a, b and c.
enum Field { D, S, T, FieldCount };

enum Effect : unsigned {
  ReadsMemory = 1,
  WritesMemory = 2,
  /// Also memory that no operand points into.
  AnyMemory = 4,
  MayFault = 8,
};

struct Variable {
  enum Access : unsigned { Read = 1, Written = 2 };

  StringRef Name;
  uint64_t Size = 0;
  unsigned Accesses = 0;
};

/// It owns none of its strings.
struct Definition {
  unsigned Number = 0;
  StringRef Name;
  unsigned Issue = 1, Latency = 1;
  Kind Result = Kind::None;
  SmallVector<Kind, MostOperands> Operands;
  StringRef SourceHash;
  unsigned Effects = 0;
  SmallVector<Variable, 2> State;
  StringRef Body;

  std::string encode() const;
  static Expected<Definition> decode(StringRef Descriptor);

  bool agreesWith(const Definition &Other) const;

  bool readsD() const { return Operands.size() == MostOperands; }
  bool hasConstant() const {
    return !Operands.empty() && Operands.back() == Kind::Constant;
  }
  bool usesCRF() const {
    return Result == Kind::CRF || is_contained(Operands, Kind::CRF);
  }
  /// The kinds of Variable::Access that it makes to any variable.
  unsigned getStateAccesses() const;
  /// Whether it gives no result and changes nothing. It is then there for its
  /// cycles, and is never dropped.
  bool onlyTakesTime() const {
    return Result == Kind::None && !(Effects & WritesMemory) &&
           !(getStateAccesses() & Variable::Written);
  }

  Field getFieldOf(unsigned Operand) const;
  /// What each Field holds.
  std::array<Kind, FieldCount> getFields() const;
};

/// The definitions of a file or of a program.
class Catalog {
public:
  /// Fails if \p New contradicts an earlier definition, or if the state grows
  /// too large. The message calls its origin \p Where.
  Error add(const Definition &New, StringRef Where);

  auto definitions() const {
    return make_first_range(make_second_range(ByNumber));
  }
  bool hasState() const { return !Sizes.empty(); }
  /// A variable's position among all, by name.
  unsigned getIndexOf(StringRef Variable) const {
    return std::distance(Sizes.begin(), Sizes.find(Variable));
  }

private:
  Error addState(const Definition &New, StringRef Where);

  /// Each with its origin.
  std::map<unsigned, std::pair<Definition, std::string>> ByNumber;
  std::map<StringRef, std::pair<uint64_t, std::string>> Sizes;
};

/// The definitions among the notes in a section.
Expected<SmallVector<Definition, 0>> readNotes(StringRef Section);

/// Reads the numbers, bytes and lists of a descriptor. After a failure, it
/// gives only zeros.
class Reader {
public:
  explicit Reader(StringRef Data) : Data(Data, /*IsLittleEndian=*/true, 4) {}

  uint64_t number() { return Data.getULEB128(Position); }
  StringRef bytes() { return Data.getBytes(Position, number()); }
  StringRef rest() {
    return Data.getBytes(Position, Data.size() - Position.tell());
  }
  /// Calls \p ReadItem for each item.
  template <typename Function> void list(Function ReadItem) {
    for (uint64_t Left = number(); Left && Position; --Left)
      ReadItem();
  }
  /// Whether all was there. This must be called.
  bool finish() { return !errorToBool(Position.takeError()); }

private:
  DataExtractor Data;
  DataExtractor::Cursor Position{0};
};

struct Writer {
  void number(uint64_t Value);
  void bytes(StringRef Content) {
    number(Content.size());
    Data += Content;
  }
  template <typename Range, typename Function>
  void list(const Range &Items, Function WriteItem) {
    number(Items.size());
    for (const auto &Item : Items)
      WriteItem(Item);
  }

  std::string Data;
};

} // namespace llvm::xise::user

#endif
