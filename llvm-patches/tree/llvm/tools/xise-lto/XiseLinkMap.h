//===-- XiseLinkMap.h - GNU ld's map of a program ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads from the output of -Map where the input sections went, and what
// concerns the X and Y banks.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISELINKMAP_H
#define LLVM_TOOLS_XISE_LTO_XISELINKMAP_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"
#include <vector>

namespace llvm::xise {

/// Whether an input section of this name is meant for a bank.
bool isBankSection(StringRef Name);

struct LinkMap {
  /// An input section that is part of the program.
  struct Section {
    StringRef Output;
    /// The script's pattern under which it is listed, such as *(.data).
    StringRef Pattern;
    StringRef Name;
    /// A path, or ARCHIVE(MEMBER).
    StringRef File;
    uint64_t Size;
  };

  /// \p Text must outlive this.
  explicit LinkMap(StringRef Text);

  /// Whether the script places sections of this name, from any file.
  bool places(StringRef Name) const;

  /// Those for the banks and the rest, each in the order of their output
  /// sections' contents.
  std::vector<Section> Sections, OtherSections;
  /// By output section, such as .x_ccm. Empty without xy.ld.
  StringMap<uint64_t> BankSizes;
  /// Whether the script includes xy.ld, or says that it does that work itself.
  bool PlacesBanks = false;
  /// Whether the program has xise_xy_init.
  bool HasInitializer = false;

private:
  void addPattern(StringRef Pattern);

  /// The sections' part of the patterns for any file.
  std::vector<GlobPattern> Globs;
};

} // namespace llvm::xise

#endif
