//===-- SemaXiseAttributes.h - Refused and added attributes -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_SEMA_SEMAXISEATTRIBUTES_H
#define LLVM_CLANG_SEMA_SEMAXISEATTRIBUTES_H

namespace clang {

class ASTContext;
class Attr;
class ParsedAttr;
class ParsedAttributes;
class Sema;

namespace xise {

/// Reports and removes each attribute that the target refuses, and renames each
/// that it adds.
void screenAttributes(Sema &S, ParsedAttributes &Attributes);

/// The sugar that \p Attribute puts on a type, if it is such a one of ours.
Attr *getOwnTypeAttribute(ASTContext &Context, const ParsedAttr &Attribute);

} // namespace xise
} // namespace clang

#endif
