//===-- XiseDeclarations.cpp - A file's own instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the sections that declare instructions. A damaged one is only a
// warning, as the rest of the listing is still right.
//
//===----------------------------------------------------------------------===//

#include "XiseDeclarations.h"
#include "llvm-objdump.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/MC/MCDisassembler/XiseDisassembler.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

void objdump::readDeclarations(const object::ObjectFile &File,
                               MCDisassembler &Disassembler) {
  const Triple &Target = Disassembler.getSubtargetInfo().getTargetTriple();
  for (const object::SectionRef &Section : File.sections()) {
    StringRef Name = unwrapOrError(Section.getName(), File.getFileName());
    if (Target.isRISCV() ? Name != xise::user::NoteSection
                         : !Name.starts_with(".arcextmap"))
      continue;
    if (Error Damage = static_cast<XiseDisassembler &>(Disassembler)
                           .addDeclarations(unwrapOrError(Section.getContents(),
                                                          File.getFileName())))
      reportWarning(toString(std::move(Damage)), File.getFileName());
  }
}
