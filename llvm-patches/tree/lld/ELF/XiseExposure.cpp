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
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;

/// The section has SHF_EXCLUDE, so it is not among the file's input sections.
static StringRef readRules(const ELFFileBase *file) {
  auto object = file->getObj<object::ELF32LE>();
  for (const auto &header : file->getELFShdrs<object::ELF32LE>())
    if (header.sh_flags & ELF::SHF_EXCLUDE &&
        CHECK(object.getSectionName(header), file) == ".xise.exposed")
      return toStringRef(CHECK(object.getSectionContents(header), file));
  return "";
}

elf::xise::Exposure::Exposure() {
  DenseMap<Node, SmallVector<Node, 1>> effects;
  for (const ELFFileBase *file : ctx.objectFiles) {
    auto getNode = [&](StringRef name) {
      return Node(name.starts_with("%") ? file : nullptr, name);
    };
    for (StringRef rules = readRules(file); !rules.empty();) {
      auto [cause, rest] = rules.split('\0');
      auto [effect, next] = rest.split('\0');
      effects[getNode(cause)].push_back(getNode(effect));
      rules = next;
    }
  }

  SmallVector<Node> pending{{nullptr, ""}};
  while (!pending.empty())
    for (Node effect : effects[pending.pop_back_val()])
      if (exposed.insert(effect).second)
        pending.push_back(effect);
}

bool elf::xise::Exposure::includes(const InputSectionBase &sec) const {
  return exposed.contains({sec.file, ("%" + sec.name).str()});
}
