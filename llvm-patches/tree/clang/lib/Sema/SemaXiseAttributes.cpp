//===-- SemaXiseAttributes.cpp - Report refused attributes ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The parser calls this for each list of attributes that it has read. Later,
// declarations, types, casts and statements each handle their own, and some
// drop an unknown attribute without a word.
//
//===----------------------------------------------------------------------===//

#include "clang/Sema/SemaXiseAttributes.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/XiseAttributes.h"
#include "clang/Sema/ParsedAttr.h"
#include "clang/Sema/Sema.h"

using namespace clang;

void xise::refuseAttributes(Sema &S, ParsedAttributesView &Attributes) {
  const llvm::Triple &Target = S.Context.getTargetInfo().getTriple();
  SmallVector<ParsedAttr *, 1> Refused;
  for (ParsedAttr &Attribute : Attributes) {
    // Another vendor's attribute keeps its scope, and so matches no name.
    std::string FullName = Attribute.getNormalizedFullName();
    StringRef Name = FullName;
    if (Attribute.isGNUScope() || Attribute.isClangScope())
      Name = Name.split("::").second;
    StringRef Reason = whyAttributeIsRefused(Target, Name);
    if (Reason.empty())
      continue;
    S.Diag(Attribute.getLoc(),
           S.Diags.getCustomDiagID(
               DiagnosticsEngine::Error,
               "the attribute '%0' is not supported on %select{RISC-V|ARC}1: "
               "%2"))
        << Name << !Target.isRISCV() << Reason << Attribute.getRange();
    Refused.push_back(&Attribute);
  }
  for (ParsedAttr *Attribute : Refused)
    Attributes.remove(Attribute);
}
