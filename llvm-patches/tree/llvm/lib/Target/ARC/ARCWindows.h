//===-- ARCWindows.h - Windows as operands ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the machine passes know of the instructions that have a window.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCWINDOWS_H
#define LLVM_LIB_TARGET_ARC_ARCWINDOWS_H

namespace llvm {

class MachineInstr;

namespace ARC {

constexpr unsigned NumPointers = 8, NumOffsets = 4, NumWindows = 12;

/// The pointer of a window that the program has set up by itself.
constexpr int AnyPointer = -1;

/// The opcode that is \p Opcode with a window as an operand, or 0.
unsigned getWindowOpcode(unsigned Opcode);

/// The opcode of \p MI, were no operand a window.
unsigned getPlainOpcode(const MachineInstr &MI);

bool hasWindow(const MachineInstr &MI);

} // namespace ARC
} // namespace llvm

#endif
