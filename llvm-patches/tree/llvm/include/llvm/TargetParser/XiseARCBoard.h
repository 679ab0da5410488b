//===-- XiseARCBoard.h - For board code -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What Clang and ARC's back end agree on: the marks of uncached accesses and of
// handlers, and the constraints of inline assembly.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGETPARSER_XISEARCBOARD_H
#define LLVM_TARGETPARSER_XISEARCBOARD_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MathExtras.h"

namespace llvm::ARC {

/// An access through it gets ".di". It lies beyond those that C can name.
constexpr unsigned UncachedAddressSpace = 1U << 23;

/// A function attribute: what the core itself saves at an interrupt, as a
/// number with a bit for each of r0 to r31, and LoopIsSaved.
constexpr StringLiteral SavedByCore = "arc-irq-ctrl-saved";
constexpr uint64_t LoopIsSaved = uint64_t(1) << 32;

/// Of an auxiliary register's address.
constexpr bool isRegisterOfAGU(uint32_t Address) {
  return Address >= 0x5C0 && Address < 0x5F0;
}
constexpr bool isRegisterOfExtension(uint32_t Address) {
  return isRegisterOfAGU(Address) || Address >= 0xFFFFF000;
}

/// A constraint of GCC's for an integer constant.
struct ConstantConstraint {
  StringLiteral Name;
  int32_t Least = INT32_MIN, Most = INT32_MAX;
  bool (*HasForm)(uint32_t) = nullptr;

  bool allows(int64_t Value) const {
    return Value >= Least && Value <= Most && (!HasForm || HasForm(Value));
  }
};

inline const ConstantConstraint *findConstantConstraint(StringRef Name) {
  static constexpr ConstantConstraint All[] = {
      {"I", -2048, 2047},
      {"J"},
      {"K", 0, 7},
      {"L", 0, 63},
      {"M", 0, 31},
      {"N", 1, 1},
      {"O", 0, 127},
      {"P", 0, 255},
      {"C_0", 0, 0},
      {"C16", INT16_MIN, INT16_MAX},
      {"Cm1", -1, 6},
      {"Cm2", -256, 255},
      {"Cm3", -32, 31},
      {"Cn0", INT32_MIN, 0},
      {"CnL", -64, -1},
      {"C0p", INT32_MIN, INT32_MAX, isPowerOf2_32},
      {"C1p", 1, INT32_MAX, isMask_32},
      {"Ccp", INT32_MIN, INT32_MAX,
       [](uint32_t Value) { return isPowerOf2_32(~Value); }}};
  const auto *Found =
      find_if(All, [&](const auto &Each) { return Each.Name == Name; });
  return Found == std::end(All) ? nullptr : Found;
}

} // namespace llvm::ARC

#endif
