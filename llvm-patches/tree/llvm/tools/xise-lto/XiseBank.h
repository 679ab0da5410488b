//===-- XiseBank.h - The contents of one bank -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Predicts how xy.ld lays out a bank with only some of its sections, and so
// chooses the automatic placements for which there is no room.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEBANK_H
#define LLVM_TOOLS_XISE_LTO_XISEBANK_H

#include "XiseBankInputs.h"

namespace llvm::xise {

class Bank {
public:
  /// \p Letter is x or y.
  Bank(char Letter, const LinkMap &Map, const BankInputs &Inputs);

  /// Adds the automatic sections that must leave to \p Moved. The exposed ones
  /// always do. Of the others, those that come first on the command line stay,
  /// so that a file's pairs stay in both banks. Fails if those that cannot
  /// leave are exposed or too large.
  Error fit(std::set<BankInputs::Key> &Moved);

  /// While too much is pinned here, gives \p Other the sections that take
  /// either bank and fit there, and adds them to \p Moved.
  void share(Bank &Other, std::set<BankInputs::Key> &Moved);

private:
  struct Section {
    BankInputs::Key Key;
    BankInputs::Section Input;
    bool IsZeroed;
    /// As the linker's map has it.
    StringRef File;
    /// Why it cannot move, whatever its name says; empty if it can.
    StringRef Obstacle;
    bool IsExposed;
    bool Stays = true;

    bool isMovable() const {
      return isAutomatic(Key.second) && Obstacle.empty();
    }
  };

  /// The bytes that the sections which stay need, with their padding.
  uint64_t getExtent() const;
  /// The bytes beyond the capacity that the pinned ones have.
  int64_t getPinnedExcess() const;
  Error removeExposed(std::set<BankInputs::Key> &Moved);
  Error describeOverflow() const;
  Error describeObstacles() const;

  char Letter;
  uint64_t Capacity;
  /// In the linker's order, which leaving some out does not change.
  std::vector<Section> Sections;
};

} // namespace llvm::xise

#endif
