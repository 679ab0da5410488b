//===-- ARCXY.h - The passes of the XY memory -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the passes in Banks/ and Streams/ share. xy-pins reads the user's
// annotations, xy-banks chooses a bank for each array, xy-streams turns loads
// and stores into accesses through the AGU's windows, and xy-uses describes
// those to the link.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCXY_H
#define LLVM_LIB_TARGET_ARC_ARCXY_H

#include "ARC.h"

namespace llvm::ARC {

/// The name under which the passes make their remarks.
constexpr const char *XYRemarks = "xy";

/// Whether \p M has an annotation that xy-pins has yet to read.
bool hasBankAnnotations(const Module &M);

/// Whether the flags of some function in \p M allow streams, or those of the
/// file if it has only data.
bool wantsBanks(const Module &M, const TargetMachine &TM);

Pass *wrapXYPass(const xise::IRModulePass &P);

/// The NamedPass::Create of \p P.
template <const xise::IRModulePass &P> Pass *createXYPass() {
  return wrapXYPass(P);
}

} // namespace llvm::ARC

#endif
