//===-- RISCVXUser.h - Users' instructions as text --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names and operands of a file's own instructions, for the assembler, the
// compiler's printer and the disassembler.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_RISCV_MCTARGETDESC_RISCVXUSER_H
#define LLVM_LIB_TARGET_RISCV_MCTARGETDESC_RISCVXUSER_H

#include "llvm/ADT/StringMap.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/MC/MCInst.h"

namespace llvm {

class MCContext;
class MCStreamer;
class MCSubtargetInfo;
class MCTargetAsmParser;

namespace RISCVXUser {

constexpr StringLiteral Prefix = "user.", Directive = ".user_instruction";

/// How the directive writes each xise::user::Kind. To it a pointer is a word.
constexpr StringRef KindNames[] = {"none", "word", "word", "crf", "constant"};

struct Syntax {
  Syntax() = default;
  explicit Syntax(const xise::user::Definition &Def)
      : Name(Def.Name.lower()), Number(Def.Number), Fields(Def.getFields()) {}

  /// \p Operands has one for each field that is used.
  MCInst makeInst(ArrayRef<MCOperand> Operands, MCContext &Ctx) const;
  /// Returns whether \p Bits are this instruction.
  bool decode(uint32_t Bits, const MCSubtargetInfo &STI, MCContext &Ctx,
              MCInst &Inst) const;

  std::string Name;
  unsigned Number = 0;
  std::array<xise::user::Kind, xise::user::FieldCount> Fields{};
};

/// Adds those that the notes in \p Section define.
Error readSyntaxes(StringRef Section, std::vector<Syntax> &All);

/// Those of one file of assembly.
class Declarations {
public:
  /// A later declaration of a name replaces an earlier one.
  void declare(const Syntax &New, MCStreamer &Streamer);

  /// These two are in AsmParser/RISCVXUserParser.cpp, and return true after an
  /// error.
  bool parseDirective(MCTargetAsmParser &Target);
  bool parseInstruction(MCTargetAsmParser &Target, StringRef Mnemonic,
                        SMLoc Start, MCInst &Inst) const;

private:
  StringMap<Syntax> ByName;
};

} // namespace RISCVXUser
} // namespace llvm

#endif
