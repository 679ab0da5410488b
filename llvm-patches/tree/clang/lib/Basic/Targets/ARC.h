//===-- ARC.h - The ARC target ----------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The types, macros and registers of ARC, as GCC has them for the EM core.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_BASIC_TARGETS_ARC_H
#define LLVM_CLANG_LIB_BASIC_TARGETS_ARC_H

#include "clang/Basic/TargetInfo.h"

namespace clang::targets {

class LLVM_LIBRARY_VISIBILITY ARCTargetInfo : public TargetInfo {
public:
  ARCTargetInfo(const llvm::Triple &Triple, const TargetOptions &);

  void getTargetDefines(const LangOptions &,
                        MacroBuilder &Builder) const override;
  ArrayRef<Builtin::Info> getTargetBuiltins() const override;
  BuiltinVaListKind getBuiltinVaListKind() const override {
    return VoidPtrBuiltinVaList;
  }
  bool hasBitIntType() const override { return true; }
  bool allowsLargerPreferedTypeAlignment() const override { return false; }
  bool hasBuiltinAtomic(uint64_t Bits, uint64_t AlignmentInBits) const override;

  bool isValidCPUName(StringRef Name) const override;
  bool setCPU(const std::string &Name) override;
  void fillValidCPUList(SmallVectorImpl<StringRef> &Names) const override;

  bool isValidFeatureName(StringRef Name) const override;
  bool handleTargetFeatures(std::vector<std::string> &Features,
                            DiagnosticsEngine &) override;
  bool hasFeature(StringRef Name) const override {
    return llvm::is_contained(Extensions, Name);
  }

  std::string_view getClobbers() const override { return ""; }
  ArrayRef<const char *> getGCCRegNames() const override;
  ArrayRef<GCCRegAlias> getGCCRegAliases() const override;
  bool validateAsmConstraint(const char *&Text,
                             ConstraintInfo &Info) const override;
  std::string convertConstraint(const char *&Text) const override;
  std::optional<std::string> handleAsmEscapedChar(char C) const override;

private:
  SmallVector<StringRef> Extensions;
  bool HasAccumulator = true;
};

} // namespace clang::targets

#endif
