//===-- CGXiseUser.cpp - Users' instructions ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Checks what each body reaches, compiles a copy of it, and replaces the calls.
// What only the bodies needed is then erased, the state included.
//
// Without xuser there are no instructions, and the state is in memory.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "CodeGenModule.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

namespace clang::xise {
namespace {

struct UserInstruction {
  const FunctionDecl *Declared;
  llvm::Function *Function;
  user::Definition Def;
  /// What \c Def refers to.
  std::string Descriptor;
  /// The operands that the body keeps no copy of.
  SmallVector<bool> IsNotCaptured;
};

class InstructionDefiner {
public:
  InstructionDefiner(CodeGen::CodeGenModule &CGM,
                     const llvm::MapVector<GlobalDecl, StringRef> &Names);
  void run();

private:
  template <unsigned N>
  DiagnosticBuilder
  complain(SourceLocation Where, const char (&Format)[N],
           DiagnosticsEngine::Level Level = DiagnosticsEngine::Error) {
    DiagnosticsEngine &Diags = CGM.getDiags();
    return Diags.Report(Where, Diags.getCustomDiagID(Level, Format));
  }
  bool hasExtension(StringRef Name) const {
    return CGM.getTarget().getTargetOpts().FeatureMap.lookup(Name);
  }
  const NamedDecl *getDecl(const llvm::GlobalValue &Global) const {
    return Decls.lookup(Global.getName());
  }
  std::string getName(const llvm::GlobalValue &Global) const;
  SourceLocation findUse(const llvm::GlobalValue &User,
                         const llvm::GlobalValue *Used) const;

  void checkState(const llvm::GlobalVariable &Variable);
  void keepInMemory(llvm::GlobalVariable &Variable);
  void checkBody(const UserInstruction &Own);
  void compileBodies(const llvm::SetVector<llvm::GlobalValue *> &Reached);
  void replaceCalls(UserInstruction &Own);
  void eraseBodies(const llvm::SetVector<llvm::GlobalValue *> &Reached);

  CodeGen::CodeGenModule &CGM;
  llvm::Module &M;
  const llvm::MapVector<GlobalDecl, StringRef> &Names;
  llvm::StringMap<const NamedDecl *> Decls;
  SmallVector<UserInstruction, 0> Instructions;
  llvm::SetVector<llvm::GlobalVariable *> State;
};

} // namespace

InstructionDefiner::InstructionDefiner(
    CodeGen::CodeGenModule &CGM,
    const llvm::MapVector<GlobalDecl, StringRef> &Names)
    : CGM(CGM), M(CGM.getModule()), Names(Names) {
  for (const auto &[Global, Name] : Names) {
    const Decl &D = *Global.getDecl()->getMostRecentDecl();
    llvm::GlobalValue *Symbol = D.hasAttrs() ? M.getNamedValue(Name) : nullptr;
    if (!Symbol)
      continue;
    if (isa<llvm::GlobalVariable>(Symbol) && findMark(D, StateMark))
      State.insert(cast<llvm::GlobalVariable>(Symbol));
    if (std::optional<user::Definition> Def = getInterface(D);
        Def && isa<llvm::Function>(Symbol) && !Symbol->isDeclaration())
      Instructions.push_back({cast<FunctionDecl>(D).getDefinition(),
                              cast<llvm::Function>(Symbol),
                              *Def,
                              "",
                              {}});
  }
}

/// As the source has it.
std::string InstructionDefiner::getName(const llvm::GlobalValue &Global) const {
  if (const NamedDecl *D = getDecl(Global))
    return D->getNameAsString();
  const auto *F = dyn_cast<llvm::Function>(&Global);
  if (!F || !F->getIntrinsicID())
    return Global.getName().str();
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

/// Where \p User names \p Used, or without that has assembly.
SourceLocation
InstructionDefiner::findUse(const llvm::GlobalValue &User,
                            const llvm::GlobalValue *Used) const {
  const NamedDecl *Around = getDecl(User);
  if (!Around)
    return {};
  const Stmt *Found = findStatement(Around->getBody(), [&](const Stmt &Code) {
    const auto *Use = dyn_cast<DeclRefExpr>(&Code);
    if (!Used || !Use)
      return !Used && isa<AsmStmt>(Code);
    // A static local's symbol is the function's name, a dot and its own.
    std::string Name = Use->getDecl()->getNameAsString();
    return getName(*Used) == Name || Used->getName().ends_with("." + Name);
  });
  return Found ? Found->getBeginLoc() : Around->getLocation();
}

//===----------------------------------------------------------------------===//
// State
//===----------------------------------------------------------------------===//

void InstructionDefiner::checkState(const llvm::GlobalVariable &Variable) {
  const auto &Declared = *cast<VarDecl>(getDecl(Variable));
  llvm::Type *Ty = Variable.getValueType();
  uint64_t Size = Ty->isSized() ? M.getDataLayout().getTypeAllocSize(Ty) : 0;
  if (Size == 0 || Size > 4 * user::MostStateWords)
    complain(Declared.getLocation(), "the state %0 has %1 bytes, and all state "
                                     "together may have from 1 to %2")
        << &Declared << unsigned(Size) << 4 * user::MostStateWords;
  if (const Expr *Start = Declared.getAnyInitializer();
      Start &&
      !(Variable.hasInitializer() && Variable.getInitializer()->isNullValue() &&
        Start->isConstantInitializer(CGM.getContext(), /*ForRef=*/false)))
    complain(Declared.getLocation(),
             "the state %0 is zero at reset, and cannot start as anything else")
        << &Declared;
}

// A context finds the variable by the addresses of its words. Those are in one
// group with it, so the program has one copy of both, or none.
void InstructionDefiner::keepInMemory(llvm::GlobalVariable &Variable) {
  Variable.removeDeadConstantUsers();
  if (Variable.use_empty())
    return Variable.eraseFromParent();
  uint64_t Count = llvm::divideCeil(
      M.getDataLayout().getTypeAllocSize(Variable.getValueType()), 4);
  llvm::Type *Words = llvm::ArrayType::get(CGM.Int32Ty, Count);
  auto *Padded = new llvm::GlobalVariable(M, Words, /*isConstant=*/false,
                                          llvm::GlobalValue::WeakAnyLinkage,
                                          llvm::Constant::getNullValue(Words));
  Padded->takeName(&Variable);
  Padded->copyAttributesFrom(&Variable);
  Padded->copyMetadata(&Variable, 0);
  Padded->setAlignment(
      std::max(Variable.getAlign().valueOrOne(), llvm::Align(4)));
  Padded->setComdat(M.getOrInsertComdat(Padded->getName()));
  // Among RISC-V's small data it would leave its group.
  Padded->setSection((".bss." + Padded->getName()).str());
  Variable.replaceAllUsesWith(Padded);
  Variable.eraseFromParent();

  SmallVector<llvm::Constant *> Addresses;
  for (uint64_t I = 0; I != Count; ++I)
    Addresses.push_back(llvm::ConstantExpr::getInBoundsGetElementPtr(
        CGM.Int32Ty, Padded, llvm::ConstantInt::get(CGM.Int32Ty, I)));
  auto *Type = llvm::ArrayType::get(Padded->getType(), Count);
  auto *List = new llvm::GlobalVariable(
      M, Type, /*isConstant=*/true, llvm::GlobalValue::WeakODRLinkage,
      llvm::ConstantArray::get(Type, Addresses),
      "__xise_words_of_" + Padded->getName());
  List->setSection(user::TwinStateSection);
  List->setAlignment(CGM.getPointerAlign().getAsAlign());
  List->setComdat(Padded->getComdat());
  appendToCompilerUsed(M, List);
}

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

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

void InstructionDefiner::checkBody(const UserInstruction &Own) {
  llvm::SetVector<llvm::GlobalValue *> Reached =
      user::findReachable(Own.Function);
  auto Refuse = [&](const llvm::GlobalValue &User,
                    const llvm::GlobalValue *Used, const Twine &Why) {
    SourceLocation Where = findUse(User, Used);
    complain(Where.isValid() ? Where : Own.Declared->getLocation(),
             "the instruction %0 uses %1")
        << Own.Declared << Why.str();
  };

  for (llvm::GlobalValue *Global : Reached) {
    auto *Variable = dyn_cast<llvm::GlobalVariable>(Global);
    StringRef Why = State.contains(Variable) ? "" : whyNotInBody(*Global);
    if (!Why.empty()) {
      auto User = find_if(Global->users(), [&](llvm::User *U) {
        return isa<llvm::Instruction>(U) &&
               Reached.contains(cast<llvm::Instruction>(U)->getFunction());
      });
      return Refuse(User == Global->user_end()
                        ? *Own.Function
                        : *cast<llvm::Instruction>(*User)->getFunction(),
                    Global, "'" + getName(*Global) + "', which " + Why);
    }
    if (auto *F = dyn_cast<llvm::Function>(Global))
      for (const llvm::Instruction &I : instructions(F))
        if (const auto *Call = dyn_cast<llvm::CallBase>(&I);
            Call && Call->isInlineAsm() &&
            !cast<llvm::InlineAsm>(Call->getCalledOperand())
                 ->getAsmString()
                 .empty())
          return Refuse(*F, nullptr, "assembly, and a body must be plain C");
  }
}

void InstructionDefiner::compileBodies(
    const llvm::SetVector<llvm::GlobalValue *> &Reached) {
  llvm::ValueToValueMapTy Copies;
  std::unique_ptr<llvm::Module> Bodies =
      CloneModule(M, Copies, [&](const llvm::GlobalValue *Original) {
        auto *Global = const_cast<llvm::GlobalValue *>(Original);
        return Reached.contains(Global) &&
               !State.contains(dyn_cast<llvm::GlobalVariable>(Global));
      });
  for (llvm::GlobalValue &Global :
       make_early_inc_range(Bodies->global_values()))
    if (Global.isDeclaration() && Global.use_empty())
      Global.eraseFromParent();
  SmallVector<llvm::Function *> Entries;
  for (UserInstruction &Own : Instructions)
    Entries.push_back(
        InstructionSignature(*Own.Declared, Own.Def)
            .createEntry(*cast<llvm::Function>(Copies[Own.Function])));
  optimizeBodies(*Bodies, Entries);

  user::Catalog All;
  for (auto [Own, Entry] : zip(Instructions, Entries)) {
    user::Definition Def = Own.Def;
    std::string Body, Hash = hashSource(*Own.Declared);
    if (llvm::Error Failure = user::compileBody(*Entry, Def).moveInto(Body)) {
      complain(Own.Declared->getLocation(),
               "the instruction %0 cannot be compiled: %1")
          << Own.Declared << toString(std::move(Failure));
      continue;
    }
    Def.Body = Body;
    Def.SourceHash = Hash;
    Own.Descriptor = Def.encode();
    Own.Def = cantFail(user::Definition::decode(Own.Descriptor));
    for (const llvm::Argument &Operand : Entry->args())
      Own.IsNotCaptured.push_back(Operand.hasNoCaptureAttr());

    PresumedLoc Place = CGM.getContext().getSourceManager().getPresumedLoc(
        Own.Declared->getLocation());
    if (llvm::Error Conflict = All.add(
            Own.Def,
            (Place.getFilename() + Twine(':') + Twine(Place.getLine())).str()))
      complain(Own.Declared->getLocation(), "%0")
          << toString(std::move(Conflict));
    user::addDefinition(M, Own.Def);
  }
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

static llvm::Function *getUsingFunction(const llvm::User &User) {
  const auto *I = dyn_cast<llvm::Instruction>(&User);
  return I ? const_cast<llvm::Function *>(I->getFunction()) : nullptr;
}

/// A function or a variable that names \p Used.
static const llvm::GlobalValue *findUser(const llvm::Value &Used) {
  for (const llvm::User *User : Used.users()) {
    if (const llvm::Function *F = getUsingFunction(*User))
      return F;
    if (const auto *Global = isa<llvm::GlobalValue>(User)
                                 ? cast<llvm::GlobalValue>(User)
                                 : findUser(*User))
      return Global;
  }
  return nullptr;
}

void InstructionDefiner::eraseBodies(
    const llvm::SetVector<llvm::GlobalValue *> &Reached) {
  for (UserInstruction &Own : Instructions)
    for (llvm::BasicBlock &BB : *Own.Function)
      BB.dropAllReferences();
  for (UserInstruction &Own : Instructions)
    Own.Function->erase(Own.Function->begin(), Own.Function->end());

  SmallVector<llvm::GlobalValue *> Roots;
  for (llvm::GlobalValue &Global : M.global_values())
    if (!Reached.contains(&Global) ||
        (!Global.isDiscardableIfUnused() && !Global.isDeclaration() &&
         !State.contains(dyn_cast<llvm::GlobalVariable>(&Global))))
      Roots.push_back(&Global);
  llvm::SetVector<llvm::GlobalValue *> Live = user::findReachable(Roots);
  for (UserInstruction &Own : Instructions)
    Live.insert(Own.Function);
  SmallVector<llvm::GlobalObject *> Dead;
  for (llvm::GlobalValue *Global : Reached)
    if (!Live.contains(Global) &&
        !State.contains(dyn_cast<llvm::GlobalVariable>(Global)))
      Dead.push_back(cast<llvm::GlobalObject>(Global));
  for (llvm::GlobalObject *Object : Dead)
    if (auto *F = dyn_cast<llvm::Function>(Object))
      F->dropAllReferences();
    else
      cast<llvm::GlobalVariable>(Object)->dropAllReferences();
  for (llvm::GlobalObject *Object : Dead) {
    Object->removeDeadConstantUsers();
    Object->eraseFromParent();
  }
}

void InstructionDefiner::replaceCalls(UserInstruction &Own) {
  llvm::Function &F = *Own.Function;
  F.removeDeadConstantUsers();
  if (const llvm::GlobalValue *User = findUser(F);
      User && Own.Def.usesCRF() && !hasExtension("xcrf")) {
    complain(
        findUse(*User, &F),
        "the instruction %0 has an xise_crf_t, which fits no register without "
        "the xcrf extension")
        << Own.Declared;
    return;
  }

  InstructionSignature Signature(*Own.Declared, Own.Def);
  for (llvm::User *User :
       to_vector(llvm::SetVector<llvm::User *>(F.user_begin(), F.user_end()))) {
    auto *Call = dyn_cast<llvm::CallBase>(User);
    if (!Call || Call->getCalledFunction() != &F ||
        (Own.Def.hasConstant() &&
         !isa<llvm::ConstantInt>(Call->getArgOperand(Call->arg_size() - 1))))
      continue;
    if (auto *Invoke = dyn_cast<llvm::InvokeInst>(Call))
      Call = changeToCall(Invoke);
    llvm::IRBuilder<> Builder(Call);
    if (llvm::Value *Result = Signature.callInstruction(
            Builder, F, SmallVector<llvm::Value *>(Call->args()),
            Own.IsNotCaptured))
      Call->replaceAllUsesWith(Result);
    Call->eraseFromParent();
  }

  const llvm::GlobalValue *User = findUser(F);
  if (!User)
    return F.eraseFromParent();
  if (Own.Def.hasConstant()) {
    complain(
        findUse(*User, &F),
        "the instruction %0 has a constant operand, and so can only be called "
        "directly, with a constant")
        << Own.Declared;
    return;
  }
  // A pointer to it gets a function that runs it.
  llvm::IRBuilder<> Builder(llvm::BasicBlock::Create(F.getContext(), "", &F));
  F.setSubprogram(nullptr);
  F.removeFnAttr(llvm::Attribute::Memory);
  Builder.CreateRet(Signature.callInstruction(
      Builder, F, SmallVector<llvm::Value *>(make_pointer_range(F.args())),
      Own.IsNotCaptured));
}

void InstructionDefiner::run() {
  if (Instructions.empty() && State.empty())
    return;
  for (const auto &[Global, Name] : Names)
    Decls[Name] = dyn_cast<NamedDecl>(Global.getDecl()->getMostRecentDecl());
  for (const llvm::GlobalVariable *Variable : State)
    checkState(*Variable);
  for (const UserInstruction &Own : Instructions)
    checkBody(Own);
  if (CGM.getDiags().hasErrorOccurred())
    return;
  if (!hasExtension("xuser")) {
    for (llvm::GlobalVariable *Variable : State)
      keepInMemory(*Variable);
    return;
  }

  SmallVector<llvm::GlobalValue *> Functions;
  for (UserInstruction &Own : Instructions)
    Functions.push_back(Own.Function);
  llvm::SetVector<llvm::GlobalValue *> Reached = user::findReachable(Functions);
  compileBodies(Reached);
  if (CGM.getDiags().hasErrorOccurred())
    return;

  // In extern "C", a static function that is marked as used has an alias too.
  removeFromUsedLists(M, [&](llvm::Constant *Listed) {
    return is_contained(Functions, Listed->stripPointerCastsAndAliases());
  });
  for (llvm::GlobalAlias &Alias : make_early_inc_range(M.aliases()))
    if (Alias.removeDeadConstantUsers();
        Alias.use_empty() && Alias.hasLocalLinkage() &&
        is_contained(Functions, Alias.getAliasee()))
      Alias.eraseFromParent();
  eraseBodies(Reached);
  for (UserInstruction &Own : Instructions)
    replaceCalls(Own);

  for (llvm::GlobalVariable *Variable : State) {
    Variable->removeDeadConstantUsers();
    if (const llvm::GlobalValue *User = findUser(*Variable))
      complain(findUse(*User, Variable), "the state '%0' is in the core, where "
                                         "only the bodies of instructions "
                                         "and their static helpers reach it")
          << getName(*Variable);
    else
      Variable->eraseFromParent();
  }
}

void defineInstructions(CodeGen::CodeGenModule &CGM,
                        const llvm::MapVector<GlobalDecl, StringRef> &Names) {
  InstructionDefiner(CGM, Names).run();
}

} // namespace clang::xise
