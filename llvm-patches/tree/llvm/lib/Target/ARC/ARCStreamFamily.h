//===-- ARCStreamFamily.h - Accesses that could share a pointer -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Those whose addresses differ by constants are a family.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCSTREAMFAMILY_H
#define LLVM_LIB_TARGET_ARC_ARCSTREAMFAMILY_H

#include "ARCAddressPattern.h"
#include "ARCBanks.h"
#include "ARCStreamAccess.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::ARC {

using Locator = function_ref<BankFinder::Location(const Value &)>;

struct StreamFamily {
  /// Null outside a loop.
  Loop *L;
  AddressPattern Pattern;
  BankFinder::Location Location;
  /// In their order, and with the gains that they have where the object lies.
  SmallVector<StreamAccess, 2> Accesses;
};

/// Sorts the accesses of one loop, or of one stretch of a block.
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

private:
  void shareStall(ArrayRef<StreamAccess *> Reads) const;

  Loop *L;
  Locator Locate;
  ScalarEvolution &SE;
  MapVector<decltype(AddressPattern().getFamily()), StreamFamily> Families;
};

} // namespace llvm::ARC

#endif
