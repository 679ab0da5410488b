//===-- XiseARCDump.h - Show ARC files --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What llvm-objdump must know of ARC, beyond the back end's disassembler.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_OBJDUMP_XISEARCDUMP_H
#define LLVM_TOOLS_LLVM_OBJDUMP_XISEARCDUMP_H

#include "llvm/ADT/StringRef.h"

namespace llvm {

class SubtargetFeatures;

namespace object {
class ObjectFile;
} // namespace object

namespace objdump {

bool isARC(const object::ObjectFile &File);

/// LLVM has no name for the format of an ARC file.
StringRef getFormatName(const object::ObjectFile &File);

/// No two extensions share an encoding, so a listing may know them all.
void addARCExtensions(SubtargetFeatures &Features);

} // namespace objdump
} // namespace llvm

#endif
