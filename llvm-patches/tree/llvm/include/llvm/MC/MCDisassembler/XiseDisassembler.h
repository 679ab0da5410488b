//===-- XiseDisassembler.h - Learn a file's instructions --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What llvm-objdump tells a disassembler about a file.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MC_MCDISASSEMBLER_XISEDISASSEMBLER_H
#define LLVM_MC_MCDISASSEMBLER_XISEDISASSEMBLER_H

#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/Support/Error.h"

namespace llvm {

/// The class of every disassembler for RISC-V and ARC.
class XiseDisassembler : public MCDisassembler {
public:
  using MCDisassembler::MCDisassembler;

  /// Learns what a section declares: .note.xise on RISC-V, and .arcextmap on
  /// ARC.
  virtual Error addDeclarations(StringRef Section) = 0;
};

} // namespace llvm

#endif
