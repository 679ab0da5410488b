//===-- WideRoutines.h - Formulas as functions ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A long formula that recurs in a module becomes a routine of that module. The
// routine takes the addresses of its result and of its wide leaves.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEROUTINES_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEROUTINES_H

#include "WideFormulas.h"
#include "llvm/ADT/StringMap.h"

namespace llvm::xise::wide {

/// What a formula's code consists of.
struct Report {
  Report() = default;
  Report(iterator_range<BasicBlock::iterator> Code,
         const NumberBuilder &Builder, const Library &Routines);

  unsigned Instructions = 0;
  StateMask Changed = 0;
  bool UsesCRF = false, UsesLibrary = false;
  SmallVector<StringRef> Reductions;
};

struct Routine {
  Function *Body = nullptr;
  Report Contents;
  /// How many formulas have its shape.
  unsigned Uses = 0;
  SmallVector<Interval> LeafRanges;

  Number call(const Formula &F, ArrayRef<Number> Leaves, Arithmetic &A) const;
};

class RoutineTable {
public:
  explicit RoutineTable(Library &Routines) : Routines(Routines) {}

  /// The routine for the shape of \p F. It is made at the first request, and
  /// removed at the end if nothing calls it.
  const Routine &request(const Formula &F, const Core &C);

private:
  void build(Routine &R, const Formula &F, const Core &C);

  Library &Routines;
  StringMap<Routine> Table;
};

} // namespace llvm::xise::wide

#endif
