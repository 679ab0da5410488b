//===-- ARCEncoding.h - Instructions as statements --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes a machine instruction as the statement that is shortest. Its size, and
// whether it has a long immediate, are those of that statement's encoding.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCENCODING_H
#define LLVM_LIB_TARGET_ARC_ARCENCODING_H

#include "MCTargetDesc/ARCStatement.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {

class MachineBasicBlock;
class MachineInstr;
class MachineOperand;
class MemSDNode;

namespace ARC {

/// The bytes that crf_ld and crf_st move.
constexpr unsigned CRFSize = 16;

ARCII::Form getForm(const MachineInstr &MI);

/// Whether a load or store of \p Size bytes has room for this offset.
bool isShortOffset(int64_t Offset, unsigned Size);

/// Whether \p MI can add \p Offset to its base, if need be as a long immediate.
bool canEncodeOffset(const MachineInstr &MI, int64_t Offset);

/// The index of the base of a load or store. The offset follows it.
unsigned getBaseIndex(const MachineInstr &MI);

/// The form of a plain load or store that updates its base before or after the
/// access, and 0 for any other opcode.
unsigned getUpdatingOpcode(unsigned Opcode, bool IsAfter);

/// Whether \p Access needs ".di", for which there is no updating form here.
bool isUncached(const MemSDNode &Access);

/// The constant that \p MI adds to a register.
std::optional<int64_t> getAddend(const MachineInstr &MI);

/// The same, if it does so in place.
std::optional<int64_t> getStep(const MachineInstr &MI);

/// The ARCCC::CondCode on the flags under which \p MI has its effect.
unsigned getCondition(const MachineInstr &MI);

/// Whether a block after \p MBB reads the flags that it leaves.
bool areFlagsLiveOut(const MachineBasicBlock &MBB);

/// \p MI, which is no pseudo instruction, with \p LowerSymbol for its symbols.
ARCAsm::Statement
getStatement(const MachineInstr &MI,
             function_ref<const MCExpr *(const MachineOperand &)> LowerSymbol);

/// In bytes, or 0 if no encoding has the operands of \p MI.
unsigned getEncodedSize(const MachineInstr &MI);

/// An instruction can have one 32-bit immediate, which costs a cycle.
bool hasLongImmediate(const MachineInstr &MI);

/// Whether \p MI takes a 16-bit form, apart from any long immediate.
bool isShort(const MachineInstr &MI);

/// The field for the label in the 16-bit form of \p Branch, if it has one.
const ARCAsm::Field *getShortReach(const MachineInstr &Branch);

/// For the scheduling model.
bool hasDelaySlot(const MachineInstr &MI);
unsigned countListedRegisters(const MachineInstr &MI);
template <unsigned Count> bool listsRegisters(const MachineInstr &MI) {
  return countListedRegisters(MI) == Count;
}

} // namespace ARC
} // namespace llvm

#endif
