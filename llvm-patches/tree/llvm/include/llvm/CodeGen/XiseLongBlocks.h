//===-- XiseLongBlocks.h - Cutting long blocks of builtins ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Instruction selection, both schedulers, the register allocator and copy
// propagation each take a time that is quadratic in the length of a block.
// Generated code can have thousands of builtins in a row, so this cuts such a
// block into pieces that fall through to each other:
//
//   entry:                        entry:
//     call @llvm.xise.mmul   ->     call @llvm.xise.mmul   ; 64 times
//     ...                           br label %piece
//                                 piece:                   ; address taken
//                                   call @llvm.xise.mmul
//
// The branch costs no instruction. A block without builtins stays whole.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_XISELONGBLOCKS_H
#define LLVM_CODEGEN_XISELONGBLOCKS_H

namespace llvm {

class FunctionPass;

namespace xise {

/// Runs before CodeGenPrepare, which gives each piece its own addresses.
FunctionPass *createLongBlocksPass();

} // namespace xise
} // namespace llvm

#endif
