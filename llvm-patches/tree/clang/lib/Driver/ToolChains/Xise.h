//===-- Xise.h - The xise tool chain ----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A bare-metal tool chain that finds xise's headers, start-up code and
// libraries in lib/xise, beside the folder of the driver.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISE_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISE_H

#include "BareMetal.h"

namespace clang::driver::toolchains {

class LLVM_LIBRARY_VISIBILITY Xise final : public BareMetal {
public:
  Xise(const Driver &D, const llvm::Triple &Triple,
       const llvm::opt::ArgList &Args);

  /// False if the user names a C environment of their own.
  static bool isWanted(const Driver &D, const llvm::opt::ArgList &Args);

  void
  AddClangSystemIncludeArgs(const llvm::opt::ArgList &DriverArgs,
                            llvm::opt::ArgStringList &CC1Args) const override;
  std::string computeSysRoot() const override;
  RuntimeLibType
  GetRuntimeLibType(const llvm::opt::ArgList &Args) const override;
  std::string getCompilerRT(const llvm::opt::ArgList &Args, StringRef Component,
                            FileType Type) const override;

  /// The best variant of a library or object file that the target can run.
  std::optional<std::string> findLibraryFile(StringRef Name) const;

protected:
  Tool *buildLinker() const override;
};

} // namespace clang::driver::toolchains

#endif
