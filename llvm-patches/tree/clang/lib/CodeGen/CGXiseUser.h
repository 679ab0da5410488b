//===-- CGXiseUser.h - Users' instructions ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// At the end of a file, turns the functions behind XISE_INSTRUCTION into
// definitions of instructions, and their calls into calls of llvm.xise.user.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGXISEUSER_H
#define LLVM_CLANG_LIB_CODEGEN_CGXISEUSER_H

#include "clang/AST/GlobalDecl.h"
#include "clang/AST/XiseInstruction.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"

namespace clang {

namespace CodeGen {
class CodeGenModule;
} // namespace CodeGen

namespace xise {

// CGXiseUser.cpp

/// \p Names has the symbol of each declaration.
void defineInstructions(CodeGen::CodeGenModule &CGM,
                        const llvm::MapVector<GlobalDecl, StringRef> &Names);

// CGXiseUserChecks.cpp

class InstructionChecker {
public:
  explicit InstructionChecker(ASTContext &Context) : Context(Context) {}

  /// This comes first.
  void learn(const llvm::MapVector<GlobalDecl, StringRef> &Names);

  void checkState(const llvm::GlobalVariable &Variable);
  void checkDeclarations(const FunctionDecl &Declared,
                         const user::Definition &Latest);
  void checkBody(const FunctionDecl &Declared, llvm::Function &Body,
                 const llvm::SetVector<llvm::GlobalVariable *> &State);

  template <unsigned N>
  DiagnosticBuilder complain(SourceLocation Where, const char (&Format)[N]) {
    DiagnosticsEngine &Diags = Context.getDiagnostics();
    return Diags.Report(
        Where, Diags.getCustomDiagID(DiagnosticsEngine::Error, Format));
  }
  /// Those that \p Body may call, in any number of steps.
  SmallVector<const FunctionDecl *> findCallees(llvm::Function &Body) const;
  /// As the source has it.
  std::string getName(const llvm::GlobalValue &Global) const;
  /// Where \p User names \p Used, or without that has assembly or the address
  /// of a label.
  SourceLocation findUse(const llvm::GlobalValue &User,
                         const llvm::GlobalValue *Used) const;

private:
  ASTContext &Context;
  llvm::StringMap<const NamedDecl *> Decls;
};

// CGXiseUserTwins.cpp

void keepInMemory(CodeGen::CodeGenModule &CGM, llvm::GlobalVariable &Variable);

// CGXiseUserCalls.cpp

/// A function's arguments and result, as the calling convention has them, and
/// as the registers of its instruction do.
class InstructionSignature {
public:
  InstructionSignature(const FunctionDecl &Declared,
                       const user::Definition &Def)
      : Declared(Declared), Def(Def) {}

  /// Calls the instruction with the arguments of \p Function, and returns what
  /// that would. \p IsNotCaptured has the pointers of which it keeps no copy.
  llvm::Value *callInstruction(llvm::IRBuilder<> &Builder,
                               const llvm::Function &Function,
                               ArrayRef<llvm::Value *> Arguments,
                               ArrayRef<bool> IsNotCaptured) const;

  /// Makes a function that has the instruction's operands and result, and calls
  /// \p Function.
  llvm::Function *createEntry(llvm::Function &Function) const;

private:
  const FunctionDecl &Declared;
  const user::Definition &Def;
};

// CGXiseUserBodies.cpp

/// Whether a body may call the function \p Name without defining it.
bool isKnownToBodies(StringRef Name);

/// Optimises a module of bodies, in a way that does not depend on the file's
/// own options. It keeps only \p Entries and what they need.
void optimizeBodies(llvm::Module &Bodies, ArrayRef<llvm::Function *> Entries);

// CGXiseUserHash.cpp

/// Of the function, of all that it names, and of the functions that its code
/// reaches.
std::string hashSource(const FunctionDecl &Function,
                       ArrayRef<const FunctionDecl *> Reached);

} // namespace xise
} // namespace clang

#endif
