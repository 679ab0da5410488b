//===-- XiseARCExtensions.cpp - APEX extensions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lists ARC's extensions, from TableGen's table.
//
//===----------------------------------------------------------------------===//

#include "llvm/TargetParser/XiseARCExtensions.h"

using namespace llvm;

namespace {

struct Extension {
  const char *Name;
};

#define GET_Extensions_IMPL
#include "ARCTargetParserDef.inc"

} // namespace

SmallVector<StringRef> ARC::getExtensions() {
  SmallVector<StringRef> Names;
  for (const Extension &E : Extensions)
    Names.push_back(E.Name);
  return Names;
}
