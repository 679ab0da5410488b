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
#include "Symbols.h"
#include "XiseBanks.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;

namespace {

/// What the files without rules share with the others.
class Strangers {
public:
  void add(const ELFFileBase *file) {
    for (const Symbol *sym :
         const_cast<ELFFileBase *>(file)->getGlobalSymbols())
      (sym->file == file && !sym->isUndefined() ? defined : named)
          .insert(sym->getName());
    hasCompiledCode |= any_of(file->getSections(), [](const auto *sec) {
      return sec && sec->name == ".comment";
    });
  }

  /// Whether one of them can get the addresses of the shared name \p node.
  bool reach(StringRef node) const {
    StringRef plain = node.rtrim('*'), symbol = plain;
    bool isSlot = plain.ends_with(")");
    if (isSlot)
      symbol = plain.rsplit('(').first;
    // A driver may hand out its functions in a table.
    if (isSlot && symbol.ends_with(")"))
      return hasCompiledCode;
    // A caller does not see the arguments of other calls.
    bool isArgument = isSlot && plain == node && !plain.ends_with("(-1)");
    return defined.contains(symbol) || (named.contains(symbol) && !isArgument);
  }

private:
  DenseSet<StringRef> defined, named;
  bool hasCompiledCode = false;
};

} // namespace

elf::xise::Exposure::Exposure() {
  DenseMap<Node, SmallVector<Node, 1>> effects;
  Strangers strangers;
  for (const ELFFileBase *file : ctx.objectFiles) {
    std::optional<StringRef> section =
        readExcludedSection(file, ".xise.exposed");
    if (!section)
      strangers.add(file);
    auto getNode = [&](StringRef name) {
      return Node(name.starts_with("%") ? file : nullptr, name);
    };
    for (StringRef rules = section.value_or(""); !rules.empty();) {
      auto [cause, rest] = rules.split('\0');
      auto [effect, next] = rest.split('\0');
      effects[getNode(cause)].push_back(getNode(effect));
      rules = next;
    }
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
