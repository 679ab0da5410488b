//===-- XiseInstruction.h - Declarations for xuser --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What Sema notes of the attributes xise_instruction, xise_immediate and
// xise_state, for CodeGen. The prebuilt libraries know every class of
// attribute, so each is kept as the text of a SwiftAttrAttr, which nothing else
// reads.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_AST_XISEINSTRUCTION_H
#define LLVM_CLANG_AST_XISEINSTRUCTION_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "llvm/BinaryFormat/XiseUser.h"

namespace clang::xise {

namespace user = llvm::xise::user;

/// After the first follows the interface, as the descriptor of a note.
constexpr llvm::StringLiteral InstructionMark = "xise_instruction",
                              ImmediateMark = "xise_immediate",
                              StateMark = "xise_state";

inline void addMark(Decl &D, StringRef Text) {
  D.addAttr(SwiftAttrAttr::CreateImplicit(D.getASTContext(), Text));
}

/// What follows the mark, if \p D has it.
inline std::optional<StringRef> findMark(const Decl &D, StringRef Mark) {
  for (const SwiftAttrAttr *Each : D.specific_attrs<SwiftAttrAttr>())
    if (StringRef Text = Each->getAttribute(); Text.consume_front(Mark))
      return Text;
  return std::nullopt;
}

/// The definition up to its operands, if \p D is an instruction.
inline std::optional<user::Definition> getInterface(const Decl &D) {
  std::optional<StringRef> Descriptor = findMark(D, InstructionMark);
  if (!Descriptor)
    return std::nullopt;
  return llvm::expectedToStdOptional(user::Definition::decode(*Descriptor));
}

} // namespace clang::xise

#endif
