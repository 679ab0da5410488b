//===-- ARCEncoding.h - Sizes of instructions -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tells from an instruction's operands which encoding GNU as will take. A size
// must never be too small, as branches are chosen by it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCENCODING_H
#define LLVM_LIB_TARGET_ARC_ARCENCODING_H

#include "MCTargetDesc/ARCBaseInfo.h"

namespace llvm {

class MachineBasicBlock;
class MachineInstr;

namespace ARC {

/// The bytes that crf_ld and crf_st move.
constexpr unsigned CRFSize = 16;

ARCII::Form getForm(const MachineInstr &MI);

/// Whether a load or store of \p Size bytes has room for this offset.
bool isShortOffset(int64_t Offset, unsigned Size);

/// Whether that offset must be written divided by the size, with ".as".
bool isScaledOffset(int64_t Offset, unsigned Size);

/// Whether \p MI can add \p Offset to its base, if need be as a long immediate.
bool canEncodeOffset(const MachineInstr &MI, int64_t Offset);

/// The index of the base of a load or store. The offset follows it.
unsigned getBaseIndex(const MachineInstr &MI);

/// The form of a plain load or store that updates its base before or after the
/// access, and 0 for any other opcode.
unsigned getUpdatingOpcode(unsigned Opcode, bool IsAfter);

/// The ARCCC::CondCode on the flags under which \p MI has its effect.
unsigned getCondition(const MachineInstr &MI);

/// Whether a block after \p MBB reads the flags that it leaves.
bool areFlagsLiveOut(const MachineBasicBlock &MBB);

/// An instruction can have one 32-bit immediate, which costs a cycle.
unsigned countLongImmediates(const MachineInstr &MI);

/// Whether \p MI has a ".f" that its opcode does not say.
bool hasAddedFlags(const MachineInstr &MI);

/// Whether \p MI has a 16-bit form, apart from any long immediate.
bool isShort(const MachineInstr &MI);

} // namespace ARC
} // namespace llvm

#endif
