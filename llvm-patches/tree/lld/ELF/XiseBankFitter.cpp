//===-- XiseBankFitter.cpp - Make a program fit its banks -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each file's automatic placements fit the X and Y banks, but those of all
// files together may not, and a file does not see what others do with its
// arrays. This pass sees the input sections that the program keeps, before the
// script places them, and moves one by changing its name:
//
//   .bss                to .y_ccm.auto.bss.a, if another file streams it
//   .x_ccm.bss.a.__xy   to .y_ccm.bss.a.__xy, if too much is pinned to X
//   .x_ccm.auto.bss.a   to .bss, if X is full or a device may get its address
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "Xise.h"
#include "XiseBankChoice.h"
#include "XiseBanks.h"
#include "XiseExposure.h"
#include "lld/Common/CommonLinkerContext.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/XiseBankUses.h"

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

static bool takesEitherBank(const InputSectionBase &sec) {
  return getNameInBank(sec).value_or("").ends_with(".__xy");
}

static void changeBank(InputSectionBase &sec, const BankNames &to) {
  sec.name = saver().save(to.data + getNameInBank(sec).value_or(""));
}

/// Whether \p inputs has a pattern for \p sec, if that were called \p name and
/// came from \p file.
static bool hasPattern(const InputSectionDescription &inputs,
                       const InputSectionBase &sec, StringRef name,
                       const InputFile *file) {
  return any_of(inputs.sectionPatterns, [&](const SectionPattern &pattern) {
    return pattern.sectionPat.match(name) && inputs.matchesFile(file) &&
           !pattern.excludesFile(file) &&
           (sec.flags & inputs.withFlags) == inputs.withFlags &&
           !(sec.flags & inputs.withoutFlags);
  });
}

/// The output section that the script would choose, and the line of it that
/// matches. They are "" and null for an orphan.
static std::pair<StringRef, const SectionCommand *>
findMatch(const InputSectionBase &sec, StringRef name, const InputFile *file) {
  for (const SectionCommand *outer : script->sectionCommands)
    if (const auto *output = dyn_cast<OutputDesc>(outer))
      for (const SectionCommand *inner : output->osec.commands)
        if (const auto *inputs = dyn_cast<InputSectionDescription>(inner);
            inputs && hasPattern(*inputs, sec, name, file))
          return {output->osec.name, inputs};
  return {"", nullptr};
}

static StringRef findPlace(const InputSectionBase &sec, StringRef name) {
  return findMatch(sec, name, sec.file).first;
}

/// Such as ".bss".
static StringRef getKindName(const InputSectionBase &sec) {
  if (sec.type == ELF::SHT_NOBITS)
    return ".bss";
  return sec.flags & ELF::SHF_WRITE ? ".data" : ".rodata";
}

/// Whether the script places \p sec as it does any other of its kind. If it
/// picks it out by its name or its file, it may want a particular memory.
static bool hasUsualPlace(const InputSectionBase &sec) {
  auto match = findMatch(sec, sec.name, sec.file);
  auto isLike = [&](const Twine &name) {
    return findMatch(sec, name.str(), ctx.internalFile) == match;
  };
  return match.second && match.first != "/DISCARD/" &&
         (isLike(getKindName(sec)) || isLike(getKindName(sec) + ".__any"));
}

static std::string getShortName(const InputFile *file) {
  StringRef name = sys::path::filename(file->getName());
  if (file->archiveName.empty())
    return name.str();
  return (sys::path::filename(file->archiveName) + "(" + name + ")").str();
}

static void moveToBank(InputSectionBase &sec, StringRef variable,
                       const BankNames &bank, double saving) {
  if (DiagnosticHandler().isPassedOptRemarkEnabled("xy"))
    message(errorHandler().logName + ": remark: '" + variable + "' of " +
                getShortName(sec.file) + " goes to bank " + Twine(bank.letter) +
                ", where streams save about " + Twine(uint64_t(saving)) +
                " cycles [-Rpass=xy]",
            lld::errs());
  sec.name =
      saver().save(bank.data + ".auto" + getKindName(sec) + "." + variable);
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
  void dropExposed(const Exposure &exposure);
  void addOptions(std::vector<BankOption> &options,
                  const BankDemand &demand) const;
  Extent getPinnedExtent() const;
  /// Keeps the automatic sections that fit with their exact padding: first
  /// those whose use is known, then any others in the order of the command
  /// line. Returns whether any bytes stay.
  bool fit(const BankDemand &demand);

  const BankNames &names;
  const uint64_t capacity;

private:
  int64_t getPinnedExcess() const;
  void reportOverflow(uint64_t wanted) const;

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
    if (excess <= 0 || size > room || !takesEitherBank(*section.sec))
      return false;
    changeBank(*section.sec, other.names);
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

void Bank::dropExposed(const Exposure &exposure) {
  erase_if(automatic, [&](const BankSection &section) {
    if (!exposure.includes(*section.sec))
      return false;
    moveToOrdinaryMemory(*section.sec,
                         "another file may give its address to a device");
    return true;
  });
}

void Bank::addOptions(std::vector<BankOption> &options,
                      const BankDemand &demand) const {
  xy::Bank self = &names == bankNames ? xy::Bank::X : xy::Bank::Y;
  for (const BankSection &section : pinned)
    options.push_back({section.sec, self,
                       takesEitherBank(*section.sec) ? BankOption::EitherBank
                                                     : BankOption::Fixed});
  for (const BankSection &section : automatic)
    if (demand.losses.contains(section.sec))
      options.push_back({section.sec, self, BankOption::Anywhere});
}

Extent Bank::getPinnedExtent() const {
  Extent extent;
  for (const BankSection &section : pinned)
    extent.add(section);
  return extent;
}

bool Bank::fit(const BankDemand &demand) {
  Extent taken = getPinnedExtent();
  if (taken.getBytes() > capacity) {
    reportOverflow(taken.getBytes());
    return false;
  }

  std::stable_partition(automatic.begin(), automatic.end(),
                        [&](const BankSection &section) {
                          return demand.losses.contains(section.sec);
                        });
  for (const BankSection &section : automatic) {
    Extent wanted = taken;
    wanted.add(section);
    if (wanted.getBytes() > capacity)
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

/// Gives each section that may move the place where it saves the most cycles.
static void rearrange(Bank &x, Bank &y, const BankDemand &demand, bool mayAdd) {
  Exposure exposure;
  std::vector<BankOption> options;
  for (Bank *bank : {&x, &y}) {
    bank->dropExposed(exposure);
    bank->addOptions(options, demand);
  }
  for (InputSectionBase *sec : make_first_range(demand.losses))
    if (StringRef variable = demand.movable.lookup(sec);
        mayAdd && !variable.empty() &&
        !exposure.includes(sec->file, variable) && hasUsualPlace(*sec))
      options.push_back({sec, xy::Bank::None, BankOption::Anywhere});

  SmallVector<std::pair<InputSectionBase *, StringRef>> pinsMoved;
  for (auto [option, to] :
       zip(options, chooseBanks(options, demand, int64_t(x.capacity),
                                int64_t(y.capacity)))) {
    InputSectionBase &sec = *option.sec;
    const BankNames &bank = to == xy::Bank::X ? x.names : y.names;
    if (to == option.bank)
      continue;
    if (option.freedom == BankOption::EitherBank)
      pinsMoved.emplace_back(&sec, sec.name);
    if (option.bank == xy::Bank::None)
      moveToBank(sec, demand.movable.lookup(&sec), bank,
                 demand.losses.lookup(&sec));
    else if (to != xy::Bank::None)
      changeBank(sec, bank);
    else if (option.freedom == BankOption::Anywhere)
      moveToOrdinaryMemory(sec, "the bank is full");
  }

  // The choice must not make pins overflow that had room before.
  if (!pinsMoved.empty() && any_of(bankNames, [](const BankNames &names) {
        Bank bank(names);
        return bank.getPinnedExtent().getBytes() > bank.capacity;
      }))
    for (auto [sec, name] : pinsMoved)
      sec->name = name;
}

void elf::xise::fitBanks() {
  if (config->relocatable || config->emachine != ELF::EM_ARC_COMPACT2)
    return;
  auto *first = find_if(ctx.inputSections, [](const InputSectionBase *sec) {
    return sec->isLive() && getNameInBank(*sec) &&
           findPlace(*sec, sec->name) != "/DISCARD/";
  });
  bool hasObjects = first != ctx.inputSections.end();
  if (!isKept(bankScriptMark)) {
    if (hasObjects)
      failBanks(getShortName((*first)->file) +
                " has objects for the X and Y banks, which the linker script "
                "does not place; add 'INCLUDE xy.ld' to its SECTIONS, and have "
                "the start-up code call xise_xy_init");
    return;
  }
  // Without the table, the script places the sections in a way of its own.
  if (!findOutputSection(bankTableName) ||
      (!hasObjects && none_of(ctx.objectFiles, [](const ELFFileBase *file) {
        return readExcludedSection(file, xy::BankUsesSection);
      })))
    return;

  bool isInitialised = isKept("xise_xy_init");
  Bank x(bankNames[0]), y(bankNames[1]);
  x.share(y);
  y.share(x);
  BankDemand demand = BankDemand::find();
  rearrange(x, y, demand, /*mayAdd=*/isInitialised);
  bool usesX = Bank(bankNames[0]).fit(demand),
       usesY = Bank(bankNames[1]).fit(demand);
  if ((usesX || usesY) && !errorCount() && !isInitialised)
    warn("the X and Y banks hold objects, but nothing calls xise_xy_init, "
         "which gives them their values");
}
