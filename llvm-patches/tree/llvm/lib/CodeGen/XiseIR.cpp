//===-- XiseIR.cpp - Facts about xise intrinsics --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Looks up the facts that TableGen generates from each extension's Xise*.td.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;
using xise::IntrinsicInfo;

namespace llvm::xise {
#define GET_ExtensionTable_IMPL
#define GET_IntrinsicTable_IMPL
#include "llvm/IR/XiseTables.inc"
} // namespace llvm::xise

ArrayRef<xise::ExtensionInfo> xise::getAllExtensions() {
  return ExtensionTable;
}

const IntrinsicInfo *xise::getIntrinsicInfo(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? findIntrinsicInfo(Call->getIntrinsicID()) : nullptr;
}

bool xise::hasExtension(const TargetSubtargetInfo &STI, StringRef Name) {
  if (Name == "arc")
    return STI.getTargetTriple().getArch() == Triple::arc;
  return any_of(STI.getAllProcessorFeatures(),
                [&](const SubtargetFeatureKV &Feature) {
                  return Feature.Key == Name && STI.hasFeature(Feature.Value);
                });
}

Type *xise::getCRFType(const Function &F) {
  return FixedVectorType::get(Type::getInt32Ty(F.getContext()), CRFLanes);
}

Type *xise::getMALUType(const Function &F) {
  return FixedVectorType::get(Type::getInt32Ty(F.getContext()), MALUWords);
}

bool xise::callsUserCode(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !Call->getIntrinsicID();
}

/// The state that a statement of assembly may read. One that spells out an
/// encoding, or a control register's number, may read any.
static xise::StateMask getStateOfAssembly(StringRef Text) {
  using namespace xise;
  auto Names = [&](std::initializer_list<StringRef> Words) {
    return any_of(Words,
                  [&](StringRef W) { return Text.contains_insensitive(W); });
  };
  bool IsEncoded = Names({".insn", ".word", ".long", ".short", "byte", "0x82",
                          "0x83", "[-20", "[-19"});
  StateMask Read = 0;
  if (IsEncoded || Names({"crf"}))
    Read |= CRFState;
  if (IsEncoded || Names({"mword", "shacc", "rsacc", "fe0", "fe1", "fe2", "fe3",
                          "fe4", "fe5", "fe6", "fe7"}))
    Read |= MWordState;
  return Read;
}

/// As the reads of LO and HI in __builtin_crf_mul do, unless they were moved.
static bool followsMultiplication(const Instruction &I) {
  const auto *Before =
      dyn_cast_or_null<IntrinsicInst>(I.getPrevNonDebugInstruction());
  return Before && (Before->getIntrinsicID() == Intrinsic::xise_crf_mul ||
                    (Before->getIntrinsicID() == Intrinsic::xise_crf_mflo &&
                     followsMultiplication(*Before)));
}

xise::StateMask xise::getReadState(const Function &F) {
  StateMask Read = 0;
  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if (!Call)
      continue;
    if (const auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand()))
      Read |= getStateOfAssembly(Asm->getAsmString());
    switch (Call->getIntrinsicID()) {
    case Intrinsic::xise_crf_addc:
    case Intrinsic::xise_crf_subb:
    case Intrinsic::xise_crf_sel:
    case Intrinsic::xise_crf_get_carry:
      Read |= maskOf(StateC);
      break;
    case Intrinsic::xise_crf_mfhi:
    case Intrinsic::xise_crf_mflo:
      if (!followsMultiplication(I))
        Read |= maskOf(StateHI) | maskOf(StateLO);
      break;
    default:
      // Another file may read what this one leaves in FE and ACC.
      if (const IntrinsicInfo *Info = getIntrinsicInfo(I);
          Info && Info->Extension == "xmword")
        Read |= MWordState;
    }
  }
  return Read;
}

void xise::reportError(const Instruction &I, const Twine &Message) {
  I.getContext().diagnose(
      DiagnosticInfoUnsupported(*I.getFunction(), Message, I.getDebugLoc()));
}
