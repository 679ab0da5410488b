//===-- Xise.h - The xise tool chains ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the tool chains for RISC-V and ARC share. They find their headers and
// libraries in lib/xise, beside the folder of the driver.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISE_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_XISE_H

#include "BareMetal.h"
#include "clang/Driver/Driver.h"

namespace clang::driver::toolchains {

class LLVM_LIBRARY_VISIBILITY Xise : public BareMetal {
public:
  Xise(const Driver &D, const llvm::Triple &Triple,
       const llvm::opt::ArgList &Args);

  void
  AddClangSystemIncludeArgs(const llvm::opt::ArgList &DriverArgs,
                            llvm::opt::ArgStringList &CC1Args) const override;
  void addClangTargetOptions(const llvm::opt::ArgList &Args,
                             llvm::opt::ArgStringList &Options,
                             Action::OffloadKind Offload) const override;
  RuntimeLibType
  GetRuntimeLibType(const llvm::opt::ArgList &Args) const override;
  std::string getCompilerRT(const llvm::opt::ArgList &Args, StringRef Component,
                            FileType Type) const override;

  /// Whether \p Flag is ours, though Clang's table of options lacks it.
  static bool takesUnknownFlag(StringRef Flag, const llvm::opt::ArgList &Args);

  /// Has \p TC run our linker, and not one on PATH.
  static void findOwnTools(ToolChain &TC);

  /// Switches on wide integers and the branch-free rule, for any tool chain of
  /// either architecture.
  static void addLanguageOptions(const llvm::Triple &Triple,
                                 const llvm::opt::ArgList &Args,
                                 llvm::opt::ArgStringList &Options);

  /// The best variant of a library or object file that the target can run.
  std::optional<std::string> findLibraryFile(StringRef Name) const;

  /// Reports what the linker would report only as a missing file or symbol.
  virtual void checkLink(const llvm::opt::ArgList &Args,
                         bool NeedsLibraries) const = 0;
  virtual void addLinkerOptions(const llvm::opt::ArgList &Args,
                                llvm::opt::ArgStringList &Options) const = 0;
  /// Those of LLVM that name the core, for the compiler within the linker.
  virtual void addLTOOptions(const llvm::opt::ArgList &Args,
                             llvm::opt::ArgStringList &Options) const = 0;

  template <unsigned N> DiagnosticBuilder error(const char (&Format)[N]) const {
    DiagnosticsEngine &Diags = getDriver().getDiags();
    return Diags.Report(
        Diags.getCustomDiagID(DiagnosticsEngine::Error, Format));
  }

protected:
  std::string underPrefix(const Twine &Path) const;
  /// Reports a back end of libxise that needs mmul.
  void refuseMMulLibraries(const llvm::opt::ArgList &Args,
                           const Twine &Core) const;

  Tool *buildLinker() const override;

private:
  void refuseFlagsWithoutRuntime(const llvm::opt::ArgList &Args) const;
};

} // namespace clang::driver::toolchains

#endif
