//===-- ARCDeclarations.h - Declared names ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What .extInstruction and its siblings declare. An object keeps that in its
// section .arcextmap, in the format of GNU's tools, for the disassemblers.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCDECLARATIONS_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCDECLARATIONS_H

#include "ARCOperations.h"
#include <string>
#include <vector>

namespace llvm {

class MCContext;
class raw_ostream;

namespace ARCAsm {

struct Declaration {
  /// As .arcextmap numbers them.
  enum Kinds : uint8_t { Instruction, CoreRegister, AuxRegister, Condition };
  /// The words of .extInstruction. The first five are bits of .arcextmap.
  enum Word : unsigned {
    ThreeOperands = 1 << 0,
    TwoOperands = 1 << 1,
    OneOperand = 1 << 2,
    NoOperands = 1 << 3,
    FirstIsImplied = 1 << 4,
    FirstIsZero = 1 << 5,
    TakesNothing = 1 << 6,
    TakesCondition = 1 << 7,
    TakesFlags = 1 << 8,
    SyntaxClasses = ThreeOperands | TwoOperands | OneOperand | NoOperands,
    SuffixClasses = TakesNothing | TakesCondition | TakesFlags,
  };
  static constexpr StringRef WordNames[] = {
      "SYNTAX_3OP",  "SYNTAX_2OP",      "SYNTAX_1OP",
      "SYNTAX_NOP",  "OP1_IMM_IMPLIED", "OP1_MUST_BE_IMM",
      "SUFFIX_NONE", "SUFFIX_COND",     "SUFFIX_FLAG"};
  static constexpr StringRef Directives[] = {
      ".extInstruction", ".extCoreRegister", ".extAuxRegister", ".extCondCode"};
  /// A record of .arcextmap has one byte for its length.
  static constexpr size_t MaxNameLength = 248;

  Kinds Kind;
  std::string Name;
  /// A register's, a condition's, or an instruction's sub-opcode.
  int32_t Number = 0;
  unsigned MajorOpcode = 0, Words = 0;

  bool operator==(const Declaration &Other) const;
  void print(raw_ostream &OS) const;
  std::string getRecord() const;

  /// The operation that an instruction's declaration makes, which lasts as long
  /// as \p Ctx. That of an xise extension is the built-in one, whose operands
  /// are checked.
  const Operation &getOperation(MCContext &Ctx) const;
};

/// The declarations that teach GNU as an extension.
std::vector<Declaration> getDeclarations(StringRef Extension);

/// The instructions and the conditions in a section .arcextmap, up to any
/// record that is damaged. The section does not tell which suffixes they take.
std::vector<Declaration> readExtensionMap(StringRef Section);

} // namespace ARCAsm
} // namespace llvm

#endif
