//===-- RISCVXMALU.h - The passes for the MALU ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In C and in the optimiser, an xise_malu_t is a <11 x i32> like any other.
// That type is not legal here, so users' own vectors and the calling convention
// are as without the extension. These steps follow the optimiser:
//
//   Fold       merges each sum into a product
//   Values     gives the MALU's values the type target("xise.malu"), which is
//              legal, and moves words in and out where they meet other code
//   Schedule   orders the products of a Graph, so that they form groups
//   Rename     spreads them over the registers, against false dependences
//   Spills     saves registers, for the allocator and for interrupt handlers
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_RISCV_RISCVXMALU_H
#define LLVM_LIB_TARGET_RISCV_RISCVXMALU_H

namespace llvm {

class Function;
class FunctionPass;
class MachineBasicBlock;
class MachineFunction;

namespace RISCVXMALU {

constexpr unsigned Words = 11;

/// Leaves no llvm.xise.malu.add in \p F.
void foldSums(Function &F);

/// Just before instruction selection. It folds first.
FunctionPass *createValuesPass();

/// On SSA form, just before register allocation.
FunctionPass *createSchedulePass();

void renameRegisters(MachineBasicBlock &MBB);

/// Just after register allocation: renames, or in a handler saves.
FunctionPass *createPostAllocationPass();

/// Returns whether there was a spill. That needs an integer register, which is
/// left for the scavenger to find.
bool expandSpills(MachineFunction &MF);

} // namespace RISCVXMALU
} // namespace llvm

#endif
