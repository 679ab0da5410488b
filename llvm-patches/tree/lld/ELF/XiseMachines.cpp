//===-- XiseMachines.cpp - Refuse foreign and cut files -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Says what a foreign file is for. lld would only call it incompatible, and do
// so for every member of an archive. It would also read the first bytes of an
// object as a linker script.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "Xise.h"

using namespace llvm;
using namespace llvm::ELF;
using namespace lld;
using namespace lld::elf;

static std::string describeMachine(uint16_t machine, ELFKind kind) {
  std::string order =
      kind == ELF32BEKind || kind == ELF64BEKind ? "big-endian " : "";
  bool isWide = kind == ELF64LEKind || kind == ELF64BEKind;
  switch (machine) {
  case EM_ARC_COMPACT2:
    return order + (isWide ? "64-bit ARC" : "ARC");
  case EM_ARC_COMPACT:
    return order + "ARCompact (ARC 600 or 700)";
  case EM_RISCV:
    return order + (isWide ? "64-bit RISC-V" : "32-bit RISC-V");
  default:
    StringRef name = convertEMachineToArchName(machine);
    return order +
           (name == "None" ? "machine " + std::to_string(machine) : name.str());
  }
}

void elf::xise::checkMachine(const InputFile &file) {
  // Without -m the first file decides, but there is a port for only one ARC.
  bool isARC =
      config->emachine == EM_ARC_COMPACT || config->emachine == EM_ARC_COMPACT2;
  uint16_t machine = isARC ? EM_ARC_COMPACT2 : config->emachine;
  ELFKind kind = isARC ? ELF32LEKind : config->ekind;
  if (file.emachine != machine || file.ekind != kind)
    fatal("'" + toString(&file) + "' is " +
          (file.isElf() ? "an object" : "bitcode") + " for " +
          describeMachine(file.emachine, file.ekind) +
          ", but this link is for " + describeMachine(machine, kind));
}

void elf::xise::checkNotCut(MemoryBufferRef file) {
  StringRef content = file.getBuffer();
  for (StringRef magic : {"\177ELF", "!<arch>\n", "!<thin>\n", "BC\xC0\xDE"})
    if (!content.empty() && magic.starts_with(content.take_front(magic.size())))
      fatal(file.getBufferIdentifier() + ": the file is cut short");
}
