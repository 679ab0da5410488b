//===-- XiseBankLayout.cpp - Lay out the banks' sections ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xy.ld puts four sections into the banks. It also takes room at the location
// counter, for a table and then for the banks' initial values. No section
// covers the latter at its own address, and a MEMORY region notices neither.
// This file keeps other sections and segments away from both.
//
//===----------------------------------------------------------------------===//

#include "Writer.h"
#include "Xise.h"
#include "XiseBanks.h"
#include "lld/Common/Memory.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using namespace lld::elf::xise;

OutputSection *elf::xise::findOutputSection(StringRef name) {
  for (SectionCommand *command : script->sectionCommands)
    if (auto *output = dyn_cast<OutputDesc>(command);
        output && output->osec.name == name)
      return &output->osec;
  return nullptr;
}

// With SHF_EXCLUDE, it is not among the file's input sections.
std::optional<StringRef> elf::xise::readExcludedSection(const ELFFileBase *file,
                                                        StringRef name) {
  auto object = file->getObj<object::ELF32LE>();
  for (const auto &header : file->getELFShdrs<object::ELF32LE>())
    if (header.sh_flags & ELF::SHF_EXCLUDE &&
        CHECK(object.getSectionName(header), file) == name)
      return toStringRef(CHECK(object.getSectionContents(header), file));
  return std::nullopt;
}

void elf::xise::failBanks(const Twine &message) {
  if (sys::fs::is_regular_file(config->outputFile))
    std::ignore = sys::fs::remove(config->outputFile);
  error(message);
}

/// Those of the four that xy.ld has, and that are not removed as empty.
static SmallVector<OutputSection *, 4> getBankSections() {
  SmallVector<OutputSection *, 4> sections;
  if (findOutputSection(bankTableName))
    for (const BankNames &bank : bankNames)
      for (StringRef name : {bank.data, bank.zeros})
        if (OutputSection *osec = findOutputSection(name))
          sections.push_back(osec);
  return sections;
}

/// Tells whether a command assigns to \p name, with PROVIDE or without.
static auto assignsTo(StringRef name, bool provides) {
  return [=](const SectionCommand *command) {
    const auto *assignment = dyn_cast<SymbolAssignment>(command);
    return assignment && assignment->name == name &&
           assignment->provide == provides;
  };
}

void elf::xise::dropDefaultBankSizes() {
  for (const BankNames &bank : bankNames)
    if (any_of(script->sectionCommands, assignsTo(bank.size, false)))
      erase_if(script->sectionCommands, assignsTo(bank.size, true));
}

void elf::xise::prepareBankSections() {
  for (OutputSection *osec : getBankSections()) {
    // lld sorts the matches of each pattern, and the fitting counts on one
    // order for them all.
    for (SectionCommand *command : osec->commands)
      if (auto *inputs = dyn_cast<InputSectionDescription>(command))
        stable_sort(inputs->sections, [](const auto *a, const auto *b) {
          return a->addralign > b->addralign;
        });
    // An empty one may go, although the table names it.
    if (!osec->hasInputSections)
      osec->usedInExpression = osec->expressionsUseSymbols = false;
    // An orphan follows a similar section with inputs, and must not go here.
    osec->hasInputSections = false;
  }

  // It also goes after the assignments that follow that section, up to one that
  // sets the location counter. Those of xy.ld must stay behind it.
  auto &commands = script->sectionCommands;
  if (auto *start = find_if(commands, assignsTo(bankScriptMark, false));
      start != commands.end() && findOutputSection(bankTableName)) {
    auto *fence = make<SymbolAssignment>(
        ".", [] { return script->getDot(); }, 0, "xy.ld");
    fence->commandString = ". = .";
    commands.insert(start, fence);
  }
}

void elf::xise::finishBankSections() {
  for (OutputSection *osec : getBankSections())
    osec->hasInputSections = getFirstInputSection(osec) != nullptr;

  // A section with a load address starts a segment. The table's must end, or it
  // would load zeros over the initial values.
  bool followsTable = false;
  for (SectionCommand *command : script->sectionCommands) {
    auto *output = dyn_cast<OutputDesc>(command);
    if (!output || !(output->osec.flags & ELF::SHF_ALLOC))
      continue;
    OutputSection &osec = output->osec;
    if (followsTable && !osec.lmaExpr && osec.lmaRegionName.empty())
      osec.lmaExpr = [&osec] { return osec.addr; };
    followsTable = osec.name == bankTableName;
  }
}

[[noreturn]] static void refuseImage(const Twine &message) {
  failBanks(message);
  exitLld(1);
}

void elf::xise::checkBankImage() {
  const OutputSection *table = findOutputSection(bankTableName);
  if (!table || config->relocatable)
    return;

  constexpr uint64_t largestBank = 0x10000000;
  uint64_t end = table->addr + table->size;
  for (const OutputSection *osec : getBankSections()) {
    bool hasImage = !osec->name.ends_with(".bss");
    bool isMisplaced =
        hasImage ? osec->type != ELF::SHT_NOBITS && osec->getLMA() != end
                 : osec->ptLoad && osec->ptLoad->firstSec->addr / largestBank !=
                                       osec->addr / largestBank;
    if (osec->size && isMisplaced)
      refuseImage("section " + osec->name +
                  " is not loaded where xy.ld puts it; remove PHDRS from the "
                  "linker script, or give each section of a copy of xy.ld a "
                  "segment of its own");
    if (hasImage)
      end += alignTo(osec->size, 4);
  }

  for (const OutputSection *osec : outputSections) {
    bool takesRoom =
        osec->flags & ELF::SHF_ALLOC && osec->size &&
        !(osec->flags & ELF::SHF_TLS && osec->type == ELF::SHT_NOBITS);
    if (takesRoom && osec != table && osec->addr < end &&
        table->addr < osec->addr + osec->size)
      refuseImage("section " + osec->name + " overlaps " + bankTableName +
                  " and the banks' initial contents; put 'INCLUDE xy.ld' after "
                  "the last section of its MEMORY region");
  }
}
