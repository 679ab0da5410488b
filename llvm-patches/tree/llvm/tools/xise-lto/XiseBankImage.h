//===-- XiseBankImage.h - Check the banks' load image -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xy.ld takes room at the location counter, which a MEMORY region does not
// notice. GNU ld lets a later section of the region lie there too, as it takes
// two sections at one address for overlays. Under PHDRS it puts the banks'
// sections into the segment before them, which moves their load addresses.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEBANKIMAGE_H
#define LLVM_TOOLS_XISE_LTO_XISEBANKIMAGE_H

#include "llvm/Support/Error.h"

namespace llvm::xise {

/// Fails if a section of the program at \p Path lies on what xise_xy_init
/// reads, or if that is not loaded where it reads it.
Error checkBankImage(StringRef Path);

} // namespace llvm::xise

#endif
