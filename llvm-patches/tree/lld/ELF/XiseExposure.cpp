//===-- XiseExposure.cpp - Buffers that other files expose ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A search from the empty name, along the rules of all files.
//
//===----------------------------------------------------------------------===//

#include "XiseExposure.h"
#include "InputFiles.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "XiseBanks.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;

namespace {

/// What the code without rules shares with the rest.
class Strangers {
public:
  Strangers() {
    named.insert(script->referencedSymbols.begin(),
                 script->referencedSymbols.end());
  }
  void add(ELFFileBase *file);
  /// Whether one of them can get the addresses of the shared name \p node.
  bool reach(StringRef node) const;

private:
  DenseSet<StringRef> defined, named;
  /// A driver may hand out its functions, to be called through pointers.
  bool mayShareFunctions = false;
};

} // namespace

/// Whether \p file comes from a compiler, or has addresses among its data.
static bool mayHaveTables(const ELFFileBase *file) {
  auto headers = file->getELFShdrs<object::ELF32LE>();
  return any_of(
             file->getSections(),
             [](const auto *sec) { return sec && sec->name == ".comment"; }) ||
         any_of(headers, [&](const auto &header) {
           return header.sh_type == ELF::SHT_RELA &&
                  header.sh_info < headers.size() &&
                  (headers[header.sh_info].sh_flags &
                   (ELF::SHF_ALLOC | ELF::SHF_EXECINSTR)) == ELF::SHF_ALLOC;
         });
}

void Strangers::add(ELFFileBase *file) {
  for (const Symbol *sym : file->getGlobalSymbols())
    (sym->file == file && !sym->isUndefined() ? defined : named)
        .insert(sym->getName());
  mayShareFunctions |= mayHaveTables(file);
}

/// Whether \p name stands for something else, by --wrap, --defsym or a script.
static bool isRedirected(StringRef name) {
  const Symbol *sym = symtab.find(name);
  return sym && (sym->getName() != name ||
                 (sym->isDefined() && sym->file == ctx.internalFile) ||
                 sym->scriptDefined);
}

bool Strangers::reach(StringRef node) const {
  StringRef plain = node.rtrim('*'), symbol = plain;
  bool isSlot = plain.ends_with(")");
  if (isSlot)
    symbol = plain.rsplit('(').first;
  if (isSlot && symbol.ends_with(")"))
    return mayShareFunctions;
  // A caller does not see the arguments of other calls.
  bool isArgument = isSlot && plain == node && !plain.ends_with("(-1)");
  return defined.contains(symbol) || (named.contains(symbol) && !isArgument) ||
         isRedirected(symbol);
}

/// Whether \p file has a function that is not among \p described, as from a
/// partial link or from assembly outside a function.
static bool hasOtherCode(ELFFileBase *file,
                         const DenseSet<StringRef> &described) {
  return any_of(file->getGlobalSymbols(), [&](const Symbol *sym) {
    const auto *d = dyn_cast<Defined>(sym);
    return d && d->file == file && d->section &&
           d->section->flags & ELF::SHF_EXECINSTR &&
           !described.contains(d->getName());
  });
}

elf::xise::Exposure::Exposure() {
  DenseMap<Node, SmallVector<Node, 1>> effects;
  Strangers strangers;
  for (ELFFileBase *file : ctx.objectFiles) {
    std::optional<StringRef> section =
        readExcludedSection(file, ".xise.exposed");
    auto getNode = [&](StringRef name) {
      return Node(name.starts_with("%") ? file : nullptr, name);
    };
    DenseSet<StringRef> described;
    for (StringRef rules = section.value_or(""); !rules.empty();) {
      auto [cause, rest] = rules.split('\0');
      auto [effect, next] = rest.split('\0');
      if (cause == "%code")
        described.insert(effect);
      else
        effects[getNode(cause)].push_back(getNode(effect));
      rules = next;
    }
    // An empty section is a promise for the whole file.
    if (!section || (!section->empty() && hasOtherCode(file, described)))
      strangers.add(file);
  }

  SmallVector<Node> pending{{nullptr, ""}};
  for (Node cause : make_first_range(effects))
    if (!cause.first && strangers.reach(cause.second))
      pending.push_back(cause);
  while (!pending.empty())
    for (Node effect : effects[pending.pop_back_val()])
      if (exposed.insert(effect).second)
        pending.push_back(effect);
}

bool elf::xise::Exposure::includes(const InputSectionBase &sec) const {
  return exposed.contains({sec.file, ("%" + sec.name).str()});
}

bool elf::xise::Exposure::includes(const InputFile *file,
                                   StringRef movable) const {
  return exposed.contains({file, ("%=" + movable).str()});
}
