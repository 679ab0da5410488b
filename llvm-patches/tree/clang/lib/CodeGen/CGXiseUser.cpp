//===-- CGXiseUser.cpp - Users' instructions ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compiles a copy of each body, and replaces the calls. What only the bodies
// needed is then erased, the state included.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "CodeGenModule.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/CodeGen/XiseUser.h"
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
  bool hasExtension(StringRef Name) const {
    return CGM.getTarget().getTargetOpts().FeatureMap.lookup(Name);
  }

  void compileBodies(const llvm::SetVector<llvm::GlobalValue *> &Reached);
  void replaceCalls(UserInstruction &Own);
  void eraseBodies(const llvm::SetVector<llvm::GlobalValue *> &Reached);

  CodeGen::CodeGenModule &CGM;
  llvm::Module &M;
  const llvm::MapVector<GlobalDecl, StringRef> &Names;
  InstructionChecker Checker;
  SmallVector<UserInstruction, 0> Instructions;
  llvm::SetVector<llvm::GlobalVariable *> State;
};

} // namespace

InstructionDefiner::InstructionDefiner(
    CodeGen::CodeGenModule &CGM,
    const llvm::MapVector<GlobalDecl, StringRef> &Names)
    : CGM(CGM), M(CGM.getModule()), Names(Names), Checker(CGM.getContext()) {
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

//===----------------------------------------------------------------------===//
// Bodies
//===----------------------------------------------------------------------===//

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
    std::string Body,
        Hash = hashSource(*Own.Declared, Checker.findCallees(*Own.Function));
    if (llvm::Error Failure = user::compileBody(*Entry, Def).moveInto(Body)) {
      Checker.complain(Own.Declared->getLocation(),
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
      Checker.complain(Own.Declared->getLocation(), "%0")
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
    Checker.complain(
        Checker.findUse(*User, &F),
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
    Checker.complain(
        Checker.findUse(*User, &F),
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
  Checker.learn(Names);
  for (const llvm::GlobalVariable *Variable : State)
    Checker.checkState(*Variable);
  for (const UserInstruction &Own : Instructions) {
    Checker.checkDeclarations(*Own.Declared, Own.Def);
    Checker.checkBody(*Own.Declared, *Own.Function, State);
  }
  if (CGM.getDiags().hasErrorOccurred())
    return;
  if (!hasExtension("xuser")) {
    for (llvm::GlobalVariable *Variable : State)
      keepInMemory(CGM, *Variable);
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
      Checker.complain(Checker.findUse(*User, Variable),
                       "the state '%0' is in the core, where "
                       "only the bodies of instructions "
                       "and their static helpers reach it")
          << Checker.getName(*Variable);
    else
      Variable->eraseFromParent();
  }
}

void defineInstructions(CodeGen::CodeGenModule &CGM,
                        const llvm::MapVector<GlobalDecl, StringRef> &Names) {
  InstructionDefiner(CGM, Names).run();
}

} // namespace clang::xise
