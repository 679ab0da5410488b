//===-- XiseBankFitter.cpp - Make a program fit its banks -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each file's automatic placements fit the X and Y banks, but those of all
// files together may not. This pass sees the input sections that the program
// keeps, before the script places them, and moves one by changing its name:
//
//   .x_ccm.bss.a.__xy   to .y_ccm.bss.a.__xy, if too much is pinned to X
//   .x_ccm.auto.bss.a   to .bss, if X is full or a device may get its address
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "Xise.h"
#include "XiseBanks.h"
#include "XiseExposure.h"
#include "lld/Common/CommonLinkerContext.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using namespace lld::elf::xise;

/// What follows the bank in a section's name: ".auto.bss.a" in
/// ".x_ccm.auto.bss.a". None if the section is not for a bank.
static std::optional<StringRef> getNameInBank(const InputSectionBase &sec) {
  for (const BankNames &bank : bankNames)
    if (StringRef rest = sec.name;
        rest.consume_front(bank.data) && (rest.empty() || rest.front() == '.'))
      return rest;
  return std::nullopt;
}

static bool isAutomatic(const InputSectionBase &sec) {
  return getNameInBank(sec).value_or("").starts_with(".auto.");
}

/// Whether \p osec has a pattern for \p sec, if that were called \p name.
static bool hasPattern(const OutputSection &osec, const InputSectionBase &sec,
                       StringRef name) {
  for (const SectionCommand *command : osec.commands)
    if (const auto *inputs = dyn_cast<InputSectionDescription>(command))
      for (const SectionPattern &pattern : inputs->sectionPatterns)
        if (pattern.sectionPat.match(name) && inputs->matchesFile(sec.file) &&
            !pattern.excludesFile(sec.file) &&
            (sec.flags & inputs->withFlags) == inputs->withFlags &&
            !(sec.flags & inputs->withoutFlags))
          return true;
  return false;
}

/// The output section that the script would choose, or "" for an orphan.
static StringRef findPlace(const InputSectionBase &sec, StringRef name) {
  for (const SectionCommand *command : script->sectionCommands)
    if (const auto *output = dyn_cast<OutputDesc>(command);
        output && hasPattern(output->osec, sec, name))
      return output->osec.name;
  return "";
}

static std::string getShortName(const InputFile *file) {
  StringRef name = sys::path::filename(file->getName());
  if (file->archiveName.empty())
    return name.str();
  return (sys::path::filename(file->archiveName) + "(" + name + ")").str();
}

static void moveToOrdinaryMemory(InputSectionBase &sec, StringRef reason) {
  if (DiagnosticHandler().isMissedOptRemarkEnabled("xy"))
    message(errorHandler().logName + ": remark: " + sec.name + " of " +
                getShortName(sec.file) + " goes to ordinary memory, as " +
                reason + " [-Rpass-missed=xy]",
            lld::errs());
  // Such as ".bss.a" and ".bss". A script may have a pattern for only one.
  StringRef own = sec.name.split(".auto").second;
  StringRef plain = own.take_front(own.find('.', 1));
  auto isPlaced = [&](StringRef name) {
    StringRef place = findPlace(sec, name);
    return !place.empty() && place != "/DISCARD/";
  };
  sec.name = !isPlaced(plain) && isPlaced(own) ? own : plain;
}

namespace {

struct BankSection {
  InputSectionBase *sec;
  bool isZeroed;

  uint64_t getPaddedSize() const {
    return alignTo(sec->getSize(), sec->addralign);
  }
};

/// The room that some sections need in a bank. Sorted by alignment and padded
/// to it, they have no gaps within either of the bank's two parts.
class Extent {
public:
  void add(const BankSection &section) {
    Part &part = section.isZeroed ? zeros : data;
    part.size += section.getPaddedSize();
    part.alignment = std::max<uint64_t>(part.alignment, section.sec->addralign);
  }

  /// xy.ld puts the more strictly aligned part first, and each on a word.
  uint64_t getBytes() const {
    auto [first, second] = zeros.alignment > data.alignment
                               ? std::pair(zeros, data)
                               : std::pair(data, zeros);
    if (!second.size)
      return first.size;
    return alignTo(first.size, std::max<uint64_t>(second.alignment, 4)) +
           second.size;
  }

private:
  struct Part {
    uint64_t size = 0, alignment = 1;
  } data, zeros;
};

class Bank {
public:
  explicit Bank(const BankNames &names);

  /// While too much is pinned here, gives \p other the largest sections that
  /// take either bank and fit there.
  void share(Bank &other);
  /// Keeps the automatic sections in the order of the command line, so that a
  /// file's pairs stay in both banks. Returns whether any bytes stay.
  bool fit(const Exposure &exposure);

private:
  int64_t getPinnedExcess() const;
  void reportOverflow(uint64_t wanted) const;

  const BankNames &names;
  uint64_t capacity;
  std::vector<BankSection> pinned, automatic;
};

} // namespace

Bank::Bank(const BankNames &names)
    : names(names), capacity(evaluateEarly(names.size)) {
  for (InputSectionBase *sec : ctx.inputSections) {
    if (!sec->isLive() || !(sec->flags & ELF::SHF_ALLOC))
      continue;
    StringRef place = findPlace(*sec, sec->name);
    if (place == names.data || place == names.zeros)
      (isAutomatic(*sec) ? automatic : pinned)
          .push_back({sec, place == names.zeros});
  }
}

int64_t Bank::getPinnedExcess() const {
  int64_t excess = -int64_t(capacity);
  for (const BankSection &section : pinned)
    excess += section.getPaddedSize();
  return excess;
}

void Bank::share(Bank &other) {
  int64_t excess = getPinnedExcess(), room = -other.getPinnedExcess();
  stable_sort(pinned, [](const BankSection &a, const BankSection &b) {
    return a.getPaddedSize() > b.getPaddedSize();
  });
  erase_if(pinned, [&](const BankSection &section) {
    int64_t size = section.getPaddedSize();
    std::optional<StringRef> name = getNameInBank(*section.sec);
    if (excess <= 0 || size > room || !name || !name->ends_with(".__xy"))
      return false;
    section.sec->name = saver().save(other.names.data + *name);
    other.pinned.push_back(section);
    excess -= size;
    room -= size;
    return true;
  });
}

void Bank::reportOverflow(uint64_t wanted) const {
  struct Object {
    StringRef name;
    uint64_t size;
    const InputFile *file;
  };
  std::vector<Object> objects;
  uint64_t padding = wanted;
  for (const BankSection &section : pinned) {
    const InputSectionBase *sec = section.sec;
    uint64_t named = 0;
    for (const Symbol *sym : sec->file->getSymbols())
      if (const auto *d = dyn_cast_or_null<Defined>(sym);
          d && d->section == sec && d->size) {
        objects.push_back({d->getName(), d->size, sec->file});
        named += d->size;
      }
    if (!named)
      objects.push_back({sec->name, named = sec->getSize(), sec->file});
    // Symbols may overlap.
    padding -= std::min<uint64_t>(named, sec->getSize());
  }
  stable_sort(objects, [](const Object &a, const Object &b) {
    return std::tie(b.size, a.name) < std::tie(a.size, b.name);
  });

  std::string text =
      formatv("bank {0} holds {1} bytes, but the objects pinned to it need {2}",
              names.letter, capacity, wanted);
  if (padding)
    text += formatv(", of which {0} are padding", padding);
  text += formatv("; unpin some, or give the bank's size with -mxy-size or, "
                  "under GCC, -Wl,--defsym={0}=SIZE. The largest:",
                  names.size);
  constexpr size_t mostObjectsNamed = 5;
  for (const Object &object : ArrayRef(objects).take_front(mostObjectsNamed))
    text += formatv("\n  '{0}', {1} bytes, in {2}", object.name, object.size,
                    getShortName(object.file));
  failBanks(text);
}

bool Bank::fit(const Exposure &exposure) {
  Extent taken;
  for (const BankSection &section : pinned)
    taken.add(section);
  if (taken.getBytes() > capacity) {
    reportOverflow(taken.getBytes());
    return false;
  }

  for (const BankSection &section : automatic) {
    Extent wanted = taken;
    wanted.add(section);
    if (exposure.includes(*section.sec))
      moveToOrdinaryMemory(*section.sec,
                           "another file may give its address to a device");
    else if (wanted.getBytes() > capacity)
      moveToOrdinaryMemory(*section.sec, "the bank is full");
    else
      taken = wanted;
  }
  return taken.getBytes() != 0;
}

/// Whether the program has a definition of \p name, and keeps it.
static bool isKept(StringRef name) {
  const auto *sym = dyn_cast_or_null<Defined>(symtab.find(name));
  return sym && (!sym->section || sym->section->isLive());
}

void elf::xise::fitBanks() {
  auto *first = find_if(ctx.inputSections, [](const InputSectionBase *sec) {
    return sec->isLive() && getNameInBank(*sec) &&
           findPlace(*sec, sec->name) != "/DISCARD/";
  });
  if (config->relocatable || first == ctx.inputSections.end())
    return;
  if (!isKept(bankScriptMark)) {
    failBanks(getShortName((*first)->file) +
              " has objects for the X and Y banks, which the linker script "
              "does not place; add 'INCLUDE xy.ld' to its SECTIONS, and have "
              "the start-up code call xise_xy_init");
    return;
  }
  // Without the table, the script places the sections in a way of its own.
  if (!findOutputSection(bankTableName))
    return;

  Bank x(bankNames[0]), y(bankNames[1]);
  x.share(y);
  y.share(x);
  Exposure exposure;
  bool usesX = x.fit(exposure), usesY = y.fit(exposure);
  if ((usesX || usesY) && !errorCount() && !isKept("xise_xy_init"))
    warn("the X and Y banks hold objects, but nothing calls xise_xy_init, "
         "which gives them their values");
}
