//===-- UserSteps.h - The code of a body ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The operations of docs/instruction-note.md. The emulator runs them, and
// xuser-select compares an instruction with plain C in this form.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERSTEPS_H
#define LLVM_LIB_CODEGEN_USER_USERSTEPS_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace llvm::xise::user {

// clang-format off
enum class Op : uint8_t {
  Move, Extend,
  Add, Sub, Mul, UDiv, URem, SDiv, SRem, Shl, LShr, AShr, And, Or, Xor,
  Eq, ULT, SLT, Select,
  PopCount, CountLeadingZeros, Reverse, SwapBytes,
  Load, Store, Copy, Fill, Allocate,
  Jump, Branch, Call, Return, Trap,
  FAdd, FSub, FMul, FDiv, FEq, FLT, FSqrt, FConvert, FToS, FToU, SToF, UToF,
};
// clang-format on

/// Whether it only computes its first operand from the others.
inline bool isArithmetic(Op Operation) {
  return Operation < Op::Load || Operation >= Op::FAdd;
}

constexpr unsigned MostBits = 65536;

/// The body's own objects.
constexpr uint32_t FirstObject = 0xF8000000, ObjectStride = 0x10000;
constexpr unsigned MostObjects = 2048, MostObjectBytes = ObjectStride - 1;

struct Step {
  Op Operation;
  SmallVector<unsigned, 4> Operands;
};

struct Routine {
  unsigned Parameters = 0;
  /// What each holds at the start.
  std::vector<APInt> Values;
  std::vector<Step> Steps;
};

/// Another owns the tables' bytes.
struct Body {
  SmallVector<StringRef, 0> Tables;
  SmallVector<Routine, 1> Routines;

  std::string encode() const;
  /// \p Data must come from encode.
  static Body decode(StringRef Data);

  /// In a body without state: the table that \p Address lies in, and the offset
  /// there.
  std::optional<std::pair<StringRef, uint32_t>>
  findTable(const APInt &Address) const;
};

/// Whether it is an operation on integers, and no division by zero.
bool canCompute(Op Operation, ArrayRef<APInt> Sources);
/// The result of such an operation, of \p Width bits.
APInt compute(Op Operation, unsigned Width, ArrayRef<APInt> Sources);

std::string toBytes(const APInt &Value);
APInt fromBytes(StringRef Bytes, unsigned Width);

} // namespace llvm::xise::user

#endif
