//===-- ARCFrameRules.h - Call-frame information ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCFRAMERULES_H
#define LLVM_LIB_TARGET_ARC_ARCFRAMERULES_H

#include "llvm/ADT/DenseMap.h"

namespace llvm {

class MachineBasicBlock;
class MachineFunction;
class MachineInstr;
class MCStreamer;

/// Emits the CFI directives of a function, as its code is printed.
class ARCFrameRules {
public:
  /// How much of the frame exists at an instruction.
  struct Extent {
    /// The bytes from the caller's stack pointer down to the base.
    int64_t Depth = 0;
    /// Else the base is the stack pointer.
    bool HasFramePointer = false;
  };

  ARCFrameRules(const MachineFunction &MF, MCStreamer &Out);

  void describeStart(const MachineBasicBlock &MBB);
  void describeEffect(const MachineInstr &MI);

private:
  void describe(Extent New);

  const MachineFunction &MF;
  MCStreamer &Out;
  DenseMap<const MachineBasicBlock *, Extent> AtStart;
  Extent Now, Described;
  int64_t DescribedOffset = 0, FramePointerDepth = 0;
};

} // namespace llvm

#endif
