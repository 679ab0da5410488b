//===-- ARCBaseInfo.h - ARC enumerations ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Registers, opcodes, conditions and flags, for code generation and printing.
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

/// In pairs of opposites. LO is also "carry set": a subtraction that borrows.
enum CondCode { Always, EQ, NE, LO, HS, LT, GE, GT, LE, HI, LS };

inline CondCode getOpposite(unsigned CC) {
  return static_cast<CondCode>(((CC - 1) ^ 1) + 1);
}

} // namespace ARCCC

namespace ARCII {

/// The target flags of ARCInstrFormats.td.
enum Form { Fixed, Binary, Unary, Move, Compare, Load, Store, Typed };
enum ShortForm { ShortABC = 1, ShortBBC = 2, ShortABU3 = 4, ShortBBU5 = 8 };

inline Form getForm(uint64_t Flags) { return static_cast<Form>(Flags & 7); }
inline unsigned getShortForms(uint64_t Flags) { return Flags >> 3 & 15; }
inline unsigned getAccessSize(uint64_t Flags) { return 1 << (Flags >> 7 & 3); }
inline bool writesBase(uint64_t Flags) { return Flags >> 9 & 1; }
inline bool canDelay(uint64_t Flags) { return Flags >> 10 & 1; }
inline bool canSetZero(uint64_t Flags) { return Flags >> 11 & 1; }

enum OperandType {
  /// The sources of an instruction of the form Typed.
  OPERAND_B = MCOI::OPERAND_FIRST_TARGET,
  OPERAND_C,
  OPERAND_AUX,
};

/// The flags of a MachineOperand.
enum OperandFlag {
  NoFlag,
  ThreadOffset,
  /// A branch's label that its 16-bit form reaches.
  Near,
};

/// The flags of an MCInst. All but the last are suffixes of its mnemonic.
enum Spelling {
  Short = 1,
  Scaled = 2,
  Delayed = 4,
  SetsFlags = 8,
  AuxByAddress = 16
};

} // namespace ARCII
} // namespace llvm

#endif
