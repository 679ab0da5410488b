//===-- XiseCoreSections.cpp - Keep a program's description ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the sections that describe a core, and adds each as if by
// --keep-section. A pattern would not do, as that option overrides -R.
//
//===----------------------------------------------------------------------===//

#include "XiseCoreSections.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;
using namespace llvm::objcopy;
using namespace llvm::object;

constexpr StringRef ExtensionsNote = ".note.xise";

static bool describesCore(StringRef Name) {
  return Name == ExtensionsNote || Name.starts_with(".note.xise.") ||
         Name.starts_with(".arcextmap") || Name == ".ARC.attributes" ||
         Name == ".riscv.attributes";
}

static Error keepInObject(CommonConfig &Config, const ObjectFile &Object) {
  for (const SectionRef Section : Object.sections()) {
    Expected<StringRef> Name = Section.getName();
    if (!Name)
      return Name.takeError();
    if (!describesCore(*Name) || Config.ToRemove.matches(*Name))
      continue;
    // The note is in no segment, so only its section header leads to it.
    if (Config.StripSections && *Name == ExtensionsNote)
      return createStringError(
          "--strip-sections would lose the note in which the program names its "
          "core; use --strip-all, or add -R .note.xise");
    if (Error E = Config.KeepSection.addMatcher(NameOrPattern::create(
            *Name, MatchStyle::Literal, [](Error E) { return E; })))
      return E;
  }
  return Error::success();
}

static Error keepInArchive(CommonConfig &Config, const Archive &Library) {
  Error Damage = Error::success();
  for (const Archive::Child &Member : Library.children(Damage)) {
    Expected<std::unique_ptr<Binary>> File = Member.getAsBinary();
    // The copy itself reports a member that it cannot read, with its name.
    if (!File)
      consumeError(File.takeError());
    else if (Error E = keepCoreSections(Config, **File))
      return joinErrors(std::move(Damage), std::move(E));
  }
  return Damage;
}

Error objcopy::keepCoreSections(CommonConfig &Config, const Binary &Input) {
  if (const auto *Library = dyn_cast<Archive>(&Input))
    return keepInArchive(Config, *Library);
  if (Input.isELF())
    return keepInObject(Config, cast<ObjectFile>(Input));
  return Error::success();
}
