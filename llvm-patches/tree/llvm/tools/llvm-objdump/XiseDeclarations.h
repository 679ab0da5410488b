//===-- XiseDeclarations.h - A file's own instructions ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_OBJDUMP_XISEDECLARATIONS_H
#define LLVM_TOOLS_LLVM_OBJDUMP_XISEDECLARATIONS_H

namespace llvm {

class MCDisassembler;

namespace object {
class ObjectFile;
} // namespace object

namespace objdump {

/// Teaches a disassembler of RISC-V or ARC the instructions that \p File
/// declares.
void readDeclarations(const object::ObjectFile &File,
                      MCDisassembler &Disassembler);

} // namespace objdump
} // namespace llvm

#endif
