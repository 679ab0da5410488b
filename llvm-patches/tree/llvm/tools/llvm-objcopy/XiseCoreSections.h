//===-- XiseCoreSections.h - Keep a program's description -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A program describes its core to xise-run and the disassembler in sections
// that are not loaded. GNU's strip keeps those, and LLVM's would drop them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_LLVM_OBJCOPY_XISECORESECTIONS_H
#define LLVM_TOOLS_LLVM_OBJCOPY_XISECORESECTIONS_H

#include "llvm/ObjCopy/CommonConfig.h"
#include "llvm/Object/Binary.h"

namespace llvm::objcopy {

/// Has \p Config keep each such section of \p Input, a file or an archive,
/// unless it removes that section by name. \p Config then points into \p Input.
/// Fails if the description could not be found in the output.
Error keepCoreSections(CommonConfig &Config, const object::Binary &Input);

} // namespace llvm::objcopy

#endif
