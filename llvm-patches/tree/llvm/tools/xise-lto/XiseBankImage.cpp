//===-- XiseBankImage.cpp - Check the banks' load image -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See XiseBankImage.h.
//
//===----------------------------------------------------------------------===//

#include "XiseBankImage.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

constexpr StringRef Table = ".xy_table";

Error xise::checkBankImage(StringRef Path) {
  if (!sys::fs::is_regular_file(Path))
    return Error::success();
  // The output may have any format.
  auto File = expectedToOptional(object::createBinary(Path));
  const auto *Program =
      File ? dyn_cast<object::ELF32LEObjectFile>(File->getBinary()) : nullptr;
  if (!Program || Program->isRelocatableObject())
    return Error::success();

  auto GetName = [](const object::SectionRef &Section) {
    return expectedToOptional(Section.getName()).value_or("");
  };
  std::optional<uint64_t> Start;
  uint64_t Size = 0;
  for (const object::SectionRef &Section : Program->sections()) {
    StringRef Name = GetName(Section);
    if (Name == Table)
      Start = Section.getAddress();
    if (Name == Table || Name == ".x_ccm" || Name == ".y_ccm")
      Size += alignTo(Section.getSize(), 4);
  }
  if (!Start)
    return Error::success();

  for (object::ELFSectionRef Section : Program->sections()) {
    bool TakesRoom = Section.getFlags() & ELF::SHF_ALLOC && Section.getSize() &&
                     !(Section.getFlags() & ELF::SHF_TLS && Section.isBSS());
    if (TakesRoom && GetName(Section) != Table &&
        Section.getAddress() < *Start + Size &&
        *Start < Section.getAddress() + Section.getSize())
      return createStringError(
          "section " + GetName(Section) + " overlaps " + Table +
          " and the banks' initial contents; put 'INCLUDE xy.ld' after the "
          "last section of its MEMORY region");
  }
  return Error::success();
}
