//===-- ARC.cpp - The calling convention of ARC ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// As in GCC, every argument is passed as the words of its image in memory. A
// struct, a union or anything above four words is returned through a pointer.
// A _BitInt above four words, which GCC lacks, is passed by a copy's address.
//
//===----------------------------------------------------------------------===//

#include "ABIInfoImpl.h"
#include "CGXiseBanks.h"
#include "CGXiseBoard.h"
#include "CGXiseUser.h"
#include "TargetInfo.h"

using namespace clang;
using namespace clang::CodeGen;

namespace {

class ARCABIInfo : public ABIInfo {
public:
  using ABIInfo::ABIInfo;

  void computeInfo(CGFunctionInfo &FI) const override {
    if (!getCXXABI().classifyReturnType(FI))
      FI.getReturnInfo() = classifyResult(FI.getReturnType());
    for (auto &Argument : FI.arguments())
      Argument.info = classifyArgument(Argument.type);
  }

  RValue EmitVAArg(CodeGenFunction &CGF, Address List, QualType Type,
                   AggValueSlot Slot) const override {
    return emitVoidPtrVAArg(CGF, List, Type, isPassedByAddress(Type),
                            getContext().getTypeInfoInChars(Type),
                            CharUnits::fromQuantity(4),
                            /*AllowHigherAlign=*/false, Slot);
  }

private:
  uint64_t getWords(QualType Type) const {
    return llvm::divideCeil(getContext().getTypeSize(Type), 32);
  }
  bool isPassedByAddress(QualType Type) const {
    return getRecordArgABI(Type, getCXXABI()) == CGCXXABI::RAA_Indirect ||
           (Type->isBitIntType() && getWords(Type) > 4);
  }
  ABIArgInfo classifyDirect(QualType Type) const;
  ABIArgInfo classifyArgument(QualType Type) const;
  ABIArgInfo classifyResult(QualType Type) const;
};

struct ARCTargetCodeGenInfo : TargetCodeGenInfo {
  explicit ARCTargetCodeGenInfo(CodeGenTypes &Types)
      : TargetCodeGenInfo(std::make_unique<ARCABIInfo>(Types)) {}

  void setTargetAttributes(const Decl *D, llvm::GlobalValue *Global,
                           CodeGenModule &CGM) const override {
    xise::describeBanks(D, *Global, CGM);
    xise::describeForBoard(D, *Global, CGM);
  }

  void emitTargetMetadata(
      CodeGenModule &CGM,
      const llvm::MapVector<GlobalDecl, StringRef> &Names) const override {
    xise::lowerDeviceAccesses(CGM);
    xise::defineInstructions(CGM, Names);
  }
};

} // namespace

ABIArgInfo ARCABIInfo::classifyDirect(QualType Type) const {
  if (isAggregateTypeForABI(Type) || Type->isVectorType())
    return ABIArgInfo::getDirect(llvm::ArrayType::get(
        llvm::Type::getInt32Ty(getVMContext()), getWords(Type)));
  if (const auto *Enum = Type->getAs<EnumType>())
    Type = Enum->getDecl()->getIntegerType();
  return isPromotableIntegerTypeForABI(Type) ? ABIArgInfo::getExtend(Type)
                                             : ABIArgInfo::getDirect();
}

ABIArgInfo ARCABIInfo::classifyArgument(QualType Type) const {
  // The back end passes a byval argument as the same words, but copies them
  // with a loop.
  constexpr uint64_t MostWordsAsValues = 8;
  Type = useFirstFieldIfTransparentUnion(Type);
  if (isPassedByAddress(Type))
    return getNaturalAlignIndirect(Type, /*ByVal=*/false);
  if (getWords(Type) == 0)
    return ABIArgInfo::getIgnore();
  if (getWords(Type) > MostWordsAsValues)
    return ABIArgInfo::getIndirect(CharUnits::fromQuantity(4), /*ByVal=*/true,
                                   /*Realign=*/getContext().getTypeAlign(Type) >
                                       32);
  return classifyDirect(Type);
}

ABIArgInfo ARCABIInfo::classifyResult(QualType Type) const {
  if (Type->isVoidType())
    return ABIArgInfo::getIgnore();
  if ((isAggregateTypeForABI(Type) && !Type->isAnyComplexType()) ||
      getWords(Type) > 4)
    return getNaturalAlignIndirect(Type, /*ByVal=*/false);
  return classifyDirect(Type);
}

std::unique_ptr<TargetCodeGenInfo>
CodeGen::createARCTargetCodeGenInfo(CodeGenModule &CGM) {
  return std::make_unique<ARCTargetCodeGenInfo>(CGM.getTypes());
}
