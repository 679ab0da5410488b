//===-- SemaXiseBoard.cpp - GCC's attributes for ARC ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Checks "interrupt", "uncached" and "aux", which SemaXiseAttributes.cpp has
// renamed, and marks their declarations.
//
//===----------------------------------------------------------------------===//

#include "XiseOwnAttribute.h"
#include "clang/AST/XiseMarks.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/SemaXiseAttributes.h"

namespace clang::xise {

static void markHandler(Sema &S, Decl &D, const ParsedAttr &Attribute) {
  // It means nothing on a pointer, where GCC takes it too.
  if (const FunctionType *Called = D.getFunctionType();
      Called && !isa<FunctionDecl>(D) &&
      (!isa<TypedefNameDecl>(D) ||
       cast<TypedefNameDecl>(D).getUnderlyingType()->isPointerType()))
    return;
  const auto *F = dyn_cast<FunctionDecl>(&D);
  if (!F || !F->getReturnType()->isVoidType()) {
    complain(S, Attribute.getLoc(),
             "the attribute 'interrupt' is only for a function's own "
             "declaration, with the result void");
    return;
  }
  // Clang would drop the attribute, with only a warning.
  if (const auto *Earlier = dyn_cast_or_null<FunctionDecl>(S.LookupSingleName(
          S.getCurScope(), F->getDeclName(), {}, Sema::LookupOrdinaryName));
      Earlier && Earlier->isDefined() &&
      !findMark(*Earlier->getDefinition(), InterruptMark) &&
      Earlier->getDeclContext()->Equals(F->getDeclContext()) &&
      Earlier->getNumParams() == F->getNumParams()) {
    complain(S, Attribute.getLoc(),
             "the attribute 'interrupt' must come before the definition of %0")
        << F;
    return;
  }
  StringRef Kind = Attribute.getNumArgs() ? "" : "ilink";
  if (Attribute.getNumArgs() == 1 && Attribute.isArgExpr(0))
    if (const auto *Text = dyn_cast<StringLiteral>(
            Attribute.getArgAsExpr(0)->IgnoreParenImpCasts());
        Text && Text->getCharByteWidth() == 1)
      Kind = Text->getString();
  if (Kind == "ilink" || Kind == "firq")
    addMark(D, (InterruptMark + Kind).str());
  else
    complain(S, Attribute.getLoc(),
             "the argument of 'interrupt' must be \"ilink\" or \"firq\"");
}

static void markUncached(Sema &S, Decl &D, const ParsedAttr &Attribute) {
  if (Attribute.getNumArgs())
    complain(S, Attribute.getLoc(),
             "the attribute 'uncached' takes no argument");
  else
    addMark(D, UncachedMark);
}

Attr *getOwnTypeAttribute(ASTContext &Context, const ParsedAttr &Attribute) {
  return Attribute.getAttrName()->getName() == UncachedMark
             ? UncachedTypeAttr::CreateImplicit(Context, Attribute.getRange())
             : nullptr;
}

/// The parser takes a lone name in an attribute that it does not know for a
/// keyword. Here it is a constant.
static Expr *getOnlyArgument(Sema &S, const ParsedAttr &Attribute) {
  if (Attribute.getNumArgs() != 1)
    return nullptr;
  if (Attribute.isArgExpr(0))
    return Attribute.getArgAsExpr(0);
  const IdentifierLoc &Name = *Attribute.getArgAsIdent(0);
  auto *Constant = dyn_cast_or_null<ValueDecl>(S.LookupSingleName(
      S.getCurScope(), Name.Ident, Name.Loc, Sema::LookupOrdinaryName));
  return Constant
             ? S.BuildDeclarationNameExpr({}, {Name.Ident, Name.Loc}, Constant)
                   .get()
             : nullptr;
}

static void markAuxiliary(Sema &S, Decl &D, const ParsedAttr &Attribute) {
  const auto *Variable = dyn_cast<VarDecl>(&D);
  if (!Variable || !Variable->hasGlobalStorage() || Variable->getTSCSpec() ||
      Variable->getType()->isDependentType() ||
      Variable->getType()->isUndeducedType() ||
      Variable->getType()->isReferenceType() ||
      Variable->getType()->isIncompleteType() ||
      S.Context.getTypeSize(Variable->getType()) != 32) {
    complain(S, Attribute.getLoc(),
             "the attribute 'aux' is only for a static or global variable of "
             "32 bits");
    return;
  }
  if (!Attribute.getNumArgs())
    return addMark(D, AuxMark);

  const Expr *Argument = getOnlyArgument(S, Attribute);
  if (Argument && !Argument->isValueDependent() &&
      Argument->isIntegerConstantExpr(S.Context))
    if (llvm::APSInt Number = Argument->EvaluateKnownConstInt(S.Context);
        Number >= INT32_MIN && Number <= UINT32_MAX)
      return addMark(D,
                     (AuxMark + Twine(uint32_t(Number.getExtValue()))).str());
  complain(S, Attribute.getLoc(),
           "the argument of 'aux' must be an integer constant of 32 bits");
}

namespace {

const ParsedAttrInfoRegistry::Add<OwnAttribute<InterruptMark, -1, markHandler>>
    InterruptAttribute(InterruptMark, "");
const ParsedAttrInfoRegistry::Add<OwnAttribute<UncachedMark, -1, markUncached>>
    UncachedAttribute(UncachedMark, "");
const ParsedAttrInfoRegistry::Add<OwnAttribute<AuxMark, -1, markAuxiliary>>
    AuxAttribute(AuxMark, "");

} // namespace
} // namespace clang::xise
