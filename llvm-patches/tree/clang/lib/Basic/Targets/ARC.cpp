//===-- ARC.cpp - The ARC target ------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Defines ARC's type sizes, predefined macros, register names and inline
// assembly constraints for Clang, to match GCC's.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "clang/Basic/MacroBuilder.h"
#include "clang/Basic/XiseBuiltins.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/TargetParser/XiseARCBoard.h"
#include "llvm/TargetParser/XiseARCExtensions.h"

using namespace clang;
using targets::ARCTargetInfo;

constexpr StringRef CPUs[] = {llvm::ARC::CPUWithAccumulator,
                              llvm::ARC::CPUWithoutAccumulator};

ARCTargetInfo::ARCTargetInfo(const llvm::Triple &Triple, const TargetOptions &)
    : TargetInfo(Triple) {
  NoAsmVariants = true;
  LongLongAlign = DoubleAlign = LongDoubleAlign = 32;
  SuitableAlign = DefaultAlignForAttributeAligned = 32;
  MaxAtomicPromoteWidth = 32;
  MaxAtomicInlineWidth = 64;
  SizeType = WIntType = UnsignedInt;
  PtrDiffType = IntPtrType = SignedInt;
  resetDataLayout("e-m:e-p:32:32-i64:32-f64:32-v64:32-v128:32-a:0:32-n32-S32");
}

// No access is wider than a word, so word alignment is enough for an atomic of
// any size.
bool ARCTargetInfo::hasBuiltinAtomic(uint64_t Bits,
                                     uint64_t AlignmentInBits) const {
  return TargetInfo::hasBuiltinAtomic(
      Bits, AlignmentInBits < 32 ? AlignmentInBits : Bits);
}

bool ARCTargetInfo::isValidCPUName(StringRef Name) const {
  return llvm::is_contained(CPUs, Name);
}

bool ARCTargetInfo::setCPU(const std::string &Name) {
  HasAccumulator = Name == llvm::ARC::CPUWithAccumulator;
  return isValidCPUName(Name);
}

void ARCTargetInfo::fillValidCPUList(SmallVectorImpl<StringRef> &Names) const {
  llvm::append_range(Names, CPUs);
}

void ARCTargetInfo::getTargetDefines(const LangOptions &,
                                     MacroBuilder &Builder) const {
  for (const char *Name :
       {"__arc__", "__ARCEM__", "__EM__", "__ARC_BARREL_SHIFTER__",
        "__ARC_CODE_DENSITY__", "__ARC_DIVREM__", "__ARC_MPY__",
        "__ARC_MPY_WLHX__", "__ARC_NORM__", "__ARC_SOFT_FLOAT__",
        "__ARC_SWAP__"})
    Builder.defineMacro(Name);
  if (HasAccumulator)
    Builder.defineMacro("__ARC_MPY_MACD__");
  Builder.defineMacro("__ARC_LPC_WIDTH__", "32");
  Builder.defineMacro("__ARC_TLS_REGNO__", "25");
  for (StringRef Extension : Extensions)
    Builder.defineMacro("__ARC_" + Extension.upper() + "__");

  // Clang's own "fast" types are the narrowest ones.
  constexpr const char *Fast16[][2] = {{"__INT_FAST16_TYPE__", "int"},
                                       {"__INT_FAST16_MAX__", "2147483647"},
                                       {"__INT_FAST16_WIDTH__", "32"},
                                       {"__UINT_FAST16_TYPE__", "unsigned int"},
                                       {"__UINT_FAST16_MAX__", "4294967295U"}};
  for (const auto &[Name, Value] : Fast16) {
    Builder.undefineMacro(Name);
    Builder.defineMacro(Name, Value);
  }
}

ArrayRef<Builtin::Info> ARCTargetInfo::getTargetBuiltins() const {
  static const std::vector<Builtin::Info> Builtins = [] {
    std::vector<Builtin::Info> All = xise::appendBuiltins({});
    // Only other targets lack that feature.
    for (Builtin::Info &Each : All)
      if (Each.Features == StringRef("arc"))
        Each.Features = "";
    return All;
  }();
  return Builtins;
}

bool ARCTargetInfo::isValidFeatureName(StringRef Name) const {
  return llvm::is_contained(llvm::ARC::getExtensions(), Name);
}

bool ARCTargetInfo::handleTargetFeatures(std::vector<std::string> &Features,
                                         DiagnosticsEngine &) {
  for (StringRef Extension : llvm::ARC::getExtensions())
    if (llvm::is_contained(Features, ("+" + Extension).str()))
      Extensions.push_back(Extension);
  return true;
}

ArrayRef<const char *> ARCTargetInfo::getGCCRegNames() const {
  static constexpr const char *Names[] = {
      "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11",
      "r12", "r13", "r14", "r15", "r16", "r17", "r18", "r19", "r20", "r21",
      "r22", "r23", "r24", "r25", "gp", "fp", "sp", "ilink", "r30", "blink",
      "r58", "r59", "lp_count", "lp_start", "lp_end",
      // The CRF, which instructions write as r0 to r31.
      "c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9", "c10", "c11",
      "c12", "c13", "c14", "c15", "c16", "c17", "c18", "c19", "c20", "c21",
      "c22", "c23", "c24", "c25", "c26", "c27", "c28", "c29", "c30", "c31"};
  return Names;
}

ArrayRef<TargetInfo::GCCRegAlias> ARCTargetInfo::getGCCRegAliases() const {
  static constexpr GCCRegAlias Aliases[] = {
      {{"r26"}, "gp"},    {{"r27"}, "fp"},      {{"r28"}, "sp"},
      {{"r29"}, "ilink"}, {{"r31"}, "blink"},   {{"accl"}, "r58"},
      {{"acch"}, "r59"},  {{"r60"}, "lp_count"}};
  return Aliases;
}

/// The constraint that starts \p Text. Its first letter gives GCC its length.
static StringRef takeConstraint(StringRef Text) {
  if (Text.starts_with("xc"))
    return "xc";
  return Text.take_front(StringRef("ACRU").contains(Text.front()) ? 3 : 1);
}

/// LLVM's constraint for one of GCC's that is no range of constants.
static StringRef translateConstraint(StringRef Name) {
  return llvm::StringSwitch<StringRef>(Name)
      .Cases("c", "w", "W", "Rac", "Rcr", "Rcw", "r")
      .Cases("q", "h", "Rcq", "q")
      .Cases("x", "Rzd", "{r0}")
      .Case("l", "{lp_count}")
      .Case("xc", "^xc")
      .Cases("Cal", "C32", "Cbr", "Clb", "i")
      .Cases("ATO", "Uex", "Usc", "m")
      .Default("");
}

bool ARCTargetInfo::validateAsmConstraint(const char *&Text,
                                          ConstraintInfo &Info) const {
  StringRef Name = takeConstraint(Text), Own = translateConstraint(Name);
  if (const auto *Constant = llvm::ARC::findConstantConstraint(Name)) {
    // Among several constraints, only the back end can choose.
    if (Info.getConstraintStr() == Name && Constant->Least != INT32_MIN)
      Info.setRequiresImmediate(Constant->Least, Constant->Most);
    else
      Info.setRequiresImmediate();
  } else if (Own.empty()) {
    return false;
  } else if (Own == "m") {
    Info.setAllowsMemory();
  } else if (Own != "i") {
    Info.setAllowsRegister();
  }
  Text += Name.size() - 1;
  return true;
}

std::string ARCTargetInfo::convertConstraint(const char *&Text) const {
  StringRef Name = takeConstraint(Text), Own = translateConstraint(Name);
  if (Own.empty() && Name.size() == 1)
    return TargetInfo::convertConstraint(Text);
  Text += Name.size() - 1;
  return Own.empty() ? ("@3" + Name).str() : Own.str();
}

// GCC adds a condition or a delay slot with these, but only to its own
// instructions.
std::optional<std::string> ARCTargetInfo::handleAsmEscapedChar(char C) const {
  if (StringRef("?!&#*").contains(C))
    return "";
  return std::nullopt;
}
