//===-- XiseBankChoice.h - Banks for the whole program ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each file's compiler has chosen banks for the loops that it saw. The link
// chooses again, for the loops of all files.
//
//===----------------------------------------------------------------------===//

#ifndef LLD_ELF_XISEBANKCHOICE_H
#define LLD_ELF_XISEBANKCHOICE_H

#include "XiseBankDemand.h"
#include "llvm/Support/XiseBankSolver.h"

namespace lld::elf::xise {

/// A section that lies in a bank, or may move into one.
struct BankOption {
  InputSectionBase *sec;
  llvm::xy::Bank bank;
  enum Freedom { Fixed, EitherBank, Anywhere } freedom;
};

/// The place for each of \p options. One for either bank gets Bank::None only
/// if no room was found for it.
std::vector<llvm::xy::Bank> chooseBanks(ArrayRef<BankOption> options,
                                        const BankDemand &demand,
                                        int64_t bytesInX, int64_t bytesInY);

} // namespace lld::elf::xise

#endif
