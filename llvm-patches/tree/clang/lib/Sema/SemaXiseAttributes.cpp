//===-- SemaXiseAttributes.cpp - Refused and added attributes -------------===//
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

/// Adds \p Original again under a name of ours. Under its own, "interrupt"
/// would be another target's, and the others would exist on every target.
static void addRenamed(Sema &S, ParsedAttributes &Attributes,
                       const ParsedAttr &Original, StringRef Name) {
  using Form = ParsedAttr::Form;
  SmallVector<ArgsUnion, 1> Arguments;
  for (unsigned I = 0; I != Original.getNumArgs(); ++I)
    Arguments.push_back(Original.getArg(I));
  Attributes.addNew(&S.Context.Idents.get(("xise_" + Name).str()),
                    Original.getRange(), nullptr, {}, Arguments.data(),
                    Arguments.size(),
                    Original.isCXX11Attribute() ? Form::CXX11()
                    : Original.isC23Attribute() ? Form::C23()
                                                : Form::GNU());
}

void xise::screenAttributes(Sema &S, ParsedAttributes &Attributes) {
  const llvm::Triple &Target = S.Context.getTargetInfo().getTriple();
  for (ParsedAttr &Attribute : ParsedAttributesView(Attributes)) {
    // Another vendor's attribute keeps its scope, and so matches no name.
    std::string FullName = Attribute.getNormalizedFullName();
    StringRef Name = FullName;
    if (Attribute.isGNUScope() || Attribute.isClangScope())
      Name = Name.split("::").second;
    if (isAttributeAdded(Target, Name)) {
      addRenamed(S, Attributes, Attribute, Name);
      Attributes.ParsedAttributesView::remove(&Attribute);
    }
    StringRef Reason = whyAttributeIsRefused(Target, Name);
    if (Reason.empty())
      continue;
    S.Diag(Attribute.getLoc(),
           S.Diags.getCustomDiagID(
               DiagnosticsEngine::Error,
               "the attribute '%0' is not supported on %select{RISC-V|ARC}1: "
               "%2"))
        << Name << !Target.isRISCV() << Reason << Attribute.getRange();
    Attributes.ParsedAttributesView::remove(&Attribute);
  }
}
