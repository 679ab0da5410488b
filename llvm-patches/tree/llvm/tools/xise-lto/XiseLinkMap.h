//===-- XiseLinkMap.h - GNU ld's map of a program ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads what concerns the X and Y banks from the output of -Map.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISELINKMAP_H
#define LLVM_TOOLS_XISE_LTO_XISELINKMAP_H

#include "llvm/ADT/StringMap.h"
#include <vector>

namespace llvm::xise {

/// Whether an input section of this name is meant for a bank.
bool isBankSection(StringRef Name);

struct LinkMap {
  /// An input section that is part of the program.
  struct Section {
    StringRef Output;
    StringRef Name;
    /// A path, or ARCHIVE(MEMBER).
    StringRef File;
    uint64_t Size;
  };

  /// \p Text must outlive this.
  explicit LinkMap(StringRef Text);

  /// Those for the banks, in the order of their output sections' contents.
  std::vector<Section> Sections;
  /// By output section, such as .x_ccm. Empty without xy.ld.
  StringMap<uint64_t> BankSizes;
  /// Whether the script includes xy.ld, or says that it does that work itself.
  bool PlacesBanks = false;
};

} // namespace llvm::xise

#endif
