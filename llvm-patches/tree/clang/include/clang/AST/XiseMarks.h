//===-- XiseMarks.h - Our attributes in the AST -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What Sema notes of an attribute of ours, for CodeGen. The prebuilt libraries
// know every class of attribute, so each is kept as the text of a
// SwiftAttrAttr, which nothing else reads.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_AST_XISEMARKS_H
#define LLVM_CLANG_AST_XISEMARKS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

namespace clang::xise {

/// GCC's attributes for ARC. The kind of handler follows the first, and the
/// register's number the last, if it has one.
constexpr llvm::StringLiteral InterruptMark = "xise_interrupt",
                              UncachedMark = "xise_uncached",
                              AuxMark = "xise_aux";

/// The sugar on an uncached type. It has no effect outside Objective-C, and is
/// never printed.
using UncachedTypeAttr = ObjCInertUnsafeUnretainedAttr;
constexpr attr::Kind UncachedTypeKind = attr::ObjCInertUnsafeUnretained;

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

} // namespace clang::xise

#endif
