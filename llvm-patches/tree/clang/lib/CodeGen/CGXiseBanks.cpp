//===-- CGXiseBanks.cpp - What IR would not say of banks ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See CGXiseBanks.h.
//
//===----------------------------------------------------------------------===//

#include "CGXiseBanks.h"
#include "CodeGenModule.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace CodeGen;

constexpr StringRef BankAttribute = "xise-bank";

static StringRef getBank(const Decl &D) {
  for (const AnnotateAttr *Annotation : D.specific_attrs<AnnotateAttr>())
    if (StringRef Bank =
            llvm::StringSwitch<StringRef>(Annotation->getAnnotation())
                .Case("xise.xmem", "x")
                .Case("xise.ymem", "y")
                .Case("xise.xy", "xy")
                .Default("");
        !Bank.empty())
      return Bank;
  return "";
}

static bool hasVolatilePart(QualType Type, const ASTContext &Context) {
  Type = Context.getBaseElementType(Type);
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Type.isVolatileQualified() || (Record && Record->hasVolatileMember());
}

static void describe(const VarDecl &D, llvm::GlobalVariable &Variable,
                     const CodeGenModule &CGM) {
  const TargetOptions &Options = CGM.getTarget().getTargetOpts();
  if (StringRef Bank = getBank(D); !Bank.empty())
    Variable.addAttribute(BankAttribute, Bank);
  else if (llvm::is_contained(Options.Features, "+xy") &&
           (llvm::is_contained(Options.Features, "+no-xy-banks") ||
            hasVolatilePart(D.getType(), CGM.getContext())))
    Variable.addAttribute(BankAttribute, "none");
}

/// Where a result, an object or an empty struct shifts the numbers of the
/// parameters, this says nothing.
static void describe(const FunctionDecl &D, llvm::Function &F) {
  unsigned First = F.hasStructRetAttr();
  if (F.arg_size() != First + D.getNumParams())
    return;
  for (auto [Parameter, Argument] :
       llvm::zip(D.parameters(), llvm::drop_begin(F.args(), First)))
    if (StringRef Bank = getBank(*Parameter);
        !Bank.empty() && Argument.getType()->isPointerTy())
      Argument.addAttr(
          llvm::Attribute::get(F.getContext(), BankAttribute, Bank));
}

void xise::describeBanks(const Decl *D, llvm::GlobalValue &Global,
                         CodeGenModule &CGM) {
  if (auto *Variable = dyn_cast<llvm::GlobalVariable>(&Global);
      Variable && isa_and_nonnull<VarDecl>(D))
    describe(*cast<VarDecl>(D), *Variable, CGM);
  else if (auto *F = dyn_cast<llvm::Function>(&Global);
           F && isa_and_nonnull<FunctionDecl>(D))
    describe(*cast<FunctionDecl>(D), *F);
}
