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
  auto *F = dyn_cast<llvm::Function>(&Global);
  if (std::optional<StringRef> Kind = findMark(*D, InterruptMark); F && Kind) {
    F->addFnAttr("interrupt", *Kind);
    // So that the back end refuses a call at every optimisation level.
    F->removeFnAttr(llvm::Attribute::AlwaysInline);
    F->addFnAttr(llvm::Attribute::NoInline);
  }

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
  if (const ArrayType *Array = Of->getAsArrayTypeUnsafe())
    return isUncachedType(Array->getElementType());
  const TagDecl *Tag = Of->getAsTagDecl();
  return Tag && findMark(*Tag->getMostRecentDecl(), UncachedMark);
}

static bool hasUncachedMember(QualType Of,
                              llvm::SmallPtrSetImpl<const RecordDecl *> &Seen) {
  const RecordDecl *Record = Of->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return Record && Seen.insert(Record).second &&
         llvm::any_of(Record->fields(), [&](const FieldDecl *Member) {
           return findMark(*Member, UncachedMark) ||
                  isUncachedType(Member->getType()) ||
                  hasUncachedMember(Member->getType(), Seen);
         });
}

/// What follows \p Mark on the variable or member that \p E names.
static std::optional<StringRef> findMarkOfName(const Expr &E, StringRef Mark) {
  const Decl *Named =
      isa<DeclRefExpr, MemberExpr>(E) ? E.getReferencedDeclOfCallee() : nullptr;
  return Named ? findMark(*Named->getMostRecentDecl(), Mark) : std::nullopt;
}

static bool isUncached(const Expr &E, unsigned Depth = 0);

/// A type that C++ deduces may lack the attribute, so a reference, and the
/// iterator of a range-based loop, go by what they start from.
static bool isUncachedItself(const Expr &E, unsigned Depth) {
  constexpr unsigned MostDepth = 16;
  if (isUncachedType(E.getType()) || findMarkOfName(E, UncachedMark))
    return true;
  const auto *Name = dyn_cast<DeclRefExpr>(&E);
  const auto *Alias = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Alias && Alias->getType()->getContainedAutoType() &&
         (Alias->getType()->isReferenceType() || Alias->isImplicit()) &&
         Alias->getInit() && Depth != MostDepth &&
         isUncached(*Alias->getInit()->IgnoreParenImpCasts(), Depth + 1);
}

// As in GCC, an attribute of a pointer holds for what it points to as well.
static bool pointsToUncached(const Expr &Pointer, unsigned Depth) {
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Pointer))
    return pointsToUncached(*Choice->getTrueExpr()->IgnoreParenImpCasts(),
                            Depth) ||
           pointsToUncached(*Choice->getFalseExpr()->IgnoreParenImpCasts(),
                            Depth);
  return isUncachedItself(Pointer, Depth) ||
         (Pointer.getType()->isPointerType() &&
          isUncachedType(Pointer.getType()->getPointeeType()));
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
  return Base;
}

static bool isUncached(const Expr &E, unsigned Depth) {
  const Expr *Base = findBasePointer(E);
  return isUncachedItself(E, Depth) || (Base && pointsToUncached(*Base, Depth));
}

// GCC makes the exception for a volatile pointer.
static bool isBehindAuxPointer(const Expr &E, const ASTContext &Context) {
  const Expr *Base = findBasePointer(E);
  return Base && Base->getType()->isPointerType() &&
         findMarkOfName(*Base, AuxMark) &&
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

/// Most files have neither attribute.
static bool mayHaveDevices(const ASTContext &Context) {
  const IdentifierTable &Names = Context.Idents;
  return Context.getTargetInfo().getTriple().getArch() == llvm::Triple::arc &&
         (Names.find(UncachedMark) != Names.end() ||
          Names.find(AuxMark) != Names.end() || Context.getExternalSource());
}

/// A struct with an uncached member is marked for where it is assigned or
/// copied as a whole. This takes that back for an address of one part of it.
static void unmarkWhole(llvm::Value *Part) {
  while (auto *Offset = dyn_cast<llvm::GetElementPtrInst>(Part))
    Part = Offset->getPointerOperand();
  if (auto *Marker = dyn_cast<llvm::Instruction>(Part);
      Marker && Marker->getMetadata(WholeMarker))
    Marker->setMetadata(UncachedMarker, nullptr);
}

void markDeviceAccess(CodeGenFunction &CGF, const Expr &E, LValue &Place) {
  if (!mayHaveDevices(CGF.getContext()) || Place.isGlobalReg() ||
      E.getType()->isFunctionType())
    return;
  Address Old = getAnyAddress(Place);
  if (isa<MemberExpr, ArraySubscriptExpr>(E))
    unmarkWhole(Old.getBasePointer());
  std::optional<StringRef> Number = findMarkOfName(E, AuxMark);
  bool IsAuxiliary = Number || isBehindAuxPointer(E, CGF.getContext());
  bool IsMarked = IsAuxiliary || isUncached(E);
  if (llvm::SmallPtrSet<const RecordDecl *, 8> Seen;
      !IsMarked && !hasUncachedMember(E.getType(), Seen))
    return;

  CGBuilderTy &B = CGF.Builder;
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
  if (!IsMarked)
    Marker->setMetadata(WholeMarker, Marker->getMetadata(UncachedMarker));
  Place.setAddress(Address(Marker, Old.getElementType(), Old.getAlignment()));
}

} // namespace clang::xise
