//===-- XiseBitcode.h - Compile bitcode -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Turns the bitcode that joins the program into object files.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEBITCODE_H
#define LLVM_TOOLS_XISE_LTO_XISEBITCODE_H

#include "XiseSymbols.h"
#include "XiseWorkspace.h"

namespace llvm::xise {

/// Returns the object files' paths, which lie in \p Work.
Expected<std::vector<StringRef>> compileBitcode(Symbols &Symbols,
                                                Workspace &Work);

} // namespace llvm::xise

#endif
