//===-- XiseARC.h - The tool chain for ARC ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Takes the flags of GCC, and those for the extensions.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISEARC_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISEARC_H

#include "Xise.h"
#include "XiseXYFlags.h"

namespace clang::driver::toolchains {

class LLVM_LIBRARY_VISIBILITY XiseARC final : public Xise {
public:
  XiseARC(const Driver &D, const llvm::Triple &Triple,
          const llvm::opt::ArgList &Args);

  /// The triple of --target. Without that flag it is ARC's if -mcpu names an
  /// ARC core, and else \p Default.
  static StringRef chooseTriple(const llvm::opt::ArgList &Args,
                                StringRef Default);

  /// Whether the command is for ARC, and \p Flag is one for the XY memory, for
  /// the multiplier, or one of GCC's that asks for what always holds here.
  static bool takesUnknownFlag(StringRef Flag, const llvm::opt::ArgList &Args);

  bool useIntegratedAs() const override { return true; }
  /// The core and its features, for the compiler and the assembler.
  void addCoreOptions(const llvm::opt::ArgList &Args,
                      llvm::opt::ArgStringList &Options) const;
  llvm::opt::DerivedArgList *
  TranslateArgs(const llvm::opt::DerivedArgList &Args, StringRef,
                Action::OffloadKind) const override;
  void addClangTargetOptions(const llvm::opt::ArgList &Args,
                             llvm::opt::ArgStringList &Options,
                             Action::OffloadKind Offload) const override;

  std::string computeSysRoot() const override;
  void checkLink(const llvm::opt::ArgList &Args,
                 bool NeedsLibraries) const override;
  void addLinkerOptions(const llvm::opt::ArgList &Args,
                        llvm::opt::ArgStringList &Options) const override;
  void addLTOOptions(const llvm::opt::ArgList &Args,
                     llvm::opt::ArgStringList &Options) const override;

private:
  void readCore(const llvm::opt::ArgList &Args);
  void readMultiplier(const llvm::opt::ArgList &Args);
  void readSavedByCore(const llvm::opt::ArgList &Args);
  void readFeatures(const llvm::opt::ArgList &Args);
  void addLibraryFolders();
  void refuseFlags(const llvm::opt::ArgList &Args) const;
  bool hasAccumulator() const;
  StringRef getCPU() const;

  /// The number that GCC's -mmpy-option gives the core's multiplier.
  unsigned Multiplier = 0;
  SmallVector<StringRef> Extensions;
  /// The defaults on a core without xy.
  uint64_t SavedByCore = 0;
  XiseXYFlags XY;
  /// Those of the back end, each with its "+".
  std::vector<std::string> Features;
};

} // namespace clang::driver::toolchains

#endif
