//===-- XiseModule.cpp - What a link must know of bitcode -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Parses the module in a context of its own, and keeps only the answers.
//
//===----------------------------------------------------------------------===//

#include "XiseModule.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using xise::ModuleFacts;

static bool isDeclaringAssembly(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->isInlineAsm())
    return false;
  StringRef Text = cast<InlineAsm>(Call->getCalledOperand())->getAsmString();
  constexpr StringRef Directives[] = {".extInstruction",  ".extAuxRegister",
                                      ".extCoreRegister", ".extCondCode",
                                      ".include",         ".macro"};
  return any_of(Directives, [&](StringRef Directive) {
    return Text.contains_insensitive(Directive);
  });
}

Expected<ModuleFacts> ModuleFacts::read(MemoryBufferRef Content) {
  auto Modules = getBitcodeModuleList(Content);
  if (!Modules)
    return Modules.takeError();
  ModuleFacts Facts;
  for (BitcodeModule &Bitcode : *Modules) {
    auto Info = Bitcode.getLTOInfo();
    if (!Info)
      return Info.takeError();
    Facts.IsThin |= Info->IsThinLTO;

    LLVMContext Context;
    std::unique_ptr<Module> M;
    if (Error E = Bitcode.parseModule(Context).moveInto(M))
      return E;
    Facts.CompiledFor.Arch = Triple(M->getTargetTriple()).getArch();
    if (auto *ABI = dyn_cast_or_null<MDString>(M->getModuleFlag("target-abi")))
      Facts.CompiledFor.ABI = ABI->getString();
    Facts.DeclaresAtTopLevel |= !M->getModuleInlineAsm().empty();
    for (const Function &F : *M)
      Facts.DeclaresInFunction |= any_of(instructions(F), isDeclaringAssembly);
  }
  return Facts;
}

static StringRef describeArchitecture(Triple::ArchType Arch) {
  switch (Arch) {
  case Triple::arc:
    return "ARC";
  case Triple::riscv32:
    return "32-bit RISC-V";
  case Triple::riscv64:
    return "64-bit RISC-V";
  case Triple::UnknownArch:
    return "an unknown architecture";
  default:
    return Triple::getArchTypeName(Arch);
  }
}

Error ModuleFacts::checkMachine(StringRef Name, const Machine &Program) const {
  auto Mismatch = [&](const Twine &Own, const Twine &Wanted) {
    return createStringError("'" + Name + "' is bitcode for " + Own +
                             ", but this link is for " + Wanted);
  };
  if (CompiledFor.Arch != Program.Arch)
    return Mismatch(describeArchitecture(CompiledFor.Arch),
                    describeArchitecture(Program.Arch));
  if (!CompiledFor.ABI.empty() && !Program.ABI.empty() &&
      CompiledFor.ABI != Program.ABI)
    return Mismatch("the ABI " + CompiledFor.ABI, Program.ABI);
  return Error::success();
}
