//===-- Xise.cpp - The xise tool chains -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The include paths, the flags and the link of both tool chains.
//
//===----------------------------------------------------------------------===//

#include "Xise.h"
#include "CommonArgs.h"
#include "XiseARC.h"
#include "XiseLibraries.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/DriverDiagnostic.h"
#include "clang/Driver/InputInfo.h"
#include "clang/Driver/Options.h"
#include "llvm/IR/XiseGlobals.h"
#include "llvm/IR/XiseWide.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
using toolchains::Xise;
using toolchains::XiseLibraries;

std::string Xise::underPrefix(const Twine &Path) const {
  return (llvm::sys::path::parent_path(getDriver().Dir) + "/" + Path).str();
}

void Xise::findOwnTools(ToolChain &TC) {
  TC.getProgramPaths().push_back(
      (llvm::sys::path::parent_path(TC.getDriver().Dir) + "/libexec/xise")
          .str());
}

Xise::Xise(const Driver &D, const llvm::Triple &Triple, const ArgList &Args)
    : BareMetal(D, Triple, Args) {
  findOwnTools(*this);
  getFilePaths().clear();
  getLibraryPaths().clear();
  refuseFlagsWithoutRuntime(Args);
}

/// A flag that has the program count or trace what it runs, and that no later
/// flag takes back. Null if there is none.
static const Arg *findProfilingFlag(const ArgList &Args) {
  using namespace options;
  struct Switch {
    ID On, Off = OPT_INVALID, OnWithValue = OPT_INVALID;
  };
  constexpr Switch Switches[] = {
      {OPT_coverage},
      {OPT_fprofile_arcs, OPT_fno_profile_arcs},
      {OPT_fprofile_generate, OPT_fno_profile_generate,
       OPT_fprofile_generate_EQ},
      {OPT_fcs_profile_generate, OPT_fno_profile_generate,
       OPT_fcs_profile_generate_EQ},
      {OPT_fprofile_instr_generate, OPT_fno_profile_instr_generate,
       OPT_fprofile_instr_generate_EQ},
      {OPT_fmemory_profile, OPT_fno_memory_profile, OPT_fmemory_profile_EQ},
      {OPT_fcreate_profile},
      {OPT_forder_file_instrumentation},
      {OPT_pg}};
  for (const auto &[On, Off, OnWithValue] : Switches)
    if (const Arg *A = Args.getLastArg(On, Off, OnWithValue);
        A && !A->getOption().matches(Off))
      return A;
  return nullptr;
}

// Code compiled with these calls a run-time library that the C environment does
// not have. Some of it would link all the same, and then record nothing.
void Xise::refuseFlagsWithoutRuntime(const ArgList &Args) const {
  if (const Arg *A = findProfilingFlag(Args))
    error("'%0' is not supported, as the C environment has no library for "
          "it; 'xise-run --profile' needs no such flag")
        << A->getSpelling();
  if (Args.hasFlag(options::OPT_femulated_tls, options::OPT_fno_emulated_tls,
                   false))
    error("'-femulated-tls' is not supported, as the C library uses the thread "
          "pointer; thread-local data works without the flag");
}

void Xise::AddClangSystemIncludeArgs(const ArgList &DriverArgs,
                                     ArgStringList &CC1Args) const {
  if (DriverArgs.hasArg(options::OPT_nostdinc))
    return;
  if (!DriverArgs.hasArg(options::OPT_nobuiltininc))
    addSystemInclude(DriverArgs, CC1Args, getDriver().ResourceDir + "/include");
  // xise's own headers need no C library.
  addSystemInclude(DriverArgs, CC1Args, underPrefix("lib/xise/include"));
  if (!DriverArgs.hasArg(options::OPT_nostdlibinc))
    addSystemInclude(DriverArgs, CC1Args, computeSysRoot() + "/include");
}

std::optional<std::string> Xise::findLibraryFile(StringRef Name) const {
  for (const std::string &Folder : getFilePaths())
    if (std::string Path = Folder + "/" + Name.str(); getVFS().exists(Path))
      return Path;
  return std::nullopt;
}

void Xise::addClangTargetOptions(const ArgList &Args, ArgStringList &Options,
                                 Action::OffloadKind Offload) const {
  BareMetal::addClangTargetOptions(Args, Options, Offload);
#ifndef NDEBUG
  // A build with assertions would keep the names, and write another text.
  if (!Args.hasArg(options::OPT_fdiscard_value_names,
                   options::OPT_fno_discard_value_names))
    Options.push_back("-discard-value-names");
#endif
}

constexpr StringRef RuleOn = "-mbranch-free", RuleOff = "-mno-branch-free";

bool Xise::takesUnknownFlag(StringRef Flag, const ArgList &Args) {
  return Flag == RuleOn || Flag == RuleOff ||
         toolchains::XiseARC::takesUnknownFlag(Flag, Args);
}

void Xise::addLanguageOptions(const llvm::Triple &Triple, const ArgList &Args,
                              ArgStringList &Options) {
  using namespace llvm::xise;
  if (!Triple.isRISCV() && Triple.getArch() != llvm::Triple::arc)
    return;
  Options.append({Args.MakeArgString("-fexperimental-max-bitint-width=" +
                                     Twine(MaxWideBits)),
                  "-default-function-attr", WideAttribute.data()});
  bool Merges = Args.hasFlag(options::OPT_mglobal_merge,
                             options::OPT_mno_global_merge, true) &&
                !Args.hasFlag(options::OPT_fdata_sections,
                              options::OPT_fno_data_sections, false);
  Options.append({"-default-function-attr",
                  (Merges ? MergeGlobals : KeepGlobalsApart).data()});
  bool IsBranchFree = true;
  for (const Arg *A : Args.filtered(options::OPT_UNKNOWN))
    if (std::string Flag = A->getAsString(Args);
        Flag == RuleOn || Flag == RuleOff)
      IsBranchFree = Flag == RuleOn;
  if (!IsBranchFree)
    return;
  Options.append({"-default-function-attr", BranchFreeAttribute.data()});
  // With this feature, which some of SiFive's cores have, abs is a branch.
  for (const Arg *A :
       Args.filtered(options::OPT_mcpu_EQ, options::OPT_mtune_EQ))
    if (StringRef(A->getValue()).starts_with("sifive"))
      Options.append({"-target-feature", "-short-forward-branch-opt"});
}

// Debian configures libgcc as the default of every tool chain.
ToolChain::RuntimeLibType Xise::GetRuntimeLibType(const ArgList &Args) const {
  return Args.hasArg(options::OPT_rtlib_EQ) ? BareMetal::GetRuntimeLibType(Args)
                                            : RLT_CompilerRT;
}

std::string Xise::getCompilerRT(const ArgList &Args, StringRef Component,
                                FileType Type) const {
  if (auto Path = findLibraryFile(("libclang_rt." + Component + ".a").str()))
    return *Path;
  return BareMetal::getCompilerRT(Args, Component, Type);
}

void Xise::refuseMMulLibraries(const ArgList &Args, const Twine &Core) const {
  for (const std::string &Library : Args.getAllArgValues(options::OPT_l))
    if (Library == "xise-mmul" || Library == "xise-partial")
      error("-l%0 needs the xmmul extension, which %1 lacks")
          << Library << Core.str();
}

namespace {

class Linker final : public Tool {
public:
  explicit Linker(const Xise &TC)
      : Tool("xise::Linker", "linker", TC), TC(TC) {}
  bool isLinkJob() const override { return true; }
  bool hasIntegratedCPP() const override { return false; }
  void ConstructJob(Compilation &C, const JobAction &JA,
                    const InputInfo &Output, const InputInfoList &Inputs,
                    const ArgList &Args,
                    const char *LinkingOutput) const override;

private:
  void addRemarkOption(const ArgList &Args, options::ID Flag, StringRef Option,
                       ArgStringList &Options) const;
  void addCompilerOptions(const ArgList &Args, ArgStringList &CmdArgs) const;

  const Xise &TC;
};

} // namespace

void Linker::addRemarkOption(const ArgList &Args, options::ID Flag,
                             StringRef Option, ArgStringList &Options) const {
  const Arg *A = Args.getLastArg(Flag);
  if (!A || StringRef(A->getValue()).empty())
    return;
  if (std::string Fault; !llvm::Regex(A->getValue()).isValid(Fault))
    TC.getDriver().Diag(diag::err_drv_optimization_remark_pattern)
        << Fault << A->getAsString(Args);
  Options.push_back(Args.MakeArgString(Option + A->getValue()));
}

/// Any input may hold bitcode, so every link gets these. The bitcode itself has
/// the other options.
void Linker::addCompilerOptions(const ArgList &Args,
                                ArgStringList &CmdArgs) const {
  if (const Arg *A = Args.getLastArg(options::OPT_O_Group)) {
    StringRef Level = llvm::StringSwitch<StringRef>(A->getAsString(Args))
                          .Case("-O0", "0")
                          .Cases("-O1", "-Og", "1")
                          .Cases("-O3", "-O4", "-Ofast", "3")
                          .Default("2");
    CmdArgs.append({Args.MakeArgString("--lto-O" + Level),
                    Args.MakeArgString("--lto-CGO" + Level)});
  }
  if (StringRef Jobs = tools::getLTOParallelism(Args, TC.getDriver());
      !Jobs.empty())
    CmdArgs.push_back(Args.MakeArgString("--thinlto-jobs=" + Jobs));

  ArgStringList Options;
  TC.addLTOOptions(Args, Options);
  addRemarkOption(Args, options::OPT_Rpass_EQ, "-pass-remarks=", Options);
  addRemarkOption(Args, options::OPT_Rpass_missed_EQ,
                  "-pass-remarks-missed=", Options);
  addRemarkOption(Args, options::OPT_Rpass_analysis_EQ,
                  "-pass-remarks-analysis=", Options);
  Args.AddAllArgValues(Options, options::OPT_mllvm);
  for (const char *Option : Options)
    CmdArgs.append({"-mllvm", Option});
}

void Linker::ConstructJob(Compilation &C, const JobAction &JA,
                          const InputInfo &Output, const InputInfoList &Inputs,
                          const ArgList &Args, const char *) const {
  const Driver &D = TC.getDriver();
  bool Relocatable = Args.hasArg(options::OPT_r);
  bool NoStdLib = Args.hasArg(options::OPT_nostdlib) || Relocatable;
  bool StartFiles = !Args.hasArg(options::OPT_nostartfiles) && !NoStdLib;
  bool DefaultLibs = !Args.hasArg(options::OPT_nodefaultlibs) && !NoStdLib;
  TC.checkLink(Args, StartFiles || DefaultLibs);
  Args.ClaimAllArgs(options::OPT_static);

  ArgStringList CmdArgs{"-Bstatic", "-X"};
  TC.addLinkerOptions(Args, CmdArgs);
  if (!Relocatable)
    CmdArgs.push_back(Args.MakeArgString(
        "--default-script=" + TC.computeSysRoot() + "/xise.ld"));
  // GNU ld looks for a script's INCLUDE only in the folders that precede it.
  Args.AddAllArgs(CmdArgs, options::OPT_L);
  TC.AddFilePathLibArgs(Args, CmdArgs);
  Args.addAllArgs(CmdArgs, {options::OPT_T_Group, options::OPT_s,
                            options::OPT_t, options::OPT_u, options::OPT_r});

  if (StartFiles)
    CmdArgs.push_back(Args.MakeArgString(TC.GetFilePath("crt0.o")));
  tools::AddLinkerInputs(TC, Inputs, Args, CmdArgs, JA);
  bool UsesRuntime =
      llvm::any_of(Args.getAllArgValues(options::OPT_l), [](StringRef Library) {
        return Library.starts_with("xise");
      });
  if ((DefaultLibs || UsesRuntime) && TC.findLibraryFile("libxise-context.a"))
    CmdArgs.push_back("-lxise-context");
  if (DefaultLibs) {
    CmdArgs.push_back("--start-group");
    if (TC.findLibraryFile("libxise-wide.a"))
      CmdArgs.push_back("-lxise-wide");
    if (!Args.hasArg(options::OPT_nolibc))
      CmdArgs.append({"-lxise-system", "-lc"});
    TC.AddLinkRuntimeLib(Args, CmdArgs);
    CmdArgs.push_back("--end-group");
  }

  XiseLibraries(TC.getVFS(), TC.computeSysRoot(), Args).compose(CmdArgs);
  CmdArgs.append({"-o", Output.getFilename()});

  const char *Program = Args.MakeArgString(TC.GetLinkerPath());
  // -fuse-ld and --ld-path may name another linker, which gets none of ours.
  std::string Own = TC.GetProgramPath(TC.getDefaultLinker());
  if (Program == Own || llvm::sys::fs::equivalent(Program, Own))
    addCompilerOptions(Args, CmdArgs);
  else if (D.isUsingLTO())
    TC.error("'-flto' needs xise's own linker, not '%0'; drop -fuse-ld and "
             "--ld-path")
        << Program;
  C.addCommand(std::make_unique<Command>(JA, *this,
                                         ResponseFileSupport::AtFileCurCP(),
                                         Program, CmdArgs, Inputs, Output));
}

Tool *Xise::buildLinker() const { return new Linker(*this); }
