//===-- ARCStreamRegisters.h - Pointers and windows for streams -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Modifiers are written once for a whole nest of loops without calls, or else
// for a stretch of a block. Within that scope a window keeps its meaning, and
// streams that do not overlap take turns at a pointer.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCSTREAMREGISTERS_H
#define LLVM_LIB_TARGET_ARC_ARCSTREAMREGISTERS_H

#include "ARCStreamPlan.h"

namespace llvm::ARC {

struct StreamScope {
  struct Member {
    const Stream *S;
    /// Also the number of its offset register.
    unsigned Pointer;
    /// Of each access.
    SmallVector<unsigned> Windows;
  };

  /// The modifiers are written before this.
  Instruction *Start = nullptr;
  /// By the window.
  SmallVector<uint32_t> Modifiers;
  SmallVector<Member> Members;
};

/// Streams that the AGU has no room for are in no scope.
std::vector<StreamScope> assignRegisters(ArrayRef<Stream> Streams,
                                         const StreamPlanner &Planner);

} // namespace llvm::ARC

#endif
