//===-- WideCore.h - What a core offers -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The units of a function's core, the sizes up to which code is written out,
// and what an instruction costs there.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDECORE_H
#define LLVM_LIB_CODEGEN_WIDE_WIDECORE_H

#include "WideInterval.h"
#include "llvm/IR/Function.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace llvm::xise::wide {

/// A register of the CRF. The library's routines count in such chunks too.
constexpr unsigned ChunkBits = 128;

struct Core {
  Core(const Function &F, const TargetMachine &TM);

  unsigned WordBits;
  bool HasMultiplier, HasCarryFlag, HasFewRegisters;
  bool HasCRF, HasMWord, HasMMul;
  /// Whether less code counts for more than fewer cycles.
  bool IsForSize;
  /// Of a load, a store or a multiplication.
  unsigned SlowCycles;
  Align StackAlignment;

  Align wordAlignment() const { return Align(WordBits == 64 ? 8 : 4); }
  /// The CRF's accesses are fastest at a multiple of their size.
  Align slotAlignment() const {
    return HasCRF ? std::min(StackAlignment, Align(ChunkBits / 8))
                  : wordAlignment();
  }

  /// Whether arithmetic on so many bits takes place in the CRF.
  bool usesCRF(unsigned Bits) const { return HasCRF && Bits > 2 * WordBits; }
  unsigned limbBits(unsigned Bits) const {
    return usesCRF(Bits) ? ChunkBits : WordBits;
  }

  bool fitsMMul(unsigned Bits) const {
    return HasMMul && Bits <= 32 * WordBits;
  }

  /// Whether so many bits are left to the library's loops.
  bool isLarge(unsigned Bits) const {
    if (HasCRF)
      return Bits > (IsForSize ? 5 : 10) * ChunkBits;
    return Bits > (IsForSize ? 9 : 36) * WordBits;
  }

  /// How many bits a value takes in registers or in memory.
  unsigned storedBits(unsigned Bits) const {
    return alignTo(std::max(Bits, 1U),
                   isLarge(Bits) ? ChunkBits : limbBits(Bits));
  }

  /// About what \p I adds to a run, other than in a callee.
  unsigned estimateCycles(const Instruction &I) const;

  friend hash_code hash_value(const Core &C) {
    return hash_combine(C.WordBits, C.HasMultiplier, C.HasCarryFlag, C.HasCRF,
                        C.HasMWord, C.HasMMul, C.IsForSize, C.SlowCycles);
  }
};

/// Of a Montgomery product of so many bits.
constexpr unsigned getMMulCycles(unsigned Bits, unsigned WordBits) {
  return 2 * Bits + 1 + 8 * (Bits / WordBits);
}

} // namespace llvm::xise::wide

#endif
