//===-- XiseBanks.h - ARC's X and Y banks -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names that system/arc/xy.ld gives to the parts of the banks.
//
//===----------------------------------------------------------------------===//

#ifndef LLD_ELF_XISEBANKS_H
#define LLD_ELF_XISEBANKS_H

#include "InputFiles.h"
#include "LinkerScript.h"
#include "OutputSections.h"

namespace lld::elf::xise {

struct BankNames {
  char letter;
  /// The output sections with initial values and without, and the size's
  /// symbol.
  StringRef data, zeros, size;
};

constexpr BankNames bankNames[] = {
    {'X', ".x_ccm", ".x_ccm.bss", "__x_ccm_size"},
    {'Y', ".y_ccm", ".y_ccm.bss", "__y_ccm_size"}};

/// The output section that xise_xy_init reads. The initial values follow it.
constexpr StringRef bankTableName = ".xy_table";
/// The symbol by which a script says that it places the banks.
constexpr StringRef bankScriptMark = "__xise_xy_ld_is_included";

/// Null if the script has none of this name.
OutputSection *findOutputSection(StringRef name);

/// The content of a section that is for the link alone, if \p file has it.
std::optional<StringRef> readExcludedSection(const ELFFileBase *file,
                                             StringRef name);

/// Reports an error, and removes the program of an earlier link.
void failBanks(const Twine &message);

} // namespace lld::elf::xise

#endif
