//===-- XiseBankInputs.h - The input sections for the banks -----*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds them in the linker's input files, and moves chosen ones to ordinary
// memory. For that a copy of the file drops the start of the section's name,
// so that any script treats .x_ccm.auto.bss.a as the .bss.a it then is. One
// that is pinned to either bank moves to the other, by the letter in its name.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEBANKINPUTS_H
#define LLVM_TOOLS_XISE_LTO_XISEBANKINPUTS_H

#include "XiseLinkLine.h"
#include "llvm/Support/Error.h"
#include <map>
#include <set>

namespace llvm::xise {

/// Whether the compiler chose the bank for the input section of this name.
bool isAutomatic(StringRef Name);

/// Whether the section of this name is pinned to either bank.
bool takesEitherBank(StringRef Name);

class BankInputs {
public:
  /// The file and the section, as the linker's map names them. Members of an
  /// archive may share a name, so several sections can have one key.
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
  /// Null for a file that only a linker script names.
  const Section *find(const Key &Name, uint64_t Size) const;

  /// The content of \p Input with the sections of \p Moved out of their bank,
  /// or null if it has none of them.
  static Expected<std::unique_ptr<MemoryBuffer>>
  moveOut(const LinkLine::Input &Input, const std::set<Key> &Moved);

private:
  Error readObject(StringRef File, StringRef Content);

  std::multimap<Key, Section> Sections;
};

} // namespace llvm::xise

#endif
