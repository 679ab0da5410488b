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
#include "clang/AST/Expr.h"
#include "clang/AST/Stmt.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace {

class SourceDescriber {
public:
  explicit SourceDescriber(const ASTContext &Context) : Context(Context) {}

  std::string describe(const FunctionDecl &Function);

private:
  void describe(QualType Type);
  void describeUses(const Stmt *Code);

  const ASTContext &Context;
  /// The same for C and C++.
  const PrintingPolicy Policy{LangOptions()};
  llvm::SetVector<const ValueDecl *> Named;
  std::string Text;
  llvm::raw_string_ostream OS{Text};
};

} // namespace

void SourceDescriber::describe(QualType Type) {
  if (!Type->isIncompleteType() && Type->isConstantSizeType() &&
      !Type->isFunctionType())
    OS << ' ' << Context.getTypeSize(Type);
  if (Type->isPointerType())
    describe(Type->getPointeeType());
  else if (const ArrayType *Array = Context.getAsArrayType(Type))
    describe(Array->getElementType());
  else if (const auto *Vector = Type->getAs<VectorType>())
    describe(Vector->getElementType());
  else
    OS << (Type->isFloatingType()        ? 'f'
           : Type->isSignedIntegerType() ? 's'
                                         : 'u');
}

void SourceDescriber::describeUses(const Stmt *Code) {
  if (!Code)
    return;
  if (const auto *Use = dyn_cast<DeclRefExpr>(Code)) {
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Use->getDecl()))
      OS << ' ' << Enumerator->getInitVal();
    else
      Named.insert(Use->getDecl());
  } else if (const auto *Member = dyn_cast<MemberExpr>(Code)) {
    Named.insert(Member->getMemberDecl());
  } else if (const auto *Cast = dyn_cast<ExplicitCastExpr>(Code)) {
    describe(Cast->getType());
  } else if (isa<UnaryExprOrTypeTraitExpr, OffsetOfExpr>(Code)) {
    if (auto Value = cast<Expr>(Code)->getIntegerConstantExpr(Context))
      OS << ' ' << *Value;
  }
  for (const Stmt *Child : Code->children())
    describeUses(Child);
}

std::string SourceDescriber::describe(const FunctionDecl &Function) {
  Named.insert(&Function);
  for (size_t Next = 0; Next != Named.size(); ++Next) {
    const Stmt *Code = nullptr;
    QualType Type = Named[Next]->getType();
    if (const auto *Callee = dyn_cast<FunctionDecl>(Named[Next])) {
      const FunctionDecl *Definition = Callee;
      Code = Callee->getBody(Definition);
      Type = Callee->getReturnType();
      for (const ParmVarDecl *Parameter : Definition->parameters())
        OS << ' ' << Parameter->getName();
    } else if (const auto *Variable = dyn_cast<VarDecl>(Named[Next])) {
      Code = Variable->isLocalVarDeclOrParm() ? nullptr
                                              : Variable->getAnyInitializer();
      // C++ gives even the state a call of its trivial constructor.
      Code = xise::findMark(*Variable, xise::StateMark) ? nullptr : Code;
    } else if (const auto *Field = dyn_cast<FieldDecl>(Named[Next])) {
      OS << ' ' << Context.getFieldOffset(Field) << ':'
         << (Field->isBitField() ? Field->getBitWidthValue(Context) : 0);
    }
    describe(Type);
    if (Code)
      Code->printPretty(OS, nullptr, Policy);
    describeUses(Code);
  }
  return Text;
}

std::string xise::hashSource(const FunctionDecl &Function) {
  return llvm::utohexstr(llvm::xxh3_64bits(
      SourceDescriber(Function.getASTContext()).describe(Function)));
}
