//===-- RISCVXise.h - Code generation for xise ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the RISC-V back end calls to select and expand xise instructions.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_RISCV_RISCVXISE_H
#define LLVM_LIB_TARGET_RISCV_RISCVXISE_H

#include "llvm/CodeGen/MachineBasicBlock.h"

namespace llvm {

class SDNode;
class SDValue;
class SelectionDAG;

namespace RISCVXise {

/// Selects \p Node if it is an xise intrinsic that no pattern covers. Returns
/// the chain that replaces its own, or nothing for any other intrinsic.
SDValue selectVoidIntrinsic(SelectionDAG &DAG, SDNode *Node);

/// The most bytes that the expansion of PseudoMMULPartial \p MI takes.
unsigned getMMulPartialSize(const MachineInstr &MI);

/// Expands PseudoMMULPartial into its loop, which splits \p MBB.
bool expandMMulPartial(MachineBasicBlock &MBB, MachineBasicBlock::iterator MBBI,
                       MachineBasicBlock::iterator &NextMBBI);

} // namespace RISCVXise
} // namespace llvm

#endif
