//===-- XiseModule.h - What a link must know of bitcode ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads from a bitcode file what its symbol table does not tell.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEMODULE_H
#define LLVM_TOOLS_XISE_LTO_XISEMODULE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/TargetParser/Triple.h"

namespace llvm::xise {

/// What a program, or a file of it, is compiled for.
struct Machine {
  Triple::ArchType Arch = Triple::UnknownArch;
  /// Empty if unknown, and on ARC.
  std::string ABI;
};

struct ModuleFacts {
  static Expected<ModuleFacts> read(MemoryBufferRef Content);

  /// Fails unless this file, which is called \p Name, fits into \p Program.
  Error checkMachine(StringRef Name, const Machine &Program) const;

  Machine CompiledFor;
  bool IsThin = false;
  /// Assembly may declare names, such as those of instructions or macros, that
  /// hold for the rest of the file. Any outside a function is taken to do so.
  bool DeclaresAtTopLevel = false;
  bool DeclaresInFunction = false;
};

} // namespace llvm::xise

#endif
