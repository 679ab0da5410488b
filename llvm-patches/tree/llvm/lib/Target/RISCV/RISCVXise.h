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
#include "llvm/MC/MCInst.h"

namespace llvm {

class BitVector;
class MCStreamer;
class SDNode;
class SDValue;
class SelectionDAG;

namespace RISCVXise {

/// Selects \p Node if it is an xise intrinsic that no pattern covers, and
/// returns null for any other node. The last results are those of \p Node.
SDNode *selectIntrinsic(SelectionDAG &DAG, SDNode *Node);

/// Under the branch-free rule, a select of integers without a branch; else
/// nothing.
SDValue selectByMask(SDValue Select, SelectionDAG &DAG);

/// Under that rule and without a multiplier, a product by shifts and additions
/// if \p N is one for which that pays; else nothing.
SDValue multiplyByShifts(SDNode *N, SelectionDAG &DAG);

/// Adds m0, the hidden state, and the lookup table's registers if \p MF has
/// one.
void reserveRegisters(const MachineFunction &MF, BitVector &Reserved);

/// Gives a CRF register's spill slot the alignment at which accesses are
/// fastest, if the stack has it anyway.
void alignSpillSlot(MachineFunction &MF, int FrameIndex);

/// The most bytes that the expansion of PseudoMMULPartial \p MI takes.
unsigned getMMulPartialSize(const MachineInstr &MI);

/// Expands PseudoMMULPartial into its loop, which splits \p MBB.
bool expandMMulPartial(MachineBasicBlock &MBB, MachineBasicBlock::iterator MBBI,
                       MachineBasicBlock::iterator &NextMBBI);

/// Expands the spills and reloads of the MALU's registers, and returns whether
/// there were any. Each needs an integer register, which is left for the
/// scavenger to find.
bool expandMALUSpills(MachineFunction &MF);

/// Makes the names of the module's own instructions known to its assembly.
void declareUserInstructions(const Module &M, MCStreamer &Streamer);

/// Nothing for any other instruction.
std::optional<MCInst> lowerUserInstruction(const MachineInstr &MI,
                                           MCContext &Ctx);

} // namespace RISCVXise
} // namespace llvm

#endif
