//===-- SemaXiseAttributes.h - Report refused attributes --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_SEMA_SEMAXISEATTRIBUTES_H
#define LLVM_CLANG_SEMA_SEMAXISEATTRIBUTES_H

namespace clang {

class ParsedAttributesView;
class Sema;

namespace xise {

/// Reports and removes each attribute that the target refuses.
void refuseAttributes(Sema &S, ParsedAttributesView &Attributes);

} // namespace xise
} // namespace clang

#endif
