//===-- ARCBankExposure.h - What a device may reach -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A device, such as a DMA controller, may not reach the banks. So a variable is
// exposed, and gets no bank unasked, if a device may learn its address:
//
//   static struct { void *to; int bytes; } job = {received, 256};
//   DMA->next = &job;    // exposes job, and through it received
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_BANKS_ARCBANKEXPOSURE_H
#define LLVM_LIB_TARGET_ARC_BANKS_ARCBANKEXPOSURE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {

class Module;
class Value;

namespace ARC {

/// The exposed global and local variables of \p M, each with the reason.
DenseMap<const Value *, StringRef> findExposedVariables(const Module &M);

/// Tells the link what \p M does with the addresses that it shares with other
/// files, in a section that no program gets. Call it after placement. With
/// \p ServesNoDevice the section is empty, whatever the code does.
void addExposureRules(Module &M, bool ServesNoDevice);

} // namespace ARC
} // namespace llvm

#endif
