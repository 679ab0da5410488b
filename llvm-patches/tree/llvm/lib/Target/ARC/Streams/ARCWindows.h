//===-- ARCWindows.h - Windows as operands ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the machine passes know of the instructions that have a window.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_STREAMS_ARCWINDOWS_H
#define LLVM_LIB_TARGET_ARC_STREAMS_ARCWINDOWS_H

#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/IR/XiseFacts.h"

namespace llvm {

class MachineInstr;

namespace ARC {

constexpr unsigned NumPointers = xise::AGUPointers,
                   NumOffsets = xise::AGUOffsets, NumWindows = xise::AGUWindows;

/// The pointer of a window that the program has set up by itself.
constexpr int AnyPointer = -1;

/// The opcode that is \p Opcode with a window as an operand, or 0.
unsigned getWindowOpcode(unsigned Opcode);

/// The opcode that \p MI would have without its window operands.
unsigned getPlainOpcode(const MachineInstr &MI);

bool hasWindow(const MachineInstr &MI);

/// Whether an xise intrinsic becomes an instruction that has a window form.
bool takesWindowOperand(unsigned IntrinsicID);

/// Whether an operand of a user's instruction, or else its result, can be a
/// window.
bool takesWindowOperand(const xise::user::Definition &Def,
                        std::optional<unsigned> Operand);

} // namespace ARC
} // namespace llvm

#endif
