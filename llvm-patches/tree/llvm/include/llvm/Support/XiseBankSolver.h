//===-- XiseBankSolver.h - Choosing banks -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The choice of banks as an optimisation problem. Each object has a size and a
// cost for each place, and each conflict adds a cost if its two objects share a
// bank. The solver minimises the total within the banks' room. The compiler
// uses it for one file, and the linker for the program.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_XISEBANKSOLVER_H
#define LLVM_SUPPORT_XISEBANKSOLVER_H

#include "llvm/ADT/ArrayRef.h"
#include <array>
#include <vector>

namespace llvm::xy {

enum class Bank {
  None,
  X,
  Y,
  /// As the user's wish, either bank; as a placement, both.
  XY
};

struct BankProblem {
  /// The cost of a choice that an object does not have.
  static constexpr int64_t Never = -1;
  /// The solution is optimal if at most this many objects have a choice.
  static constexpr unsigned MostForSearch = 14;

  struct Object {
    /// The bytes that it takes of each bank that holds it.
    int64_t Size = 0;
    /// The cycles lost by each choice, in the order of Bank.
    std::array<int64_t, 4> Cost = {0, 0, 0, Never};
  };
  /// The cycles lost if both lie in one and the same bank.
  struct Conflict {
    unsigned First, Second;
    int64_t Cost;
  };

  std::vector<Object> Objects;
  std::vector<Conflict> Conflicts;
  int64_t RoomInX = 0, RoomInY = 0;

  /// A cheap choice for each object. One that lacks the choice Bank::None must
  /// have one other, and the size 0.
  std::vector<Bank> solve() const;

  /// The total of a choice, which is INT64_MAX if it does not fit.
  int64_t getCost(ArrayRef<Bank> Choice) const;
};

} // namespace llvm::xy

#endif
