//===-- ARCStatement.h - An instruction as written --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A statement is an operation with its suffixes and operands. The parser, the
// disassembler and the compiler make them, and an MCInst carries one through
// the streamers. Which encoding it takes follows from the statement alone.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCSTATEMENT_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCSTATEMENT_H

#include "ARCOperations.h"
#include "llvm/MC/MCInst.h"

namespace llvm {

class MCContext;

namespace ARCAsm {

/// What follows a symbol after an @.
enum Modifier : uint8_t {
  NoModifier,
  SDA,
  GOTOff,
  TPOff,
  DTPOff,
  // These count from pcl.
  FromPCL,
  PLT,
  GOTPC,
  TLSGD,
  TLSIE,
};

struct Argument {
  enum Kinds : uint8_t { Number, Register, Symbol } Kind = Number;
  Modifier Modified = NoModifier;
  /// A register's is its number, or any greater one before allocation.
  int64_t Value = 0;
  /// A symbol's. It may be null where only the statement's size matters.
  const MCExpr *Expression = nullptr;

  static Argument number(int64_t Value) { return {Number, NoModifier, Value}; }
  static Argument core(int64_t Value) { return {Register, NoModifier, Value}; }
  static Argument symbol(const MCExpr *Expression, Modifier M = NoModifier) {
    return {Symbol, M, 0, Expression};
  }

  bool isNumber() const { return Kind == Number; }
  bool isRegister() const { return Kind == Register; }
  bool isSymbol() const { return Kind == Symbol; }
  bool isRegister(int64_t Wanted) const {
    return isRegister() && Value == Wanted;
  }
};

/// The bits of a RegisterList, above its count of registers from r13.
enum ListedRegister {
  ListedCount = 15,
  ListedFP = 16,
  ListedBlink = 32,
  ListedPCL = 64
};

/// How an operand goes into a field.
enum class Fit { No, InField, AsLong };

/// An encoding for a statement.
struct Choice {
  const Encoding *Chosen = nullptr;
  /// The operand that is a long immediate, if any.
  const Argument *Long = nullptr;
  unsigned Size = 0;

  explicit operator bool() const { return Chosen; }
};

struct Statement {
  const Operation *Op = nullptr;
  unsigned Suffixes = 0;
  Argument Operands[MaxOperands];
  /// Whether the printer gives an auxiliary register by its name, and shows an
  /// Optional operand that is 0.
  bool SpellsOutLast = false;
  /// The name of a condition from .extCondCode.
  StringRef ConditionName;

  Statement() = default;
  explicit Statement(const MCInst &Inst);
  /// Op and ConditionName must last as long as \p Ctx.
  MCInst toMCInst(MCContext &Ctx) const;

  bool hasSuffixesOf(const Encoding &E) const;
  Fit fit(const Encoding &E, unsigned Index) const;
  /// Sets \p Failed to the first operand that does not fit \p E.
  Choice tryEncoding(const Encoding &E, unsigned &Failed) const;
  /// The first encoding that fits. It has 16 bits only with the suffix Short.
  Choice choose() const;

  /// The bit that makes a hint come true for a branch by \p Distance.
  static uint32_t encodeHint(bool IfForward, int64_t Distance);
  /// Whether this statement's hint needs that bit if it branches forwards.
  bool hintsIfForward() const;
};

/// For the scheduling model.
bool hasLongImmediate(const MCInst &Inst);
inline bool hasDelaySlot(const MCInst &Inst) {
  return Inst.getFlags() & Delayed;
}
template <unsigned Count> bool listsRegisters(const MCInst &Inst) {
  uint32_t List = Inst.getOperand(0).getImm();
  return (List & ListedCount) + popcount(List / ListedFP) == Count;
}

} // namespace ARCAsm
} // namespace llvm

#endif
