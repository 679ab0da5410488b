//===-- CGXiseBoard.cpp - GCC's attributes for ARC ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the expressions that "uncached" and "aux" apply to. Neither changes a
// type's meaning in C, so an address stays an ordinary pointer, with a marker
// by which CGXiseDevices.cpp finds its accesses at the end of the file.
//
//===----------------------------------------------------------------------===//

#include "CGXiseBoard.h"
#include "CodeGenFunction.h"
#include "CodeGenModule.h"
#include "clang/AST/XiseMarks.h"

namespace clang::xise {

using namespace CodeGen;

void describeForBoard(const Decl *D, llvm::GlobalValue &Global,
                      CodeGenModule &CGM) {
  if (!D)
    return;
  if (auto *F = dyn_cast<llvm::Function>(&Global))
    if (std::optional<StringRef> Kind = findMark(*D, InterruptMark))
      F->addFnAttr("interrupt", *Kind);

  auto *Variable = dyn_cast<llvm::GlobalVariable>(&Global);
  if (!Variable || findMark(*D, AuxMark).value_or("").empty() ||
      Variable->hasAttribute(AuxMarker))
    return;
  Variable->addAttribute(AuxMarker,
                         std::to_string(D->getLocation().getRawEncoding()));
  // C++ gives a struct its trivial constructor for one.
  if (const Expr *Value = cast<VarDecl>(D)->getAnyInitializer();
      Value && !isa<CXXConstructExpr>(Value))
    CGM.Error(D->getLocation(),
              "an auxiliary register can have no initial value");
}

static bool isUncachedType(QualType Of) {
  if (Of->hasAttr(UncachedTypeKind))
    return true;
  for (const auto *Name = Of->getAs<TypedefType>(); Name;
       Name = Name->desugar()->getAs<TypedefType>())
    if (findMark(*Name->getDecl(), UncachedMark))
      return true;
  const TagDecl *Tag = Of->getAsTagDecl();
  return Tag && findMark(*Tag->getMostRecentDecl(), UncachedMark);
}

/// What follows \p Mark on the variable or member that \p E names.
static std::optional<StringRef> findMarkOfName(const Expr &E, StringRef Mark) {
  const Decl *Named =
      isa<DeclRefExpr, MemberExpr>(E) ? E.getReferencedDeclOfCallee() : nullptr;
  return Named ? findMark(*Named->getMostRecentDecl(), Mark) : std::nullopt;
}

static bool isUncachedItself(const Expr &E) {
  return isUncachedType(E.getType()) || findMarkOfName(E, UncachedMark);
}

/// The pointer that \p E is reached through, if any, without its offsets.
static const Expr *findBasePointer(const Expr &E) {
  const Expr *Base = nullptr;
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    Base = Member->isArrow() ? Member->getBase() : nullptr;
  else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    Base = Element->getBase();
  else if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    Base = Unary->getOpcode() == UO_Deref ? Unary->getSubExpr() : nullptr;

  while (Base) {
    Base = Base->IgnoreParenImpCasts();
    if (const auto *Step = dyn_cast<UnaryOperator>(Base);
        Step && Step->isIncrementDecrementOp())
      Base = Step->getSubExpr();
    else if (const auto *Sum = dyn_cast<BinaryOperator>(Base);
             Sum && Sum->isAdditiveOp())
      Base = Sum->getLHS()->getType()->isPointerType() ? Sum->getLHS()
                                                       : Sum->getRHS();
    else
      break;
  }
  return Base && Base->getType()->isPointerType() ? Base : nullptr;
}

// As in GCC, an attribute of a pointer holds for what it points to as well.
static bool isUncached(const Expr &E) {
  if (isUncachedItself(E))
    return true;
  if (const auto *Member = dyn_cast<MemberExpr>(&E);
      Member && Member->isArrow() &&
      isUncachedType(Member->getBase()->getType()->getPointeeType()))
    return true;
  const Expr *Base = findBasePointer(E);
  return Base && isUncachedItself(*Base);
}

// GCC makes the exception for a volatile pointer.
static bool isBehindAuxPointer(const Expr &E, const ASTContext &Context) {
  const Expr *Base = findBasePointer(E);
  return Base && findMarkOfName(*Base, AuxMark) &&
         !Base->getType().isVolatileQualified() &&
         !E.getType()->isIncompleteType() &&
         Context.getTypeSize(E.getType()) == 32;
}

static Address getAnyAddress(const LValue &Place) {
  return Place.isBitField()       ? Place.getBitFieldAddress()
         : Place.isVectorElt()    ? Place.getVectorAddress()
         : Place.isExtVectorElt() ? Place.getExtVectorAddress()
         : Place.isMatrixElt()    ? Place.getMatrixAddress()
                                  : Place.getAddress();
}

void markDeviceAccess(CodeGenFunction &CGF, const Expr &E, LValue &Place) {
  if (CGF.getTarget().getTriple().getArch() != llvm::Triple::arc ||
      Place.isGlobalReg() || E.getType()->isFunctionType())
    return;
  std::optional<StringRef> Number = findMarkOfName(E, AuxMark);
  bool IsAuxiliary = Number || isBehindAuxPointer(E, CGF.getContext());
  if (!IsAuxiliary && !isUncached(E))
    return;

  CGBuilderTy &B = CGF.Builder;
  Address Old = getAnyAddress(Place);
  llvm::Value *Pointer = Old.emitRawPointer(CGF);
  if (uint32_t Register = 0; Number && !Number->getAsInteger(10, Register))
    Pointer = B.CreateIntToPtr(B.getInt32(Register), Pointer->getType());
  llvm::CallInst *Marker =
      B.CreateIntrinsic(llvm::Intrinsic::ssa_copy, Pointer->getType(), Pointer);
  Marker->setMetadata(
      IsAuxiliary ? AuxMarker : UncachedMarker,
      llvm::MDNode::get(CGF.getLLVMContext(),
                        llvm::ConstantAsMetadata::get(
                            B.getInt32(E.getExprLoc().getRawEncoding()))));
  Place.setAddress(Address(Marker, Old.getElementType(), Old.getAlignment()));
}

} // namespace clang::xise
