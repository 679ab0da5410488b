//===-- XiseInstruction.h - Declarations for xuser --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What Sema notes of the attributes xise_instruction, xise_immediate and
// xise_state, for CodeGen.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_AST_XISEINSTRUCTION_H
#define LLVM_CLANG_AST_XISEINSTRUCTION_H

#include "clang/AST/XiseMarks.h"
#include "llvm/BinaryFormat/XiseUser.h"

namespace clang::xise {

namespace user = llvm::xise::user;

/// After the first follows the interface, as the descriptor of a note.
constexpr llvm::StringLiteral InstructionMark = "xise_instruction",
                              ImmediateMark = "xise_immediate",
                              StateMark = "xise_state";

/// The definition up to its operands, if \p D is an instruction.
inline std::optional<user::Definition> getInterface(const Decl &D) {
  std::optional<StringRef> Descriptor = findMark(D, InstructionMark);
  if (!Descriptor)
    return std::nullopt;
  return llvm::expectedToStdOptional(user::Definition::decode(*Descriptor));
}

} // namespace clang::xise

#endif
