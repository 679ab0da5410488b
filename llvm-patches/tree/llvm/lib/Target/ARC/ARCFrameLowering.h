//===-- ARCFrameLowering.h - ARC stack frames -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// From the highest address down, a frame has:
//
//   the arguments on the stack       <- the stack pointer at entry
//   homed argument registers
//   fp, r25 to r13, blink            as far as they are saved
//   what else a handler saves
//                                    <- the frame pointer, if any
//   locals and spills
//   outgoing arguments               <- the stack pointer
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCFRAMELOWERING_H
#define LLVM_LIB_TARGET_ARC_ARCFRAMELOWERING_H

#include "llvm/CodeGen/TargetFrameLowering.h"

namespace llvm {

class ARCFrameLowering : public TargetFrameLowering {
public:
  ARCFrameLowering()
      : TargetFrameLowering(StackGrowsDown, Align(4), 0, Align(4)) {}

  bool hasFP(const MachineFunction &MF) const override;
  bool hasBasePointer(const MachineFunction &MF) const;
  bool hasReservedCallFrame(const MachineFunction &MF) const override;
  bool enableShrinkWrapping(const MachineFunction &MF) const override;

  void determineCalleeSaves(MachineFunction &MF, BitVector &Saved,
                            RegScavenger *RS) const override;
  bool assignCalleeSavedSpillSlots(
      MachineFunction &MF, const TargetRegisterInfo *,
      std::vector<CalleeSavedInfo> &Saved) const override;

  // The prologue and the epilogue push and pop these.
  bool spillCalleeSavedRegisters(MachineBasicBlock &,
                                 MachineBasicBlock::iterator,
                                 ArrayRef<CalleeSavedInfo>,
                                 const TargetRegisterInfo *) const override {
    return true;
  }
  bool restoreCalleeSavedRegisters(MachineBasicBlock &,
                                   MachineBasicBlock::iterator,
                                   MutableArrayRef<CalleeSavedInfo>,
                                   const TargetRegisterInfo *) const override {
    return true;
  }

  void orderFrameObjects(const MachineFunction &MF,
                         SmallVectorImpl<int> &Objects) const override;

  void emitPrologue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  void emitEpilogue(MachineFunction &MF, MachineBasicBlock &MBB) const override;
  MachineBasicBlock::iterator
  eliminateCallFramePseudoInstr(MachineFunction &MF, MachineBasicBlock &MBB,
                                MachineBasicBlock::iterator MI) const override;
  DwarfFrameBase getDwarfFrameBase(const MachineFunction &MF) const override;
  StackOffset getFrameIndexReference(const MachineFunction &MF, int FrameIndex,
                                     Register &Base) const override;

private:
  /// Whether enter_s and leave_s save and restore the registers. They are
  /// smaller than pushes and pops, and slower.
  bool usesEnter(const MachineFunction &MF) const;
};

} // namespace llvm

#endif
