//===-- CGXiseUserHash.cpp - Hash an instruction's source -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two files that include one definition may compile it to different bodies, as
// the front end's output depends on the level of optimisation. So the linker
// compares this hash. It covers the text after preprocessing, and all that the
// text takes from elsewhere: helpers, tables, enumerators and types.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace clang;

namespace {

class SourceDescriber {
public:
  explicit SourceDescriber(const ASTContext &Context) : Context(Context) {}

  /// With all that it names, unless that has been described before.
  std::string describe(const FunctionDecl &Function);
  bool hasDescribed(const FunctionDecl &Function) const {
    return Named.contains(Function.getCanonicalDecl());
  }

private:
  void name(const ValueDecl &Used) {
    Named.insert(cast<ValueDecl>(Used.getCanonicalDecl()));
  }
  void describe(QualType Type, bool WithFields = true);
  void describeCode(const Stmt *Code);
  void describeUses(const Stmt *Code);
  void describeNamed(const ValueDecl &Used);

  const ASTContext &Context;
  /// The same for C and C++.
  const PrintingPolicy Policy{LangOptions()};
  llvm::SetVector<const ValueDecl *> Named;
  std::string Text;
  llvm::raw_string_ostream OS{Text};
};

} // namespace

// A field behind a pointer is described where it is used.
void SourceDescriber::describe(QualType Type, bool WithFields) {
  OS << (Type.isVolatileQualified() ? " v" : " ");
  if (Type->isIncompleteType() || Type->isFunctionType())
    return;
  if (Type->isConstantSizeType())
    OS << Context.getTypeSize(Type);
  if (Type->isPointerType() || Type->isReferenceType())
    describe(Type->getPointeeType(), /*WithFields=*/false);
  else if (const ArrayType *Array = Context.getAsArrayType(Type))
    describe(Array->getElementType(), WithFields);
  else if (const auto *Vector = Type->getAs<VectorType>())
    describe(Vector->getElementType());
  else if (const auto *Complex = Type->getAs<ComplexType>())
    describe(Complex->getElementType());
  else if (Type->isIntegralOrEnumerationType())
    OS << (Type->isSignedIntegerOrEnumerationType() ? 's' : 'u')
       << Context.getIntWidth(Type);
  else if (const RecordDecl *Record = Type->getAsRecordDecl();
           Record && WithFields)
    for (const FieldDecl *Field : Record->fields())
      describeNamed(*Field);
}

void SourceDescriber::describeUses(const Stmt *Code) {
  if (!Code)
    return;
  if (const auto *Use = dyn_cast<DeclRefExpr>(Code)) {
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Use->getDecl()))
      OS << ' ' << Enumerator->getInitVal();
    else
      name(*Use->getDecl());
  } else if (const auto *Member = dyn_cast<MemberExpr>(Code)) {
    name(*Member->getMemberDecl());
  } else if (isa<ExplicitCastExpr, CompoundLiteralExpr, ConvertVectorExpr>(
                 Code)) {
    describe(cast<Expr>(Code)->getType());
  } else if (isa<UnaryExprOrTypeTraitExpr, OffsetOfExpr, TypeTraitExpr,
                 SourceLocExpr>(Code)) {
    if (cast<Expr>(Code)->isIntegerConstantExpr(Context))
      OS << ' ' << cast<Expr>(Code)->EvaluateKnownConstInt(Context);
  } else if (const auto *Generic = dyn_cast<GenericSelectionExpr>(Code)) {
    OS << ' ' << Generic->getResultIndex();
  } else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(Code)) {
    describeCode(Argument->getExpr());
  } else if (const auto *Start = dyn_cast<CXXDefaultInitExpr>(Code)) {
    describeCode(Start->getExpr());
  }
  for (const Stmt *Child : Code->children())
    describeUses(Child);
}

void SourceDescriber::describeCode(const Stmt *Code) {
  if (Code)
    Code->printPretty(OS, nullptr, Policy);
  describeUses(Code);
}

void SourceDescriber::describeNamed(const ValueDecl &Used) {
  if (const auto *Callee = dyn_cast<FunctionDecl>(&Used)) {
    const FunctionDecl *Definition = Callee;
    const Stmt *Code = Callee->getBody(Definition);
    describe(Callee->getReturnType());
    for (const ParmVarDecl *Parameter : Definition->parameters())
      if (Code)
        OS << ' ' << Parameter->getName();
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
      for (const CXXCtorInitializer *Each : Constructor->inits())
        describeCode(Each->getInit());
    return describeCode(Code);
  }
  // Only a later declaration may have an array's length.
  describe(cast<ValueDecl>(Used.getMostRecentDecl())->getType());
  // C++ gives even the state a call of its trivial constructor.
  if (const auto *Variable = dyn_cast<VarDecl>(&Used);
      Variable && !Variable->isLocalVarDeclOrParm() &&
      Variable->getType().isConstant(Context))
    describeCode(Variable->getAnyInitializer());
  if (const auto *Field = dyn_cast<FieldDecl>(&Used))
    OS << ' ' << Context.getFieldOffset(Field) << ':'
       << (Field->isBitField() ? Field->getBitWidthValue(Context) : 0);
}

std::string SourceDescriber::describe(const FunctionDecl &Function) {
  size_t Next = Named.size();
  name(Function);
  for (; Next != Named.size(); ++Next)
    describeNamed(*Named[Next]);
  return std::exchange(Text, "");
}

// Nothing names a constructor, a destructor or a cleanup function.
std::string xise::hashSource(const FunctionDecl &Function,
                             ArrayRef<const FunctionDecl *> Reached) {
  SourceDescriber Whole(Function.getASTContext());
  std::string Text = Whole.describe(Function);
  std::set<std::string> Others;
  for (const FunctionDecl *Other : Reached)
    if (!Whole.hasDescribed(*Other) && Other->hasBody())
      Others.insert(SourceDescriber(Function.getASTContext()).describe(*Other));
  return llvm::utohexstr(llvm::xxh3_64bits(Text + llvm::join(Others, "")));
}
