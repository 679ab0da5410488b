//===-- CGXiseUserChecks.cpp - Check users' instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Checks the state, and all that each body reaches. It finds a fault in the IR,
// and reports it at its place in the source.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"

namespace clang::xise {

void InstructionChecker::learn(
    const llvm::MapVector<GlobalDecl, StringRef> &Names) {
  for (const auto &[Global, Name] : Names)
    Decls[Name] = dyn_cast<NamedDecl>(Global.getDecl()->getMostRecentDecl());
}

SmallVector<const FunctionDecl *>
InstructionChecker::findCallees(llvm::Function &Body) const {
  SmallVector<const FunctionDecl *> Callees;
  for (const llvm::GlobalValue *Global : user::findReachable(&Body))
    if (const auto *Callee =
            dyn_cast_or_null<FunctionDecl>(Decls.lookup(Global->getName())))
      Callees.push_back(Callee);
  return Callees;
}

std::string InstructionChecker::getName(const llvm::GlobalValue &Global) const {
  if (const NamedDecl *D = Decls.lookup(Global.getName()))
    return D->getNameAsString();
  const auto *F = dyn_cast<llvm::Function>(&Global);
  // A static local's symbol is the function's name, a dot and its own.
  if (!F || !F->getIntrinsicID())
    return Global.getName().substr(Global.getName().find('.') + 1).str();
  SmallVector<StringRef> Words;
  llvm::Intrinsic::getBaseName(F->getIntrinsicID()).split(Words, '.');
  return "__builtin_" +
         llvm::join(drop_begin(Words, 1 + (Words[1] == "xise")), "_");
}

/// The first statement in \p Code for which \p Matches holds.
static const Stmt *
findStatement(const Stmt *Code,
              llvm::function_ref<bool(const Stmt &)> Matches) {
  if (!Code || Matches(*Code))
    return Code;
  for (const Stmt *Child : Code->children())
    if (const Stmt *Found = findStatement(Child, Matches))
      return Found;
  return nullptr;
}

SourceLocation
InstructionChecker::findUse(const llvm::GlobalValue &User,
                            const llvm::GlobalValue *Used) const {
  const NamedDecl *Around = Decls.lookup(User.getName());
  if (!Around)
    return {};
  const Stmt *Found = findStatement(Around->getBody(), [&](const Stmt &Code) {
    const auto *Use = dyn_cast<DeclRefExpr>(&Code);
    if (!Used || !Use)
      return !Used && isa<AsmStmt, AddrLabelExpr>(Code);
    return getName(*Used) == Use->getDecl()->getNameAsString();
  });
  return Found ? Found->getBeginLoc() : Around->getLocation();
}

void InstructionChecker::checkState(const llvm::GlobalVariable &Variable) {
  const auto &Declared = *cast<VarDecl>(Decls.lookup(Variable.getName()));
  llvm::Type *Ty = Variable.getValueType();
  uint64_t Size =
      Ty->isSized() ? Variable.getDataLayout().getTypeAllocSize(Ty) : 0;
  if (Size == 0 || Size > 4 * user::MostStateWords)
    complain(Declared.getLocation(), "the state %0 has %1 bytes, and all state "
                                     "together may have from 1 to %2")
        << &Declared << unsigned(Size) << 4 * user::MostStateWords;
  if (const Expr *Start = Declared.getAnyInitializer();
      Start &&
      !(Variable.hasInitializer() && Variable.getInitializer()->isNullValue() &&
        Start->isConstantInitializer(Context, /*ForRef=*/false)))
    complain(Declared.getLocation(),
             "the state %0 is zero at reset, and cannot start as anything else")
        << &Declared;
}

/// An empty statement is only a barrier.
static bool isAssembly(const llvm::Instruction &I) {
  const auto *Call = dyn_cast<llvm::CallBase>(&I);
  return Call && Call->isInlineAsm() &&
         !cast<llvm::InlineAsm>(Call->getCalledOperand())
              ->getAsmString()
              .empty();
}

/// Why a body may not use \p Global, apart from the state; else nothing.
static StringRef whyNotInBody(const llvm::GlobalValue &Global) {
  if (const auto *Variable = dyn_cast<llvm::GlobalVariable>(&Global))
    return !Variable->isConstant() ? "is neither XISE_STATE nor const"
           : Variable->hasDefinitiveInitializer()
               ? ""
               : "has no definition in this file";
  const auto *F = dyn_cast<llvm::Function>(&Global);
  if (!F || F->isInterposable())
    return "another file may define";
  if (!F->isDeclaration() || isKnownToBodies(F->getName()))
    return "";
  if (!F->isIntrinsic())
    return "has no definition in this file";
  return F->isTargetIntrinsic() ? "is an instruction of the core" : "";
}

void InstructionChecker::checkDeclarations(const FunctionDecl &Declared,
                                           const user::Definition &Latest) {
  for (const FunctionDecl *Each : Declared.redecls())
    if (std::optional<user::Definition> Def = getInterface(*Each);
        Def && !Def->agreesWith(Latest)) {
      complain(
          Each->getLocation(),
          "the instruction %0 is declared again with other numbers or operands")
          << Each;
      return;
    }
}

void InstructionChecker::checkBody(
    const FunctionDecl &Declared, llvm::Function &Body,
    const llvm::SetVector<llvm::GlobalVariable *> &State) {
  llvm::SetVector<llvm::GlobalValue *> Reached = user::findReachable(&Body);
  auto Refuse = [&](const llvm::GlobalValue &User,
                    const llvm::GlobalValue *Used, const Twine &Why) {
    SourceLocation Where = findUse(User, Used);
    complain(Where.isValid() ? Where : Declared.getLocation(),
             "the instruction %0 uses %1")
        << &Declared << Why.str();
  };

  for (llvm::GlobalValue *Global : Reached) {
    auto *Variable = dyn_cast<llvm::GlobalVariable>(Global);
    StringRef Why = State.contains(Variable) ? "" : whyNotInBody(*Global);
    if (!Why.empty() &&
        (!Global->hasName() || Global->getName().starts_with("__ubsan")))
      return Refuse(Body, Global,
                    "a sanitizer's library; add -fsanitize-trap=all");
    if (!Why.empty()) {
      auto User = find_if(Global->users(), [&](llvm::User *U) {
        return isa<llvm::Instruction>(U) &&
               Reached.contains(cast<llvm::Instruction>(U)->getFunction());
      });
      return Refuse(User == Global->user_end()
                        ? Body
                        : *cast<llvm::Instruction>(*User)->getFunction(),
                    Global, "'" + getName(*Global) + "', which " + Why);
    }
    const auto *F = dyn_cast<llvm::Function>(Global);
    if (F && any_of(*F, [](const llvm::BasicBlock &BB) {
          return BB.hasAddressTaken();
        }))
      return Refuse(*F, nullptr, "the address of a label; use a switch");
    if (F && any_of(instructions(F), isAssembly))
      return Refuse(*F, nullptr, "assembly, and a body must be plain C");
  }
}

} // namespace clang::xise
