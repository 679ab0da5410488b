//===-- XiseARCDump.cpp - Show ARC files ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Recognises ARC files, and finds their extensions.
//
//===----------------------------------------------------------------------===//

#include "XiseARCDump.h"
#include "llvm-objdump.h"
#include "llvm/MC/MCDisassembler/XiseARCDisassembler.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/TargetParser/SubtargetFeature.h"
#include "llvm/TargetParser/XiseARCExtensions.h"

using namespace llvm;

bool objdump::isARC(const object::ObjectFile &File) {
  return File.makeTriple().getArch() == Triple::arc;
}

StringRef objdump::getFormatName(const object::ObjectFile &File) {
  return isARC(File) ? "elf32-littlearc" : File.getFileFormatName();
}

void objdump::addARCExtensions(SubtargetFeatures &Features) {
  for (StringRef Extension : ARC::getExtensions())
    Features.AddFeature(Extension);
}

void objdump::readARCDeclarations(const object::ObjectFile &File,
                                  MCDisassembler &Disassembler) {
  for (const object::SectionRef &Section : File.sections())
    if (unwrapOrError(Section.getName(), File.getFileName())
            .starts_with(".arcextmap"))
      static_cast<XiseARCDisassembler &>(Disassembler)
          .addExtensionMap(
              unwrapOrError(Section.getContents(), File.getFileName()));
}
