//===-- ARCSlotDebugInfo.h - Delay slots, for debuggers ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCSLOTDEBUGINFO_H
#define LLVM_LIB_TARGET_ARC_ARCSLOTDEBUGINFO_H

namespace llvm {

class MachineBasicBlock;
class MachineFunction;
class MachineInstr;

namespace ARC {

/// Before \p MI moves down into the slot of \p Branch.
void postponeDebugValues(MachineInstr &MI, MachineInstr &Branch);

/// For a way from a delay slot into \p MBB, on which \p Slot runs in vain.
void forgetOverwrittenValues(const MachineInstr &Slot, MachineBasicBlock &MBB);

/// Before \p Skipped is erased, as its one instruction has moved to a slot, and
/// the branch goes to \p Rest.
void passOnDebugValues(MachineBasicBlock &Skipped, MachineBasicBlock &Rest);

/// Puts a stand-in behind each delay slot, if \p MF has debug information.
void addStandIns(MachineFunction &MF);
bool isStandIn(const MachineInstr &MI);

} // namespace ARC
} // namespace llvm

#endif
