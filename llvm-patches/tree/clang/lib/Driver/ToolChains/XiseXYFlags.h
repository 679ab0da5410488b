//===-- XiseXYFlags.h - The flags for ARC's XY memory -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's table of options lacks these flags, so they arrive as unknown ones.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISEXYFLAGS_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISEXYFLAGS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/Option/ArgList.h"

namespace clang::driver::toolchains {

class LLVM_LIBRARY_VISIBILITY XiseXYFlags {
public:
  XiseXYFlags() = default;
  XiseXYFlags(const llvm::opt::ArgList &Args, DiagnosticsEngine &Diags);

  static bool includes(StringRef Flag);

  void addFeatures(std::vector<std::string> &Features) const;
  /// Those of LLVM, each of which the compiler takes after -mllvm.
  SmallVector<std::string> getBackEndOptions() const;
  SmallVector<std::string> getLinkerOptions() const;

private:
  struct BankSizes {
    uint64_t X, Y;
  };

  void readSizes(StringRef Flag, DiagnosticsEngine &Diags);

  bool PlacesObjects = true;
  bool StreamsOperands = true;
  bool HasSingleThread = false;
  std::optional<BankSizes> Sizes;
};

} // namespace clang::driver::toolchains

#endif
