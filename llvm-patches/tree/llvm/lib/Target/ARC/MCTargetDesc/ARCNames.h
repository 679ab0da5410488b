//===-- ARCNames.h - The words of assembly ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The built-in names of registers, conditions, suffixes and modifiers, for the
// parser and the printer alike.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCNAMES_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCNAMES_H

#include "ARCStatement.h"
#include "llvm/Support/MathExtras.h"
#include <optional>

namespace llvm {

class MCSubtargetInfo;

namespace ARCAsm {

/// The numbers of core registers.
enum : unsigned {
  FirstListed = 13,
  NumberOfGP = 26,
  NumberOfFP = 27,
  NumberOfSP = 28,
  NumberOfBlink = 31,
  NumberOfLoopCount = 60,
  NumberOfDiscard = 62,
  NumberOfPCL = 63,
};

/// Whether \p STI has the extension, which is empty for the base.
bool hasExtension(const MCSubtargetInfo &STI, StringRef Extension);

struct CoreRegister {
  unsigned Number;
  MCPhysReg Register;
  StringRef Name, Extension;
};

/// All 64, by number.
ArrayRef<CoreRegister> getCoreRegisters();
/// That of a core register, or of one of the CRF.
unsigned getRegisterNumber(MCRegister Register);
/// By its own name, another that GNU as has, or its number as in "r28".
const CoreRegister *findCoreRegister(StringRef Name);

struct AuxRegister {
  /// The low 12 bits of the address.
  unsigned Number;
  StringRef Name, Extension;

  int32_t getAddress() const { return SignExtend32<12>(Number); }
};

ArrayRef<AuxRegister> getAuxRegisters();
const AuxRegister *findAuxRegister(StringRef Name);
const AuxRegister *findAuxRegister(int64_t Address);

constexpr unsigned BuiltInConditions = 16;
StringRef getConditionName(unsigned Code);
std::optional<unsigned> findCondition(StringRef Name);

/// A suffix is the bits Value of those in Mask.
struct SuffixName {
  StringRef Name;
  unsigned Mask, Value;
};

/// In the order of printing. A suffix that is there twice has another name.
ArrayRef<SuffixName> getSuffixNames();

StringRef getModifierName(Modifier M);
std::optional<Modifier> findModifier(StringRef Name);

} // namespace ARCAsm
} // namespace llvm

#endif
