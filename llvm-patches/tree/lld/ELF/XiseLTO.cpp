//===-- XiseLTO.cpp - Keep a program's meaning under LTO ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program must link and run with -flto as it does without. lld's link-time
// optimisation falls short of that in three ways, which this file mends:
//
// - Assembly may declare a macro or an instruction for the rest of its file, so
//   such a file is compiled apart from the others.
// - Code generation adds calls to the libraries, which may call back into code
//   that seemed unused, such as __xise_atomic_begin.
// - The compiled code would come after all other files.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "LTO.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "Target.h"
#include "Xise.h"
#include "lld/Common/Memory.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/LTO/LTO.h"
#include "llvm/MC/MCTargetOptionsCommandFlags.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using elf::xise::BitcodeGroups;

namespace {

/// What the symbol table of a bitcode file does not tell.
struct ModuleFacts {
  /// Empty on ARC.
  std::string abi;
  bool isThin = false;
  /// Any assembly outside a function is taken to declare names.
  bool declaresAtTopLevel = false;
  bool declaresInFunction = false;
};

} // namespace

static bool isDeclaringAssembly(const Instruction &instruction) {
  const auto *call = dyn_cast<CallBase>(&instruction);
  if (!call || !call->isInlineAsm())
    return false;
  StringRef text = cast<InlineAsm>(call->getCalledOperand())->getAsmString();
  constexpr StringRef directives[] = {".extInstruction",  ".extAuxRegister",
                                      ".extCoreRegister", ".extCondCode",
                                      ".include",         ".macro"};
  return any_of(directives, [&](StringRef directive) {
    return text.contains_insensitive(directive);
  });
}

static ModuleFacts readFacts(const BitcodeFile *file) {
  ModuleFacts facts;
  for (BitcodeModule &bitcode : CHECK(getBitcodeModuleList(file->mb), file)) {
    facts.isThin |= CHECK(bitcode.getLTOInfo(), file).IsThinLTO;
    LLVMContext context;
    std::unique_ptr<Module> module = CHECK(bitcode.parseModule(context), file);
    if (auto *abi =
            dyn_cast_or_null<MDString>(module->getModuleFlag("target-abi")))
      facts.abi = abi->getString();
    facts.declaresAtTopLevel |= !module->getModuleInlineAsm().empty();
    for (const Function &function : *module)
      facts.declaresInFunction |=
          any_of(instructions(function), isDeclaringAssembly);
  }
  return facts;
}

/// Keeps the definitions in bitcode that an archive's native members name,
/// since it is not yet known which of those the program needs.
template <class ELFT>
static void keepForLibraries(ArrayRef<InputFile *> inputs) {
  for (InputFile *input : inputs) {
    const auto *member = dyn_cast<ELFFileBase>(input);
    if (!member || !member->lazy)
      continue;
    for (const auto &entry : member->getGlobalELFSyms<ELFT>())
      if (Symbol *sym = symtab.find(
              CHECK(entry.getName(member->getStringTable()), member));
          sym && (sym->isDefined() || sym->isCommon()) &&
          isa<BitcodeFile>(sym->file))
        sym->isUsedInRegularObj = true;
  }
}

BitcodeGroups::BitcodeGroups(BitcodeCompiler &together,
                             ArrayRef<InputFile *> inputs)
    : compilers{&together} {
  if (ctx.bitcodeFiles.empty())
    return;
  invokeELFT(keepForLibraries, inputs);

  std::string abi = mc::getABIName();
  bool togetherHasAssembly = false;
  SmallVector<BitcodeCompiler *, 0> compilerOfFile;
  DenseMap<const Symbol *, const BitcodeCompiler *> firstUser;
  for (BitcodeFile *file : ctx.bitcodeFiles) {
    ModuleFacts facts = readFacts(file);
    if (abi.empty())
      abi = facts.abi;
    if (!facts.abi.empty() && facts.abi != abi)
      fatal("'" + toString(file) + "' is bitcode for the ABI " + facts.abi +
            ", but this link is for " + abi);

    // Inlining could put the use of a name before its declaration in a
    // function. ThinLTO would copy a function to a file that lacks the
    // declarations, and merging two files would repeat those of a header.
    bool staysApart =
        facts.declaresInFunction ||
        (facts.declaresAtTopLevel &&
         (facts.isThin || std::exchange(togetherHasAssembly, true)));
    BitcodeCompiler *compiler =
        staysApart ? compilers.emplace_back(make<BitcodeCompiler>())
                   : &together;
    compilerOfFile.push_back(compiler);

    // A script may keep a section that nothing refers to.
    for (auto [sym, entry] : zip(file->getSymbols(), file->obj->symbols()))
      if (firstUser.try_emplace(sym, compiler).first->second != compiler ||
          !entry.getSectionName().empty())
        sym->isUsedInRegularObj = true;
  }
  for (auto [file, compiler] : zip(ctx.bitcodeFiles, compilerOfFile))
    compiler->add(*file);
}

std::vector<InputFile *> BitcodeGroups::compile() {
  std::vector<InputFile *> objects;
  for (BitcodeCompiler *compiler : compilers)
    append_range(objects, compiler->compile());
  // The groups of --start-group are numbered along the command line, and any
  // other file or archive is a group of its own.
  for (InputFile *object : objects)
    for (const BitcodeFile *file : ctx.bitcodeFiles)
      object->groupId = std::min(object->groupId, file->groupId);
  return objects;
}

void elf::xise::orderCompiledObjects(size_t first) {
  auto &files = ctx.objectFiles;
  for (auto *added = files.begin() + first; added != files.end(); ++added) {
    auto *place = std::find_if(files.begin(), added, [&](const auto *file) {
      return file->groupId > (*added)->groupId;
    });
    std::rotate(place, added, added + 1);
  }
}

// A remark has the form of Clang's, with the flag that asks for it.
void elf::xise::reportCompilerDiagnostic(const DiagnosticInfo &info) {
  const auto *remark = dyn_cast<DiagnosticInfoOptimizationBase>(&info);
  if (!remark || info.getSeverity() != DS_Remark) {
    diagnosticHandler(info);
    return;
  }
  message((remark->isLocationAvailable() ? remark->getLocationStr()
                                         : errorHandler().logName.str()) +
              ": remark: " + remark->getMsg() + " [-Rpass" +
              (remark->isPassed()   ? ""
               : remark->isMissed() ? "-missed"
                                    : "-analysis") +
              "=" + remark->getPassName() + "]",
          lld::errs());
}
