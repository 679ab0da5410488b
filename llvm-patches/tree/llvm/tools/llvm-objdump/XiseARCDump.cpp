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
