//===-- ARCAccumulate.h - Products in the accumulator -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ARCAccumulate.cpp leaves a product in the accumulator alone. Later passes may
// give it a destination too.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCACCUMULATE_H
#define LLVM_LIB_TARGET_ARC_ARCACCUMULATE_H

namespace llvm {

class MachineInstr;
class Register;

namespace ARC {

/// 0 unless \p MI is a product without a destination.
unsigned getOpcodeWithDestination(const MachineInstr &MI);

/// Replaces such a product with one that also writes \p Destination.
MachineInstr *addDestination(MachineInstr &Product, Register Destination);

} // namespace ARC
} // namespace llvm

#endif
