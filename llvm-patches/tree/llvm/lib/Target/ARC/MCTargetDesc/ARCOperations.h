//===-- ARCOperations.h - The tables of encodings ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The types of the tables that ARCFields.td, ARCLayouts.td and ARCShortForms.td
// fill. The parser, the emitter, the fixups, the disassembler and the
// compiler's choice of forms all work from these.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCOPERATIONS_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCOPERATIONS_H

#include "ARCBaseInfo.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::ARCAsm {

#define GET_FieldID_DECL
#define GET_LayoutID_DECL
#include "ARCGenSearchableTables.inc"

constexpr unsigned MaxOperands = 3;

/// What follows a mnemonic. These are also the flags of an MCInst.
enum Suffix : unsigned {
  /// An ARCCC::CondCode, or one from .extCondCode.
  ConditionCode = 0x1F,
  /// Has a condition, be it "always".
  Conditional = 1 << 5,
  SetsFlags = 1 << 6,
  Delayed = 1 << 7,
  UpdatesBefore = 1 << 8,
  UpdatesAfter = 2 << 8,
  Scaled = 3 << 8,
  AddressMode = 3 << 8,
  Extends = 1 << 10,
  Uncached = 1 << 11,
  Taken = 1 << 12,
  NotTaken = 1 << 13,
  Hints = Taken | NotTaken,
  Short = 1 << 14,
};

/// How an operand is written, and what it may be in any encoding.
enum Role : unsigned {
  Plain = 0,
  Result = 1 << 0,
  NotLoopCount = 1 << 1,
  /// The even one of two registers.
  Pair = 1 << 2,
  NoWindow = 1 << 3,
  /// In the place of a result, but read: "0" will not do.
  NoDiscard = 1 << 4,
  /// Can only be "0".
  Discarded = 1 << 5,
  InBrackets = 1 << 6,
  /// 0 if it is left out.
  Optional = 1 << 7,
  Auxiliary = 1 << 8,
  /// A number there is a distance from pcl.
  Label = 1 << 9,
  /// In brackets if it is a register.
  JumpAddress = 1 << 10,
  RegisterList = 1 << 11,
  Unused = 1 << 12,
  InCRF = 1 << 13,
  Lane = 1 << 14,
  ByteOffset = 1 << 15,
};

/// Where an operand stands in an instruction.
struct Field {
  enum Kinds : uint8_t {
    /// A register. The last number but one of a field of five or six bits is
    /// none, but an escape.
    Register,
    /// A register, or with the escape "0", which discards the result.
    Destination,
    /// A register, or with the escape a long immediate.
    Source,
    /// Only the long immediate.
    Long,
    /// The first operand again: the same register, or a long immediate for "0".
    Same,
    /// r0 to r3, and r12 to r15.
    Compact,
    Number,
    /// A number that counts from pcl, which is the instruction's address
    /// rounded down to a word.
    Offset,
  };
  struct Slice {
    uint8_t Position, Width;
  };

  FieldID ID;
  Kinds Kind;
  Slice Slices[3];
  uint8_t Width, Step;
  int32_t Lowest;
  /// The relocations of a bare symbol, and of one with @plt or @sda.
  uint8_t PlainRelocation, ModifiedRelocation;

  int32_t getHighest() const { return Lowest + ((1 << Width) - 1) * Step; }
  bool holds(int64_t Value) const {
    return Value >= Lowest && Value <= getHighest() && Value % Step == 0;
  }
  bool hasEscape() const { return Kind <= Long && Width >= 5; }
  int32_t getEscape() const { return getHighest() - 1; }

  /// The bits of an instruction that has \p Value in this field.
  uint32_t insert(int32_t Value) const;
  int32_t extract(uint32_t Bits) const;
};

struct Encoding {
  struct SuffixPlace {
    uint16_t Suffixes;
    uint8_t Position;
  };

  uint32_t Bits;
  FieldID Fields[MaxOperands];
  SuffixPlace Places[3];
  /// The suffixes that it always has, apart from Short.
  unsigned Always;

  unsigned getOptionalSuffixes() const {
    return Places[0].Suffixes | Places[1].Suffixes | Places[2].Suffixes;
  }
};

/// A mnemonic with a number of operands.
struct Operation {
  unsigned Opcode;
  StringRef Name;
  /// Empty for the base.
  StringRef Extension;
  /// What all of its 32-bit encodings have.
  uint32_t Bits;
  LayoutID Layout;
  unsigned Count;
  unsigned Roles[MaxOperands];
  /// Suffixes that its layout has room for, and yet it does not take.
  unsigned Refused;

  /// In the order of preference.
  ArrayRef<Encoding> getEncodings(bool IsShort) const;
  bool isJump() const {
    return Count && Roles[Count - 1] & (Label | JumpAddress);
  }
};

const Field &getField(FieldID ID);
unsigned countFields();

ArrayRef<Operation> getOperations();
const Operation &getOperation(unsigned Opcode);

/// How an instruction of the compiler is written.
struct Spelling {
  struct Source {
    enum { Operand, Number, CoreRegister } Kind;
    unsigned Value;
  };
  unsigned Opcode, WrittenAs, Suffixes;
  Source Operands[MaxOperands], Condition;
};
const Spelling &getSpelling(unsigned Opcode);

} // namespace llvm::ARCAsm

#endif
