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
#include "llvm/ADT/Twine.h"

using namespace llvm;
using xise::Exposure;

static std::string qualify(StringRef File, StringRef Name) {
  return Name.starts_with("%") ? (Name + " in " + File).str() : Name.str();
}

void Exposure::addRules(StringRef File, StringRef Rules) {
  while (!Rules.empty()) {
    auto [Cause, Rest] = Rules.split('\0');
    auto [Effect, Next] = Rest.split('\0');
    Effects[qualify(File, Cause)].push_back(qualify(File, Effect));
    Rules = Next;
  }
}

void Exposure::propagate() {
  SmallVector<StringRef> Pending = {""};
  while (!Pending.empty()) {
    auto Found = Effects.find(Pending.pop_back_val());
    if (Found == Effects.end())
      continue;
    for (StringRef Effect : Found->second)
      if (Exposed.insert(Effect).second)
        Pending.push_back(Effect);
  }
}

bool Exposure::includes(StringRef File, StringRef Section) const {
  return Exposed.contains(qualify(File, ("%" + Section).str()));
}
