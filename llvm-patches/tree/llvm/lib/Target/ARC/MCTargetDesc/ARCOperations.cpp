//===-- ARCOperations.cpp - The tables of encodings -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Holds the tables, and finds their rows by opcode.
//
//===----------------------------------------------------------------------===//

#include "ARCOperations.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/MathExtras.h"
#include <array>

namespace llvm::ARCAsm {

namespace {

struct Layout {
  /// A LayoutID, or the opcode that has these short forms.
  unsigned Key;
  unsigned Count;
  Encoding Encodings[12];
};

constexpr Spelling::Source operand(unsigned Index) {
  return {Spelling::Source::Operand, Index};
}
constexpr Spelling::Source number(unsigned Value) {
  return {Spelling::Source::Number, Value};
}
constexpr Spelling::Source core(unsigned Number) {
  return {Spelling::Source::CoreRegister, Number};
}

using namespace ARC;
#define GET_Fields_IMPL
#define GET_Layouts_IMPL
#define GET_Operations_IMPL
#define GET_ShortForms_IMPL
#define GET_Spellings_IMPL
#include "ARCGenSearchableTables.inc"

/// The rows of \p Table by the opcode that \p Key holds.
template <typename Row, size_t Count>
constexpr auto byOpcode(const Row (&Table)[Count], unsigned Row::*Key) {
  std::array<const Row *, INSTRUCTION_LIST_END> Rows{};
  for (const Row &R : Table)
    Rows[R.*Key] = &R;
  return Rows;
}

constexpr auto OperationOf = byOpcode(Operations, &Operation::Opcode);
constexpr auto ShortFormsOf = byOpcode(ShortForms, &Layout::Key);
constexpr auto SpellingOf = byOpcode(Spellings, &Spelling::Opcode);

} // namespace

uint32_t Field::insert(int32_t Value) const {
  uint32_t Left = Value / Step, Bits = 0;
  for (const Slice &S : Slices) {
    Bits |= (Left & maskTrailingOnes<uint32_t>(S.Width)) << S.Position;
    Left >>= S.Width;
  }
  return Bits;
}

int32_t Field::extract(uint32_t Bits) const {
  if (!Width)
    return Lowest;
  int32_t Value = 0;
  for (const Slice &S : reverse(Slices))
    Value = Value << S.Width |
            (Bits >> S.Position & maskTrailingOnes<uint32_t>(S.Width));
  if (Kind == Compact)
    return Value < 4 ? Value : Value + 8;
  Value *= Step;
  return Value > getHighest() ? Value - (Step << Width) : Value;
}

ArrayRef<Encoding> Operation::getEncodings(bool IsShort) const {
  const auto *List = IsShort ? ShortFormsOf[Opcode] : &Layouts[Layout];
  return List ? ArrayRef(List->Encodings, List->Count) : std::nullopt;
}

const Field &getField(FieldID ID) { return Fields[ID]; }
unsigned countFields() { return std::size(Fields); }

ArrayRef<Operation> getOperations() { return Operations; }
const Operation &getOperation(unsigned Opcode) { return *OperationOf[Opcode]; }

const Spelling &getSpelling(unsigned Opcode) { return *SpellingOf[Opcode]; }

} // namespace llvm::ARCAsm
