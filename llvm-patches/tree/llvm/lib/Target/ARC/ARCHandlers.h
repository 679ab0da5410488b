//===-- ARCHandlers.h - Interrupt handlers ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCHANDLERS_H
#define LLVM_LIB_TARGET_ARC_ARCHANDLERS_H

#include "llvm/MC/MCRegister.h"

namespace llvm {

class BitVector;
class MachineFunction;

namespace ARC {

/// Carries a register that a handler cannot push or pop by itself. It has short
/// forms, and holds no argument.
MCRegister getHandlerScratch();

bool isHandler(const MachineFunction &MF);

/// Makes each register that the handler \p MF can change callee-saved.
void listHandlerRegisters(MachineFunction &MF);

/// \p Saved has the registers that the handler \p MF changes so far. This adds
/// those that later passes may change, and takes out what the core saves.
void completeHandlerSaves(const MachineFunction &MF, BitVector &Saved);

/// Aborts if the finished handler \p MF changes a register that nothing saves.
void checkHandlerSaves(const MachineFunction &MF);

} // namespace ARC
} // namespace llvm

#endif
