//===-- XiseBankDemand.h - What the banks would save ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Follows pointers through the calls and the memory of the whole program, by
// the descriptions of llvm/Support/XiseBankUses.h. It finds how often each
// variable is accessed through a window, and which two are read together.
//
//===----------------------------------------------------------------------===//

#ifndef LLD_ELF_XISEBANKDEMAND_H
#define LLD_ELF_XISEBANKDEMAND_H

#include "InputSection.h"
#include "llvm/ADT/MapVector.h"

namespace lld::elf::xise {

/// The costs are cycles in one run of the program.
struct BankDemand {
  /// What a section loses outside the banks.
  llvm::MapVector<InputSectionBase *, double> losses;
  /// What two lose in one bank.
  llvm::MapVector<std::pair<InputSectionBase *, InputSectionBase *>, double>
      conflicts;
  /// The sections of one variable each, which its compiler lets the link move
  /// into a bank, with the variable's name.
  llvm::DenseMap<InputSectionBase *, StringRef> movable;

  static BankDemand find();
};

} // namespace lld::elf::xise

#endif
