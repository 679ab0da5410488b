//===-- XiseScripts.cpp - More of GNU ld's scripts ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Scripts for ARC are written for GNU ld. This file adds the words that lld
// lacks, for both targets. On ARC it also follows GNU ld where lld would
// silently give a section other attributes or another load address.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "LinkerScript.h"
#include "OutputSections.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "Xise.h"
#include "lld/Common/CommonLinkerContext.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace lld;
using namespace lld::elf;

namespace {

/// This would be in LinkerScript, whose layout the stock library has fixed.
struct ScriptState {
  const char *startupContent = nullptr;
  SmallPtrSet<const OutputSection *, 2> readOnly;
  /// The assignments that evaluateEarly is within.
  SmallPtrSet<const SymbolAssignment *, 4> evaluating;
};

} // namespace

static ScriptState &getScriptState() {
  static ScriptState state;
  return state;
}

void elf::xise::noteStartupFile() {
  getScriptState().startupContent = ctx.memoryBuffers.back()->getBufferStart();
}

void elf::xise::putStartupFileFirst(std::vector<InputFile *> &files) {
  if (const char *content = getScriptState().startupContent)
    std::stable_partition(files.begin(), files.end(), [&](InputFile *file) {
      bool isStartup = file->mb.getBufferStart() == content;
      if (isStartup)
        file->groupId = 0;
      return isStartup;
    });
}

void elf::xise::noteReadOnly(const OutputSection &osec) {
  getScriptState().readOnly.insert(&osec);
}

SmallVector<StringRef, 4> elf::xise::getNamesForScript(const InputFile *file) {
  if (!file)
    return {""};
  StringRef whole = file->getNameForScript(), archive = file->archiveName;
  if (archive.empty())
    return {whole};
  // "lib.a:member.o", "lib.a:", "lib.a" and "member.o".
  return {whole, whole.take_front(archive.size() + 1), archive,
          file->getName()};
}

/// lld gives a section without inputs the flags of the one before it, so a
/// stack after the constants would be read-only.
static void setOwnAttributes(OutputSection &osec) {
  bool hasData = any_of(osec.commands, IsaPred<ByteCommand>) || osec.filler;
  bool reservesRoom = any_of(osec.commands, [](const SectionCommand *command) {
    const auto *assignment = dyn_cast<SymbolAssignment>(command);
    return assignment && assignment->name == ".";
  });
  if (!hasData && !reservesRoom)
    return;
  osec.flags = osec.nonAlloc ? 0 : SHF_ALLOC | SHF_WRITE;
  if (!osec.typeIsSet)
    osec.type = !hasData                         ? SHT_NOBITS
                : osec.name.starts_with(".note") ? SHT_NOTE
                                                 : SHT_PROGBITS;
}

/// Says what follows from the load addresses that the script gives:
///
/// - A section with an address of its own is loaded there.
/// - One in the region of the section before it has that one's load region.
/// - Zeros that follow a section with AT take no room at its load address,
///   unless more initial values follow them.
static void completeLoadAddresses(ArrayRef<OutputSection *> sections) {
  auto loadInPlace = [](OutputSection *osec) {
    if (osec)
      osec->lmaExpr = [osec] { return osec->addr; };
  };
  const OutputSection *leader = nullptr;
  OutputSection *zeros = nullptr;
  for (OutputSection *osec : sections) {
    bool hasLoadAddress = osec->lmaExpr || !osec->lmaRegionName.empty();
    if (hasLoadAddress || osec->addrExpr) {
      loadInPlace(std::exchange(zeros, nullptr));
      leader = hasLoadAddress ? osec : nullptr;
      if (!hasLoadAddress)
        loadInPlace(osec);
    } else if (!leader) {
      continue;
    } else if (osec->type != SHT_NOBITS) {
      zeros = nullptr;
      bool isOrphan = osec->sectionIndex == UINT32_MAX;
      if (isOrphan || osec->memoryRegionName == leader->memoryRegionName)
        osec->lmaRegionName = leader->lmaRegionName;
    } else if (leader->lmaExpr && !zeros && !(osec->flags & SHF_TLS)) {
      zeros = osec;
    }
  }
  loadInPlace(zeros);
}

void elf::xise::completeOutputSections() {
  bool isARC = config->emachine == EM_ARC_COMPACT2;
  SmallVector<OutputSection *, 0> loaded;
  for (SectionCommand *command : script->sectionCommands) {
    auto *output = dyn_cast<OutputDesc>(command);
    if (!output)
      continue;
    OutputSection &osec = output->osec;
    if (isARC && !getFirstInputSection(&osec))
      setOwnAttributes(osec);
    if (getScriptState().readOnly.contains(&osec))
      osec.flags &= ~uint64_t(SHF_WRITE);
    if (osec.flags & SHF_ALLOC)
      loaded.push_back(&osec);
  }
  if (isARC)
    completeLoadAddresses(loaded);
}

bool elf::xise::isEvaluatingEarly() {
  return !getScriptState().evaluating.empty();
}

// The last assignment counts. If that names its own symbol, it means the value
// from the one before.
uint64_t elf::xise::evaluateEarly(StringRef name) {
  auto &evaluating = getScriptState().evaluating;
  for (const SectionCommand *command : reverse(script->sectionCommands)) {
    const auto *assignment = dyn_cast<SymbolAssignment>(command);
    if (!assignment || assignment->name != name || !assignment->sym ||
        !evaluating.insert(assignment).second)
      continue;
    uint64_t value = assignment->expression().getValue();
    evaluating.erase(assignment);
    return value;
  }
  const auto *sym = dyn_cast_or_null<Defined>(symtab.find(name));
  if (!sym || sym->section || sym->scriptDefined)
    fatal("the size of a bank depends on '" + name +
          "', which is not a constant");
  return sym->value;
}
