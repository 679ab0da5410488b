//===-- XiseRISCV.cpp - The tool chain for RISC-V -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Chooses the folders of libraries by -march and -mabi, and adds RISC-V's
// options for the link.
//
//===----------------------------------------------------------------------===//

#include "XiseRISCV.h"
#include "Arch/RISCV.h"
#include "CommonArgs.h"
#include "clang/Driver/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/RISCVISAInfo.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
using llvm::RISCVISAInfo;
using toolchains::XiseRISCV;

/// Null for a malformed string, which the driver reports elsewhere.
static std::unique_ptr<RISCVISAInfo> parseArch(StringRef Arch) {
  return llvm::expectedToOptional(
             RISCVISAInfo::parseArchString(
                 Arch, /*EnableExperimentalExtension=*/true))
      .value_or(nullptr);
}

/// Whether a core with the extensions \p Target runs code built for \p Code.
static bool canRun(const RISCVISAInfo &Target, const RISCVISAInfo &Code) {
  return Target.getXLen() == Code.getXLen() &&
         llvm::all_of(Code.getExtensions(), [&](const auto &Extension) {
           return Target.hasExtension(Extension.first);
         });
}

XiseRISCV::XiseRISCV(const Driver &D, const llvm::Triple &Triple,
                     const ArgList &Args)
    : Xise(D, Triple, Args) {
  // variants.txt names one folder of libraries a line, as ABI/ARCH, with the
  // fastest first. A folder need not hold every library, so the linker searches
  // all that the target can run.
  std::string SysRoot = computeSysRoot();
  auto Variants = getVFS().getBufferForFile(SysRoot + "/variants.txt");
  auto Target = parseArch(tools::riscv::getRISCVArch(Args, Triple));
  if (!Variants || !Target)
    return;
  StringRef TargetABI = tools::riscv::getRISCVABI(Args, Triple);
  for (llvm::line_iterator Line(**Variants); !Line.is_at_end(); ++Line) {
    auto [ABI, Arch] = Line->split('/');
    if (ABI != TargetABI)
      continue;
    if (auto Code = parseArch(Arch); Code && canRun(*Target, *Code))
      getFilePaths().push_back(SysRoot + "/" + Line->str());
  }
}

bool XiseRISCV::isWanted(const Driver &D, const ArgList &Args) {
  return D.SysRoot.empty() && !Args.hasArg(options::OPT_gcc_toolchain);
}

std::string XiseRISCV::computeSysRoot() const {
  return underPrefix("lib/xise/riscv");
}

// Without the A extension, an atomic load or store of a word can still be one
// instruction, because the library's other operations mask interrupts.
void XiseRISCV::addClangTargetOptions(const ArgList &Args,
                                      ArgStringList &Options,
                                      Action::OffloadKind Offload) const {
  Xise::addClangTargetOptions(Args, Options, Offload);
  Options.append({"-target-feature", "+forced-atomics"});
}

void XiseRISCV::checkLink(const ArgList &Args, bool NeedsLibraries) const {
  std::string Arch = tools::riscv::getRISCVArch(Args, getTriple());
  auto Target = parseArch(Arch);
  if (!Target) {
    // Reports the malformed string, which a link alone would not.
    std::vector<StringRef> Features;
    if (!getDriver().getDiags().hasErrorOccurred())
      tools::riscv::getRISCVTargetFeatures(getDriver(), getTriple(), Args,
                                           Features);
    return;
  }

  if (NeedsLibraries && !findLibraryFile("libc.a"))
    error("no C library fits -march=%0 with -mabi=%1; %2/variants.txt lists "
          "those that exist")
        << Arch << tools::riscv::getRISCVABI(Args, getTriple())
        << computeSysRoot();

  if (!Target->hasExtension("xmmul"))
    refuseMMulLibraries(Args, "-march=" + Arch);
}

void XiseRISCV::addLinkerOptions(const ArgList &Args,
                                 ArgStringList &Options) const {
  Options.append({getTriple().isRISCV64() ? "-melf64lriscv" : "-melf32lriscv",
                  "-z", "norelro"});
  if (!Args.hasFlag(options::OPT_mrelax, options::OPT_mno_relax, true))
    Options.push_back("--no-relax");
}

void XiseRISCV::addLTOOptions(const ArgList &Args,
                              ArgStringList &Options) const {
  // A malformed string has had its error.
  if (getDriver().getDiags().hasErrorOccurred())
    return;
  std::vector<StringRef> Features;
  tools::riscv::getRISCVTargetFeatures(getDriver(), getTriple(), Args,
                                       Features);
  Options.append(
      {Args.MakeArgString("-mcpu=" +
                          tools::getCPUName(getDriver(), Args, getTriple())),
       Args.MakeArgString(
           "-mattr=" + llvm::join(tools::unifyTargetFeatures(Features), ",")),
       Args.MakeArgString("-target-abi=" +
                          tools::riscv::getRISCVABI(Args, getTriple()))});
}
