//===-- ARCStreamFamily.h - Accesses that could share a pointer -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A family is a set of accesses whose addresses differ only by constants, such
// as a[i], a[i + 1] and a[i + 8]. One pointer of the AGU could visit them all,
// stepping by those differences. ARCStreamPlan.cpp splits each family into
// streams.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_STREAMS_ARCSTREAMFAMILY_H
#define LLVM_LIB_TARGET_ARC_STREAMS_ARCSTREAMFAMILY_H

#include "ARCAddressPattern.h"
#include "ARCStreamAccess.h"
#include "Banks/ARCBanks.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::ARC {

using Locator = function_ref<BankFinder::Location(const Value &)>;

struct StreamFamily {
  /// Null outside a loop.
  Loop *L;
  AddressPattern Pattern;
  BankFinder::Location Location;
  /// In program order, with their gains corrected for where the object lies.
  SmallVector<StreamAccess, 2> Accesses;
};

/// Groups the accesses of one loop, or of a part of a block without calls.
class FamilyBuilder {
public:
  FamilyBuilder(Loop *L, Locator Locate, ScalarEvolution &SE)
      : L(L), Locate(Locate), SE(SE) {}

  bool isInBank(const AddressPattern &Pattern) const {
    return Locate(*Pattern.Object).Share == 1;
  }
  void add(const AddressPattern &Pattern, StreamAccess Access);
  /// Hands over the families, and starts anew.
  std::vector<StreamFamily> finish();

  /// Whether arc-counters would remove the loop's stall without any stream.
  bool MayRunInPairs = false;

private:
  void shareStall(ArrayRef<StreamAccess *> Reads) const;

  Loop *L;
  Locator Locate;
  ScalarEvolution &SE;
  MapVector<decltype(AddressPattern().getFamily()), StreamFamily> Families;
};

/// Groups those of \p Families that walk one array with one stride, which is
/// known only at run time. A loop over a column that was unrolled by hand has
/// such a family for each row of an iteration.
std::vector<SmallVector<const StreamFamily *, 1>>
groupRows(ArrayRef<StreamFamily> Families);

} // namespace llvm::ARC

#endif
