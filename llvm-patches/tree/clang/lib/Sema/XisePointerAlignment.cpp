//===-- XisePointerAlignment.cpp - Alignment from syntax ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Follows a pointer expression through casts, members, subscripts and
// arithmetic to the variable or typed pointer that it starts from.
//
//===----------------------------------------------------------------------===//

#include "XisePointerAlignment.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

using namespace clang;
using xise::KnownAlignment;

/// As many of a constant's bits as can matter to an alignment.
constexpr unsigned LowBitCount = 16;

static std::optional<int64_t> lowBits(const ASTContext &Ctx, const Expr *E) {
  Expr::EvalResult Result;
  if (!E->EvaluateAsInt(Result, Ctx))
    return std::nullopt;
  return Result.Val.getInt().extOrTrunc(LowBitCount).getExtValue();
}

static KnownAlignment ofType(const ASTContext &Ctx, QualType Type) {
  if (Type.isNull() || Type->isIncompleteType() || Type->isFunctionType())
    return {};
  return {Ctx.getTypeAlignInChars(Type)};
}

/// The alignment of Pointer + Sign * Index.
static KnownAlignment ofSum(const ASTContext &Ctx, const Expr *Pointer,
                            const Expr *Index, int Sign) {
  QualType Element = Pointer->getType()->getPointeeType();
  if (Element.isNull() || Element->isVariablyModifiedType())
    return {};
  CharUnits Stride =
      Ctx.getTypeSizeInCharsIfKnown(Element).value_or(CharUnits::One());
  KnownAlignment Known = xise::getKnownAlignment(Ctx, Pointer);

  if (std::optional<int64_t> Count = lowBits(Ctx, Index)) {
    Known.Offset += Stride * (Sign * *Count);
  } else if (!Stride.isMultipleOf(Known.Alignment)) {
    Known.Alignment = Known.Alignment.alignmentAtOffset(Stride);
    Known.IsExact = false;
  }
  return Known;
}

static KnownAlignment ofLValue(const ASTContext &Ctx, const Expr *E) {
  E = E->IgnoreParens();
  if (const auto *Ref = dyn_cast<DeclRefExpr>(E)) {
    const auto *Var = dyn_cast<VarDecl>(Ref->getDecl());
    if (Var && !Var->getType()->isReferenceType() &&
        !Var->hasDependentAlignment())
      return {Ctx.getDeclAlign(Var), CharUnits::Zero(), true, Var};
  } else if (isa<CompoundLiteralExpr, StringLiteral>(E)) {
    return {ofType(Ctx, E->getType()).Alignment, CharUnits::Zero(), true};
  } else if (const auto *Member = dyn_cast<MemberExpr>(E)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (Field && !Field->getType()->isReferenceType() &&
        !Field->getParent()->isInvalidDecl()) {
      KnownAlignment Known =
          Member->isArrow() ? xise::getKnownAlignment(Ctx, Member->getBase())
                            : ofLValue(Ctx, Member->getBase());
      Known.Offset += Ctx.toCharUnitsFromBits(Ctx.getFieldOffset(Field));
      return Known;
    }
  } else if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    return ofSum(Ctx, Subscript->getBase(), Subscript->getIdx(), 1);
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    if (Unary->getOpcode() == UO_Deref)
      return xise::getKnownAlignment(Ctx, Unary->getSubExpr());
  }
  return ofType(Ctx, E->getType());
}

KnownAlignment xise::getKnownAlignment(const ASTContext &Ctx,
                                       const Expr *Pointer) {
  const Expr *E = Pointer->IgnoreParens();
  if (const auto *Cast = dyn_cast<CastExpr>(E)) {
    if (Cast->getCastKind() == CK_BitCast || Cast->getCastKind() == CK_NoOp)
      return getKnownAlignment(Ctx, Cast->getSubExpr());
    if (Cast->getCastKind() == CK_ArrayToPointerDecay)
      return ofLValue(Ctx, Cast->getSubExpr());
    if (Cast->getCastKind() == CK_IntegralToPointer)
      if (std::optional<int64_t> Address = lowBits(Ctx, Cast->getSubExpr()))
        return {CharUnits::fromQuantity(1 << LowBitCount),
                CharUnits::fromQuantity(*Address)};
  } else if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
    if (Unary->getOpcode() == UO_AddrOf)
      return ofLValue(Ctx, Unary->getSubExpr());
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    const Expr *Base = Binary->getLHS();
    const Expr *Index = Binary->getRHS();
    if (!Base->getType()->isPointerType())
      std::swap(Base, Index);
    if (Binary->isAdditiveOp())
      return ofSum(Ctx, Base, Index, Binary->getOpcode() == BO_Add ? 1 : -1);
  }
  return ofType(Ctx, E->getType()->getPointeeType());
}
