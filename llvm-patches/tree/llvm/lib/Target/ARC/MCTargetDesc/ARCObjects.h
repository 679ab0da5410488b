//===-- ARCObjects.h - ARC's object files -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The fixups, and the parts of the MC layer that make an object file.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCOBJECTS_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCOBJECTS_H

#include "ARCOperations.h"
#include "llvm/MC/MCFixup.h"
#include "llvm/Support/Endian.h"

namespace llvm {

class MCAsmBackend;
class MCCodeEmitter;
class MCContext;
class MCInstrInfo;
class MCRegisterInfo;
class MCSubtargetInfo;
class MCTargetOptions;
class Target;

namespace ARCAsm {

/// Those that the assembler may resolve. Any other is a relocation's number
/// from FirstLiteralRelocationKind.
enum FixupKind : unsigned {
  FixupLong = FirstTargetFixupKind,
  FixupLongFromPCL,
  FixupHintIfForward,
  FixupHintIfBackward,
  /// Plus the FieldID of an Offset.
  FixupOffset,
};

/// An instruction of 4 bytes and a long immediate have their high half first.
inline uint32_t readHalves(const void *At, unsigned Size) {
  uint32_t Bits = support::endian::read16le(At);
  return Size == 2 ? Bits : rotl(support::endian::read32le(At), 16);
}
inline void writeHalves(void *At, unsigned Size, uint32_t Bits) {
  if (Size == 2)
    support::endian::write16le(At, Bits);
  else
    support::endian::write32le(At, rotl(Bits, 16));
}

} // namespace ARCAsm

MCCodeEmitter *createARCCodeEmitter(const MCInstrInfo &, MCContext &Ctx);
MCAsmBackend *createARCAsmBackend(const Target &, const MCSubtargetInfo &,
                                  const MCRegisterInfo &,
                                  const MCTargetOptions &);

} // namespace llvm

#endif
