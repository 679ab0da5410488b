//===-- XiseARCDisassembler.h - ARC's disassembler --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What llvm-objdump tells the disassembler of ARC about a file.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_MC_MCDISASSEMBLER_XISEARCDISASSEMBLER_H
#define LLVM_MC_MCDISASSEMBLER_XISEARCDISASSEMBLER_H

#include "llvm/MC/MCDisassembler/MCDisassembler.h"

namespace llvm {

/// The class of every disassembler for ARC.
class XiseARCDisassembler : public MCDisassembler {
public:
  using MCDisassembler::MCDisassembler;

  /// Learns the instructions and conditions in a section .arcextmap.
  virtual void addExtensionMap(StringRef Section) = 0;
};

} // namespace llvm

#endif
