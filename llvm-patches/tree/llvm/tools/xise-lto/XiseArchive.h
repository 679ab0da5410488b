//===-- XiseArchive.h - The members of an archive ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Walks ordinary and thin archives.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEARCHIVE_H
#define LLVM_TOOLS_XISE_LTO_XISEARCHIVE_H

#include "llvm/Object/Archive.h"

namespace llvm::xise {

/// Calls \p Visit with each member's content and offset, until an error. Skips
/// a thin archive's missing members, which the linker reports if it needs them.
Error forEachMember(const object::Archive &Archive,
                    function_ref<Error(MemoryBufferRef, uint64_t)> Visit);

} // namespace llvm::xise

#endif
