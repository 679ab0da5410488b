//===-- XiseRISCV.h - The tool chain for RISC-V -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Picks libraries by the extensions of the core.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISERISCV_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISERISCV_H

#include "Xise.h"

namespace clang::driver::toolchains {

class LLVM_LIBRARY_VISIBILITY XiseRISCV final : public Xise {
public:
  XiseRISCV(const Driver &D, const llvm::Triple &Triple,
            const llvm::opt::ArgList &Args);

  /// False if the user names a C environment of their own.
  static bool isWanted(const Driver &D, const llvm::opt::ArgList &Args);

  std::string computeSysRoot() const override;
  void addClangTargetOptions(const llvm::opt::ArgList &Args,
                             llvm::opt::ArgStringList &Options,
                             Action::OffloadKind Offload) const override;
  void checkLink(const llvm::opt::ArgList &Args,
                 bool NeedsLibraries) const override;
  void addLinkerOptions(const llvm::opt::ArgList &Args,
                        llvm::opt::ArgStringList &Options) const override;
  void addLTOOptions(const llvm::opt::ArgList &Args,
                     llvm::opt::ArgStringList &Options) const override;
};

} // namespace clang::driver::toolchains

#endif
