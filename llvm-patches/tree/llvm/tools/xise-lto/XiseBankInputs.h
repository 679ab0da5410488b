//===-- XiseBankInputs.h - The input sections for the banks -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds them in the linker's input files, and moves chosen ones to ordinary
// memory. For that a copy of the file has .bss in place of .x_ccm.auto.bss.a,
// or .bss.a if the script places only that. One that is pinned to either bank
// moves to the other, by the letter in its name.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEBANKINPUTS_H
#define LLVM_TOOLS_XISE_LTO_XISEBANKINPUTS_H

#include "XiseExposure.h"
#include "XiseLinkLine.h"
#include "XiseLinkMap.h"
#include "XiseWorkspace.h"
#include <map>
#include <set>

namespace llvm::xise {

/// Whether the compiler chose the bank for the input section of this name.
bool isAutomatic(StringRef Name);

/// Whether the section of this name is pinned to either bank.
bool takesEitherBank(StringRef Name);

/// One spelling for the paths that differ in slashes, dots or being absolute.
std::string normalize(StringRef File);

class BankInputs {
public:
  /// The file, normalized, and the section, as the linker's map names them.
  /// Members of an archive may share a name, so several sections can have one
  /// key.
  using Key = std::pair<std::string, std::string>;

  struct Object {
    std::string Name;
    uint64_t Size;
  };

  struct Section {
    uint64_t Size;
    uint64_t Alignment;
    /// Its place in the order of the command line.
    size_t Rank;
    std::vector<Object> Objects;
  };

  /// Leaves a malformed file for the linker to report.
  explicit BankInputs(const LinkLine &Line);

  /// Whether a section has a name of this kind.
  bool has(bool (*Kind)(StringRef Name)) const;
  /// Null for a file that was not found or not read.
  const Section *find(const Key &Name, uint64_t Size) const;
  /// The input that is, or has as a member, this normalized file; or empty.
  StringRef getInput(StringRef File) const;
  /// Why no copy can take the place of this normalized file; empty if one can.
  StringRef getObstacle(StringRef File) const;
  /// Whether the compiler chose the bank for this section, not knowing that
  /// another file exposes one of its objects to a device.
  bool isExposed(const Key &Name) const;

  /// The path of a copy of \p Input with the sections of \p Moved out of their
  /// bank, or an empty one if it has none of them.
  Expected<StringRef> moveOut(const LinkLine::Input &Input,
                              const std::set<Key> &Moved, const LinkMap &Map,
                              Workspace &Work) const;

  /// By normalized input.
  StringMap<std::string> Obstacles;
  bool HasUnreadInput = false;

private:
  Error readObject(StringRef File, StringRef Content);
  void read(const MemoryBuffer &Input);

  std::multimap<Key, Section> Sections;
  StringMap<std::string> InputOfFile;
  Exposure Exposed;
};

} // namespace llvm::xise

#endif
