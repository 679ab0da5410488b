//===-- XiseCoreContext.cpp - Check the size of xise_core_context ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The size of an xise_core_context follows from the options of the file that
// includes <xise/core_context.h>, but the link chooses the code that fills it.
// So each such file records its layout, and this checks that all layouts are
// the same, and that they fit the state of the whole program.
//
// It also defines the two symbols by which that code knows the layout. So a
// linker without these checks fails too.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "InputSection.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "Xise.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace lld;
using namespace lld::elf;

namespace user = llvm::xise::user;

/// In the order of their bits in Layout::extensions.
static constexpr StringLiteral extensionNames[] = {
    "xmmul", "xpresent", "xmword", "xcrf", "xmalu", "xy", "xuser"};
/// The twin NAME keeps its state in the variable xise_NAME_state.
static constexpr StringLiteral twinNames[] = {"present", "mword", "crf",
                                              "lut",     "agu",   "malu"};

namespace {
/// A record of the section .xise.core_context, which is three words.
struct Layout {
  const InputFile *file;
  uint32_t extensions;
  uint32_t size;
  /// The bytes of `size` that are for XISE_STATE variables and twins.
  uint32_t extra;
};
} // namespace

static SmallVector<Layout, 0> readLayouts() {
  SmallVector<Layout, 0> layouts;
  for (const InputSectionBase *sec : ctx.inputSections) {
    if (sec->name != ".xise.core_context")
      continue;
    DataExtractor data(sec->content(), /*IsLittleEndian=*/true, 4);
    for (uint64_t at = 0; data.isValidOffsetForDataOfSize(at, 12);)
      layouts.push_back(
          {sec->file, data.getU32(&at), data.getU32(&at), data.getU32(&at)});
  }
  return layouts;
}

/// Whether one of ARC's notes of extensions names \p extension.
static bool notesName(StringRef notes, StringRef extension) {
  constexpr uint32_t extensionsNote = 1;
  DataExtractor data(notes, /*IsLittleEndian=*/true, 4);
  for (uint64_t at = 0; data.isValidOffsetForDataOfSize(at, 12);) {
    uint64_t ownerSize = data.getU32(&at), size = data.getU32(&at);
    uint32_t type = data.getU32(&at);
    at += alignTo(ownerSize, 4);
    if (type == extensionsNote &&
        is_contained(split(notes.substr(at, size), '\0'), extension))
      return true;
    at += alignTo(size, 4);
  }
  return false;
}

static bool declares(const InputFile *file, StringRef extension) {
  return any_of(file->getSections(), [&](const InputSectionBase *sec) {
    if (!sec || sec == &InputSection::discarded)
      return false;
    if (sec->name == ".riscv.attributes")
      return toStringRef(sec->content())
          .contains(("_" + extension + "1p").str());
    return sec->name == user::NoteSection &&
           notesName(toStringRef(sec->content()), extension);
  });
}

static const InputFile *findUserOf(StringRef extension) {
  auto *found = find_if(ctx.objectFiles, [&](const InputFile *file) {
    return declares(file, extension);
  });
  return found == ctx.objectFiles.end() ? nullptr : *found;
}

static const Defined *findDefined(const Twine &name) {
  return dyn_cast_or_null<Defined>(symtab.find(name.str()));
}

/// The option that chooses the extensions.
static StringRef coreOption() {
  return config->emachine == EM_RISCV ? "-march" : "-mcpu";
}

static std::string describe(const Layout &layout) {
  SmallVector<StringRef> names;
  for (auto [bit, name] : enumerate(extensionNames))
    if (layout.extensions >> bit & 1)
      names.push_back(name);
  return formatv("{0} and {1} extra bytes",
                 names.empty() ? "no extension" : join(names, "+"),
                 layout.extra);
}

static bool checkAgreement(ArrayRef<Layout> layouts) {
  const Layout &first = layouts.front();
  for (const Layout &other : layouts) {
    if (other.extensions == first.extensions && other.size == first.size)
      continue;
    error(formatv("{0} has an xise_core_context for {1}, but {2} has one for "
                  "{3}; compile both with the same {4} and "
                  "XISE_CORE_CONTEXT_EXTRA",
                  toString(first.file), describe(first), toString(other.file),
                  describe(other), coreOption()));
    return false;
  }
  return true;
}

static bool checkExtension(const Layout &layout, bool hasRoom, StringRef name) {
  // The code for an extension that the link lacks is a weak alias of another's.
  const Defined *stage = findDefined("__xise_save_" + name);
  bool isSaved = stage && !stage->isWeak();

  std::string conflict;
  if (stage && hasRoom != isSaved) {
    conflict = isSaved ? "the link is for a core with it"
                       : "the link is for a core without it";
  } else if (!hasRoom) {
    if (const InputFile *file = findUserOf(name))
      conflict = toString(file) + " is for a core with it";
  }
  if (!conflict.empty())
    error(formatv("{0} has an xise_core_context {1} {2}, but {3}; compile and "
                  "link the whole program with the same {4}",
                  toString(layout.file), hasRoom ? "with" : "without", name,
                  conflict, coreOption()));
  return conflict.empty();
}

/// The bytes that the state of xuser takes in a context, which is saved four
/// words at a time.
static uint64_t savedBytesOf(const user::Catalog &instructions) {
  std::map<StringRef, uint64_t> sizes;
  for (const user::Definition &def : instructions.definitions())
    for (const user::Variable &variable : def.State)
      sizes[variable.Name] = variable.Size;
  uint64_t bytes = 0;
  for (uint64_t size : make_second_range(sizes))
    bytes += alignTo(size, 4);
  return alignTo(bytes, 16);
}

/// For a program without an xise_core_context. FreeRTOS's own build takes a
/// header that saves nothing, unless it is told otherwise.
static void checkFreeRTOS() {
  const Defined *handler = findDefined("freertos_risc_v_trap_handler");
  if (!handler || findDefined("xise_context_save") ||
      findDefined("__xise_tasks_need_no_context"))
    return;
  for (StringRef name : extensionNames)
    if (const InputFile *file = findUserOf(name))
      return error(
          formatv("{0} is for a core with {1}, but FreeRTOS's task "
                  "switch in {2} has no context of xise, so tasks may "
                  "get wrong results; compile portASM.S with "
                  "lib/xise/freertos first among its include folders, or, if "
                  "at most one task uses the extensions or your own code saves "
                  "them, link with -Wl,--defsym=__xise_tasks_need_no_context=1",
                  toString(file), name, toString(handler->file)));
}

static void provide(StringRef name, uint64_t value) {
  Symbol *sym = symtab.find(name);
  if (sym && sym->isUndefined())
    sym->resolve(Defined{ctx.internalFile, StringRef(), STB_GLOBAL, STV_HIDDEN,
                         STT_NOTYPE, value, /*size=*/0, /*section=*/nullptr});
}

void elf::xise::checkCoreContext(const user::Catalog &instructions,
                                 uint64_t stateInMemory) {
  if (config->relocatable)
    return;
  SmallVector<Layout, 0> layouts = readLayouts();
  if (layouts.empty())
    return checkFreeRTOS();
  const Layout &layout = layouts.front();

  SmallVector<std::string> parts;
  uint64_t inCore = savedBytesOf(instructions), inMemory = stateInMemory;
  if (inCore + inMemory)
    parts.push_back(formatv("{0} for XISE_STATE", inCore + inMemory));
  for (StringRef name : twinNames) {
    if (const Defined *state = findDefined("xise_" + name + "_state")) {
      inMemory += state->size;
      parts.push_back(formatv("{0} for the twin of {1} in {2}", state->size,
                              name, toString(state->file)));
    }
  }
  // Also for a link that fails, so that it reports only the cause.
  provide("__xise_core_context_size", layout.size);
  provide("__xise_state_in_memory", inMemory);

  if (!checkAgreement(layouts))
    return;
  for (auto [bit, name] : enumerate(extensionNames))
    if (!checkExtension(layout, layout.extensions >> bit & 1, name))
      return;
  if (inCore + inMemory > layout.extra)
    error(formatv("{0} has an xise_core_context with {1} extra bytes, but the "
                  "program's state needs {2}: {3}; compile with "
                  "-DXISE_CORE_CONTEXT_EXTRA={2}",
                  toString(layout.file), layout.extra, inCore + inMemory,
                  join(parts, ", ")));
}
