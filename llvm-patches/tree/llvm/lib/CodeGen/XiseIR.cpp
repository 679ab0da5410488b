//===-- XiseIR.cpp - Facts about xise intrinsics --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each intrinsic's extension, the state that it changes and the range of its
// index.
//
//===----------------------------------------------------------------------===//

#include "XiseIR.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;
using xise::IntrinsicInfo;

std::optional<IntrinsicInfo> xise::getIntrinsicInfo(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call)
    return std::nullopt;

  switch (Call->getIntrinsicID()) {
  case Intrinsic::xise_mmul:
  case Intrinsic::xise_mmul_partial:
  case Intrinsic::xise_mmul_pause:
  case Intrinsic::xise_mmul_resume:
    return IntrinsicInfo{XMMul, MMulCtl};

  case Intrinsic::xise_present_set_block:
    return IntrinsicInfo{XPresent, Block, BlockWords};
  case Intrinsic::xise_present_set_iblock:
    return IntrinsicInfo{XPresent, InverseBlock, BlockWords};
  case Intrinsic::xise_present_get_block:
  case Intrinsic::xise_present_get_iblock:
    return IntrinsicInfo{XPresent, NoState, BlockWords};
  case Intrinsic::xise_present_set_key:
    return IntrinsicInfo{XPresent, Key, KeyWords};
  case Intrinsic::xise_present_get_key:
    return IntrinsicInfo{XPresent, NoState, KeyWords};
  case Intrinsic::xise_enc64:
    return IntrinsicInfo{XPresent, Block};
  case Intrinsic::xise_dec64:
    return IntrinsicInfo{XPresent, InverseBlock};
  case Intrinsic::xise_keysch:
    return IntrinsicInfo{XPresent, Key};

  case Intrinsic::xise_mword_set:
    return IntrinsicInfo{XMWord, Multiplicand, MultiplicandWords};
  case Intrinsic::xise_mword_get:
    return IntrinsicInfo{XMWord, NoState, MultiplicandWords};
  case Intrinsic::xise_mword:
  case Intrinsic::xise_shacc:
  case Intrinsic::xise_rsacc:
    return IntrinsicInfo{XMWord, Accumulator};

  case Intrinsic::xise_crf_add:
  case Intrinsic::xise_crf_addc:
  case Intrinsic::xise_crf_sub:
  case Intrinsic::xise_crf_subb:
  case Intrinsic::xise_crf_set_carry:
    return IntrinsicInfo{XCRF, Carry};
  case Intrinsic::xise_crf_mul:
  case Intrinsic::xise_crf_mthi:
  case Intrinsic::xise_crf_mtlo:
    return IntrinsicInfo{XCRF, Product};
  case Intrinsic::xise_crf_ins:
  case Intrinsic::xise_crf_ext:
    return IntrinsicInfo{XCRF, NoState, CRFLanes};
  case Intrinsic::xise_crf_lut_set_row:
  case Intrinsic::xise_crf_lut_get_row:
    return IntrinsicInfo{XCRF, NoState, TableRows};
  case Intrinsic::xise_crf_cmp:
  case Intrinsic::xise_crf_shl:
  case Intrinsic::xise_crf_shr:
  case Intrinsic::xise_crf_sel:
  case Intrinsic::xise_crf_get_carry:
  case Intrinsic::xise_crf_mfhi:
  case Intrinsic::xise_crf_mflo:
  case Intrinsic::xise_crf_zext:
  case Intrinsic::xise_crf_lut:
  case Intrinsic::xise_crf_lut_load:
    return IntrinsicInfo{XCRF};

  case Intrinsic::xise_malu_poly:
    return IntrinsicInfo{XMALU, Polynomial};
  case Intrinsic::xise_malu:
  case Intrinsic::xise_malu_add:
  case Intrinsic::xise_malu_rdpoly:
  case Intrinsic::xise_malu_zero:
  case Intrinsic::xise_malu_zext:
  case Intrinsic::xise_malu_wr:
  case Intrinsic::xise_malu_rd:
    return IntrinsicInfo{XMALU};

  case Intrinsic::xise_agu_set_pointer:
    return IntrinsicInfo{XY, AddressUnit, Pointers};
  case Intrinsic::xise_agu_get_pointer:
    return IntrinsicInfo{XY, NoState, Pointers};
  case Intrinsic::xise_agu_set_offset:
    return IntrinsicInfo{XY, AddressUnit, Offsets};
  case Intrinsic::xise_agu_get_offset:
    return IntrinsicInfo{XY, NoState, Offsets};
  case Intrinsic::xise_agu_get_modifier:
    return IntrinsicInfo{XY, NoState, Windows};
  case Intrinsic::xise_agu_set_modifier:
  case Intrinsic::xise_agu_read:
  case Intrinsic::xise_agu_write:
  case Intrinsic::xise_agu_load:
  case Intrinsic::xise_agu_store:
    return IntrinsicInfo{XY, AddressUnit, Windows};

  default:
    if (Call->getCalledFunction()->getName().starts_with("llvm.xise.user."))
      return IntrinsicInfo{XUser};
    assert(!Call->getCalledFunction()->getName().starts_with("llvm.xise.") &&
           "an xise intrinsic is missing above");
    return std::nullopt;
  }
}

Type *xise::getMALUType(LLVMContext &Context) {
  return FixedVectorType::get(Type::getInt32Ty(Context), MALUWords);
}

bool xise::callsUserCode(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !Call->getIntrinsicID();
}

void xise::reportError(const Instruction &I, const Twine &Message) {
  I.getContext().diagnose(
      DiagnosticInfoUnsupported(*I.getFunction(), Message, I.getDebugLoc()));
}
