//===-- ARCBaseInfo.h - ARC enumerations ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Registers, opcodes, conditions and flags, for all of the back end.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCBASEINFO_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCBASEINFO_H

#include "llvm/MC/MCInstrDesc.h"

#define GET_REGINFO_ENUM
#include "ARCGenRegisterInfo.inc"

#define GET_INSTRINFO_ENUM
#include "ARCGenInstrInfo.inc"

#define GET_SUBTARGETINFO_ENUM
#include "ARCGenSubtargetInfo.inc"

namespace llvm {

namespace ARCCC {

/// As instructions encode them. LO is also "carry set": a subtraction that
/// borrows.
enum CondCode : unsigned {
  Always,
  EQ,
  NE,
  P,
  N,
  LO,
  HS,
  V,
  NV,
  GT,
  GE,
  LT,
  LE,
  HI,
  LS,
  PNZ
};

/// For any but Always and PNZ.
inline CondCode getOpposite(unsigned CC) {
  return static_cast<CondCode>(CC >= GT && CC <= LE ? GT + LE - CC
                                                    : ((CC - 1) ^ 1) + 1);
}

} // namespace ARCCC

namespace ARCII {

/// The target flags of ARCInstrFormats.td.
enum Form { Fixed, Binary, Unary, Move, Compare, Load, Store, Typed };

inline Form getForm(uint64_t Flags) { return static_cast<Form>(Flags & 7); }
inline unsigned getAccessSize(uint64_t Flags) { return 1 << (Flags >> 3 & 3); }
inline bool writesBase(uint64_t Flags) { return Flags >> 5 & 1; }
inline bool canDelay(uint64_t Flags) { return Flags >> 6 & 1; }
inline bool canSetZero(uint64_t Flags) { return Flags >> 7 & 1; }

enum OperandType {
  /// The sources of an instruction of the form Typed.
  OPERAND_B = MCOI::OPERAND_FIRST_TARGET,
  OPERAND_C,
};

/// The flags of a MachineOperand.
enum OperandFlag {
  NoFlag,
  ThreadOffset,
  /// A branch's label that its 16-bit form reaches.
  Near,
};

} // namespace ARCII
} // namespace llvm

#endif
