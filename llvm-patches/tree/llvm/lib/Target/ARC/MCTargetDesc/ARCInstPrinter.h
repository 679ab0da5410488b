//===-- ARCInstPrinter.h - Print ARC instructions ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The syntax is that of GNU as.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCINSTPRINTER_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCINSTPRINTER_H

#include "ARCStatement.h"
#include "llvm/MC/MCInstPrinter.h"

namespace llvm {

class ARCInstPrinter : public MCInstPrinter {
public:
  using MCInstPrinter::MCInstPrinter;

  void printInst(const MCInst *MI, uint64_t Address, StringRef Annotation,
                 const MCSubtargetInfo &STI, raw_ostream &OS) override;
  void printRegName(raw_ostream &OS, MCRegister Reg) const override;
  std::pair<const char *, uint64_t> getMnemonic(const MCInst *MI) override;

  static StringRef getRegisterName(MCRegister Reg);
  /// With its suffixes.
  static void printMnemonic(const ARCAsm::Statement &S, raw_ostream &OS);

private:
  void printOperand(const ARCAsm::Statement &S, unsigned Index,
                    uint64_t Address, const MCSubtargetInfo &STI,
                    raw_ostream &OS) const;
};

} // namespace llvm

#endif
