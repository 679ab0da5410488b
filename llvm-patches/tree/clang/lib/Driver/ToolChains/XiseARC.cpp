//===-- XiseARC.cpp - The tool chain for ARC ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads -mcpu and GCC's flags into features, and chooses the folders of
// libraries.
//
//===----------------------------------------------------------------------===//

#include "XiseARC.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/DriverDiagnostic.h"
#include "clang/Driver/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/XiseARCBoard.h"
#include "llvm/TargetParser/XiseARCExtensions.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;
using toolchains::XiseARC;

constexpr StringRef MultiplierFlag = "-mmpy-option=";
constexpr StringRef SavedByCoreFlag = "-mirq-ctrl-saved=";

/// Multipliers, as GCC numbers them. Those from wlh1 to wlh5 have the same
/// instructions, at different speeds. plus_macd adds the accumulator.
constexpr unsigned MultiplierWLH1 = 2, MultiplierMACD = 8;

/// The core and the extensions in a name such as em+xmmul.
static SmallVector<StringRef> getParts(StringRef Name) {
  SmallVector<StringRef> Parts;
  Name.split(Parts, '+');
  return Parts;
}

/// The multiplier of the core in a value of -mcpu, or 0 if ARC has no such
/// core.
static unsigned getMultiplierOfCore(StringRef Name) {
  return llvm::StringSwitch<unsigned>(getParts(Name).front())
      .CasesLower("em", "em9d", MultiplierMACD)
      .CaseLower("em4_dmips", MultiplierWLH1)
      .Default(0);
}

StringRef XiseARC::chooseTriple(const ArgList &Args, StringRef Default) {
  if (const Arg *Core = Args.getLastArgNoClaim(options::OPT_mcpu_EQ);
      Core && getMultiplierOfCore(Core->getValue()))
    Default = "arc-unknown-elf";
  return Args.getLastArgValue(options::OPT_target, Default);
}

bool XiseARC::takesUnknownFlag(StringRef Flag, const ArgList &Args) {
  constexpr StringRef Flags[] = {
      "-mbarrel-shifter", "-mcode-density", "-mdiv-rem", "-mlpc-width=32",
      "-mmedium-calls",   "-mmpy",          "-mno-ll64", "-mno-millicode",
      "-mno-sdata",       "-mnorm",         "-mswap",    "-mvolatile-cache"};
  return llvm::Triple(chooseTriple(Args, "")).getArch() == llvm::Triple::arc &&
         (llvm::is_contained(Flags, Flag) || Flag.starts_with(MultiplierFlag) ||
          Flag.starts_with(SavedByCoreFlag) || XiseXYFlags::includes(Flag));
}

/// Clang would only warn that most of these are unused.
static bool isUnsupported(const Arg *A) {
  using namespace options;
  auto IsAmong = [&](std::initializer_list<ID> IDs) {
    return llvm::any_of(IDs,
                        [&](ID Flag) { return A->getOption().matches(Flag); });
  };
  if (IsAmong({OPT_mcpu_EQ, OPT_mlittle_endian, OPT_mlong_calls,
               OPT_mno_long_calls, OPT_msoft_float, OPT_munaligned_access,
               OPT_mno_unaligned_access}))
    return false;
  return (A->getOption().hasFlag(TargetSpecific) && IsAmong({OPT_m_Group})) ||
         IsAmong({OPT_fpic, OPT_fPIC, OPT_fpie, OPT_fPIE,
                  OPT_fpseudo_probe_for_profiling, OPT_mabi_EQ, OPT_march_EQ,
                  OPT_mbig_endian, OPT_mfloat_abi_EQ, OPT_mfpu_EQ,
                  OPT_mhard_float, OPT_pie, OPT_shared, OPT_static_pie});
}

void XiseARC::readCore(const ArgList &Args) {
  StringRef Written = Args.getLastArgValue(options::OPT_mcpu_EQ, "em");
  std::string Name = Written.lower();
  SmallVector<StringRef> Parts = getParts(Name);
  if (Parts.front() == "em9d")
    Parts.append({"xpresent", "xmword", "xy"});
  Multiplier = getMultiplierOfCore(Name);
  if (!Multiplier)
    error(
        "unknown core '%0' in -mcpu; the ARC cores are em, em4_dmips and em9d")
        << Written.take_front(Parts.front().size());

  SmallVector<StringRef> Known = llvm::ARC::getExtensions();
  for (StringRef Extension : Known)
    if (llvm::is_contained(Parts, Extension))
      Extensions.push_back(Extension);
  for (StringRef Suffix : llvm::drop_begin(Parts))
    if (!llvm::is_contained(Known, Suffix))
      error("unknown extension '%0' in -mcpu=%1; ARC has %2")
          << Suffix << Written << llvm::join(Known, ", ");
}

// As in GCC, the flag overrides the core's own multiplier wherever it stands.
void XiseARC::readMultiplier(const ArgList &Args) {
  for (const Arg *A : Args.filtered(options::OPT_UNKNOWN)) {
    std::string Flag = A->getAsString(Args);
    StringRef Name = Flag;
    if (!Name.consume_front(MultiplierFlag))
      continue;
    Multiplier = llvm::StringSwitch<unsigned>(Name)
                     .Cases("2", "wlh1", MultiplierWLH1)
                     .Cases("3", "wlh2", MultiplierWLH1 + 1)
                     .Cases("4", "wlh3", MultiplierWLH1 + 2)
                     .Cases("5", "wlh4", MultiplierWLH1 + 3)
                     .Cases("6", "wlh5", MultiplierWLH1 + 4)
                     .Cases("8", "plus_macd", MultiplierMACD)
                     .Default(0);
    if (!Multiplier)
      error(
          "unsupported multiplier in '%0'; there are 2 to 6, or wlh1 to wlh5, "
          "and with the accumulator 8, or plus_macd")
          << Flag;
  }
}

/// The bits of ARC::SavedByCore for an item of the flag's list; 0 if it is
/// wrong. The core saves pairs of registers, from r0 on.
static uint64_t getSavedBits(StringRef Item) {
  constexpr unsigned FP = 27, Ilink = 29, Blink = 31;
  if (Item == "lp_count")
    return llvm::ARC::LoopIsSaved;
  if (Item == "blink" || Item == "r31")
    return uint64_t(1) << Blink;
  if (!Item.consume_front("r0-"))
    return 0;
  unsigned Last = llvm::StringSwitch<unsigned>(Item)
                      .Case("fp", FP)
                      .Case("ilink", Ilink)
                      .Case("blink", Blink)
                      .Default(0);
  if (Item.consume_front("r") && Item.getAsInteger(10, Last))
    return 0;
  return Last % 2 && Last <= Blink ? llvm::maskTrailingOnes<uint64_t>(Last + 1)
                                   : 0;
}

void XiseARC::readSavedByCore(const ArgList &Args) {
  for (const Arg *A : Args.filtered(options::OPT_UNKNOWN)) {
    std::string Flag = A->getAsString(Args);
    StringRef List = Flag;
    if (!List.consume_front(SavedByCoreFlag))
      continue;
    SavedByCore = 0;
    for (StringRef Item : llvm::split(List, ',')) {
      SavedByCore |= getSavedBits(Item);
      if (!getSavedBits(Item))
        error("'%0' in '%1' is not blink, lp_count, or a range from r0 to an "
              "odd register")
            << Item << Flag;
    }
  }
}

bool XiseARC::hasAccumulator() const { return Multiplier == MultiplierMACD; }

StringRef XiseARC::getCPU() const {
  return hasAccumulator() ? llvm::ARC::CPUWithAccumulator
                          : llvm::ARC::CPUWithoutAccumulator;
}

void XiseARC::readFeatures(const ArgList &Args) {
  for (StringRef Extension : Extensions)
    Features.push_back(("+" + Extension).str());
  if (Args.hasFlag(options::OPT_mlong_calls, options::OPT_mno_long_calls,
                   false))
    Features.push_back("+long-calls");
  if (Args.hasFlag(options::OPT_munaligned_access,
                   options::OPT_mno_unaligned_access, false))
    Features.push_back("+unaligned-access");
  // These hold on any core: a function may get xy by an attribute, and a link's
  // inputs may use the banks.
  XY = XiseXYFlags(Args, getDriver().getDiags());
  XY.addFeatures(Features);
}

// variants.txt names one folder of libraries a line, as -mcpu would, with the
// best first. Beside it lies the C environment. That runs on every core, as
// does all code for the core without the accumulator.
void XiseARC::addLibraryFolders() {
  std::string SysRoot = computeSysRoot();
  if (auto Variants = getVFS().getBufferForFile(SysRoot + "/variants.txt"))
    for (llvm::line_iterator Line(**Variants); !Line.is_at_end(); ++Line)
      if (SmallVector<StringRef> Parts = getParts(*Line);
          (Parts.front() == getCPU() ||
           Parts.front() == llvm::ARC::CPUWithoutAccumulator) &&
          llvm::all_of(llvm::drop_begin(Parts), [&](StringRef Extension) {
            return llvm::is_contained(Extensions, Extension);
          }))
        getFilePaths().push_back(SysRoot + "/" + Line->str());
  getFilePaths().push_back(SysRoot);
}

void XiseARC::refuseFlags(const ArgList &Args) const {
  if (!getTriple().isOSUnknown() || !getTriple().isOSBinFormatELF())
    error(
        "target '%0' is not supported, as ARC programs are ELF files that run "
        "without an operating system; use --target=arc-unknown-elf")
        << getDriver().getTargetTriple();
  for (const Arg *A : llvm::make_filter_range(Args, isUnsupported))
    getDriver().Diag(diag::err_drv_unsupported_opt_for_target)
        << A->getAsString(Args) << getTriple().str();
}

XiseARC::XiseARC(const Driver &D, const llvm::Triple &Triple,
                 const ArgList &Args)
    : Xise(D, Triple, Args) {
  readCore(Args);
  readMultiplier(Args);
  readSavedByCore(Args);
  readFeatures(Args);
  addLibraryFolders();

  Args.ClaimAllArgs(options::OPT_msoft_float);
  Args.ClaimAllArgs(options::OPT_fintegrated_as);
  Args.ClaimAllArgs(options::OPT_fno_integrated_as);
  refuseFlags(Args);
}

std::string XiseARC::computeSysRoot() const {
  const std::string &Own = getDriver().SysRoot;
  return Own.empty() ? underPrefix("lib/xise/arc") : Own;
}

// Clang's defaults for these are by a list of architectures.
DerivedArgList *XiseARC::TranslateArgs(const DerivedArgList &Args, StringRef,
                                       Action::OffloadKind) const {
  auto *Translated = new DerivedArgList(Args.getBaseArgs());
  auto AddDefault = [&](options::ID Flag) {
    Translated->AddFlagArg(nullptr, getDriver().getOpts().getOption(Flag));
  };
  AddDefault(options::OPT_funsigned_char);
  // GNU as must take the output of -S.
  AddDefault(options::OPT_fno_addrsig);
  if (const Arg *Level = Args.getLastArgNoClaim(options::OPT_O_Group);
      Level && !Level->getOption().matches(options::OPT_O0))
    AddDefault(options::OPT_fomit_frame_pointer);
  for (Arg *A : Args)
    Translated->append(A);
  return Translated;
}

void XiseARC::addCoreOptions(const ArgList &Args,
                             ArgStringList &Options) const {
  Options.append({"-target-cpu", Args.MakeArgString(getCPU())});
  for (const std::string &Feature : Features)
    Options.append({"-target-feature", Args.MakeArgString(Feature)});
}

void XiseARC::addClangTargetOptions(const ArgList &Args, ArgStringList &Options,
                                    Action::OffloadKind Offload) const {
  Xise::addClangTargetOptions(Args, Options, Offload);
  addCoreOptions(Args, Options);
  if (SavedByCore)
    Options.append({"-default-function-attr",
                    Args.MakeArgString(llvm::ARC::SavedByCore + "=" +
                                       Twine(SavedByCore))});
  // The multiplier's speed matters only to this macro of GCC's.
  if (!hasAccumulator())
    Options.push_back(Args.MakeArgString(
        "-D__ARC_MPY_WLH" + Twine(Multiplier - MultiplierWLH1 + 1) + "__"));
  for (const std::string &Option : XY.getBackEndOptions())
    Options.append({"-mllvm", Args.MakeArgString(Option)});
}

void XiseARC::checkLink(const ArgList &Args, bool) const {
  if (!llvm::is_contained(Extensions, "xmmul"))
    refuseMMulLibraries(
        Args, "-mcpu=" + Args.getLastArgValue(options::OPT_mcpu_EQ, "em"));
}

void XiseARC::addLinkerOptions(const ArgList &Args,
                               ArgStringList &Options) const {
  Options.append({"-marcelf", "-z", "max-page-size=0x1000", "-z",
                  "separate-code", "-z", "noexecstack"});
  if (Args.hasArg(options::OPT_r))
    return;
  for (const std::string &Option : XY.getLinkerOptions())
    Options.push_back(Args.MakeArgString(Option));
  // This holds only the note that xise-run reads. It is the link that adds it,
  // as an object for the lesser core also suits a program for the greater.
  if (!hasAccumulator())
    Options.push_back(
        Args.MakeArgString(computeSysRoot() + "/no-accumulator.o"));
}

void XiseARC::addLTOOptions(const ArgList &Args, ArgStringList &Options) const {
  Options.append({Args.MakeArgString("-mcpu=" + getCPU()),
                  Args.MakeArgString("-mattr=" + llvm::join(Features, ","))});
  for (const std::string &Option : XY.getBackEndOptions())
    Options.push_back(Args.MakeArgString(Option));
}
