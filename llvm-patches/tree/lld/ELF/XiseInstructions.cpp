//===-- XiseInstructions.cpp - Check users' instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each object has a note for every instruction that its source defines. A core
// has only one instruction for a number and one room for state, so the objects
// must agree.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "InputSection.h"
#include "Xise.h"
#include "llvm/BinaryFormat/XiseUser.h"

using namespace llvm;
using namespace lld;
using namespace lld::elf;

namespace user = llvm::xise::user;

static Error addNotes(user::Catalog &all, const InputSectionBase &sec) {
  std::string file = toString(sec.file);
  auto found = user::readNotes(toStringRef(sec.content()));
  if (!found)
    return createFileError(file, found.takeError());
  for (const user::Definition &def : *found)
    if (Error conflict = all.add(def, file))
      return conflict;
  return Error::success();
}

void elf::xise::checkInstructions() {
  user::Catalog all;
  const InputFile *withState = nullptr, *withTwinState = nullptr;
  uint64_t twinWords = 0;
  for (const InputSectionBase *sec : ctx.inputSections) {
    if (sec->name == user::TwinStateSection) {
      twinWords += sec->getSize() / config->wordsize;
      withTwinState = sec->file;
    }
    if (sec->name != user::NoteSection)
      continue;
    if (Error failure = addNotes(all, *sec))
      return error(toString(std::move(failure)));
    if (!withState && all.hasState())
      withState = sec->file;
  }

  if (withState && withTwinState)
    error(toString(withState) + " has XISE_STATE in the core, but " +
          toString(withTwinState) +
          " has it in memory; compile both with xuser, or neither");
  else if (twinWords > user::MostStateWords)
    error("the program's XISE_STATE takes " + Twine(4 * twinWords) +
          " bytes, and the limit is " + Twine(4 * user::MostStateWords));
  else
    checkCoreContext(all, 4 * twinWords);
}
