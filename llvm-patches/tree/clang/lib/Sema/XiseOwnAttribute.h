//===-- XiseOwnAttribute.h - An attribute of ours ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ParsedAttrInfoRegistry adds an attribute without a change to Clang's tables.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_SEMA_XISEOWNATTRIBUTE_H
#define LLVM_CLANG_LIB_SEMA_XISEOWNATTRIBUTE_H

#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"

namespace clang::xise {

template <unsigned N>
auto complain(Sema &S, SourceLocation Where, const char (&Format)[N]) {
  return S.Diag(Where,
                S.Diags.getCustomDiagID(DiagnosticsEngine::Error, Format));
}

/// With \p Arguments below 0, \p Handle checks their number.
template <const llvm::StringLiteral &Name, int Arguments,
          void Handle(Sema &, Decl &, const ParsedAttr &)>
struct OwnAttribute final : ParsedAttrInfo {
  OwnAttribute() {
    // NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): a literal.
    static constexpr Spelling Own[] = {{ParsedAttr::AS_GNU, Name.data()},
                                       {ParsedAttr::AS_CXX11, Name.data()},
                                       {ParsedAttr::AS_C23, Name.data()}};
    // NOLINTEND(bugprone-suspicious-stringview-data-usage)
    Spellings = Own;
    HasCustomParsing = Arguments < 0;
    NumArgs = std::max(Arguments, 0);
  }

  AttrHandling handleDeclAttribute(Sema &S, Decl *D,
                                   const ParsedAttr &Attribute) const override {
    Handle(S, *D, Attribute);
    return AttributeApplied;
  }
};

} // namespace clang::xise

#endif
