//===-- XiseSymbols.h - Resolve symbols of bitcode --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Decides, ahead of the linker, which bitcode joins the program, which
// definition of a symbol counts, and which symbols must outlive optimisation.
//
// Any symbol that native code, a script or an option names is kept, even if the
// linker turns out not to need it.
//
// Bitcode files are optimised together, unless that would change what a file
// means. Such a file is a group of its own, and yields an object of its own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISESYMBOLS_H
#define LLVM_TOOLS_XISE_LTO_XISESYMBOLS_H

#include "XiseLinkLine.h"
#include "XiseModule.h"
#include "llvm/LTO/LTO.h"
#include "llvm/Object/Archive.h"
#include <list>

namespace llvm::xise {

class Symbols {
public:
  /// If \p Program has no architecture, the first bitcode decides.
  Symbols(const LinkLine &Line, Machine Program)
      : Program(std::move(Program)), Line(Line) {}

  /// Leaves a malformed file to the linker, unless there is bitcode to compile.
  Error readInputs();

  /// Hands the bitcode of one group to \p Optimizer.
  Error addTo(lto::LTO &Optimizer, unsigned Group);

  /// The arguments that name bitcode files, which the linker must not see.
  std::vector<size_t> BitcodeArguments;
  /// The first argument that gave any bitcode.
  std::optional<size_t> FirstArgument;
  Machine Program;
  /// Group 0 holds the files that are optimised together, and may be empty.
  unsigned NumGroups = 1;

private:
  enum Strength { Undefined, Weak, Common, Strong };

  /// An object file or bitcode, alone or in an archive.
  struct Unit {
    std::unique_ptr<lto::InputFile> Bitcode;
    MemoryBufferRef Content;
    size_t Argument = 0;
    unsigned Group = 0;
    std::vector<std::pair<StringRef, Strength>> Definitions;
    /// Without the weak ones, which draw no member from an archive.
    std::vector<StringRef> References;
    bool IsLinked = false;
  };

  struct Symbol {
    Strength Best = Undefined;
    /// The bitcode with the best definition; null if that is native.
    const lto::InputFile *Owner = nullptr;
    bool IsNamedByNativeCode = false;
    /// The last group of bitcode that has named it.
    std::optional<unsigned> Group;
    bool IsNamedBySeveralGroups = false;
    /// The first member of an archive that defines it.
    Unit *Member = nullptr;
  };

  Error readObject(MemoryBufferRef Content, Unit &U);
  Error readBitcode(MemoryBufferRef Content, Unit &U);
  void noteReadError(Error E);
  Error readUnit(MemoryBufferRef Content, size_t Argument, bool IsMember);
  Error readArchive(const LinkLine::Input &Input);
  unsigned chooseGroup(const Unit &U, const ModuleFacts &Facts);
  Error admitBitcode(Unit &U);
  Error link(Unit &U);
  Error linkNeededMembers();

  const LinkLine &Line;
  StringMap<Symbol> Table;
  std::list<Unit> Units;
  bool FirstGroupHasAssembly = false;
  /// References that are still to be looked up in the archives.
  std::vector<StringRef> Needed;
  /// They own the names of members, and the members of a thin archive.
  std::vector<std::unique_ptr<object::Archive>> Archives;
  StringSet<> MemberNames;
  /// The first, if any.
  std::string ReadError;
};

} // namespace llvm::xise

#endif
