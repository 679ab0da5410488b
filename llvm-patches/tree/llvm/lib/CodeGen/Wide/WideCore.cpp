//===-- WideCore.cpp - What a core offers ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The costs follow the cycle model of docs/isa.md, without its stalls. They
// only choose between methods that all give the same result.
//
//===----------------------------------------------------------------------===//

#include "WideCore.h"
#include "../XiseIR.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/XiseSignedDigits.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

Core::Core(const Function &F, const TargetMachine &TM) {
  const TargetSubtargetInfo &STI = *TM.getSubtargetImpl(F);
  bool IsARC = !TM.getTargetTriple().isRISCV();
  WordBits = F.getDataLayout().getPointerSizeInBits();
  HasMultiplier = IsARC || hasExtension(STI, "zmmul");
  HasCarryFlag = IsARC;
  HasFewRegisters = hasExtension(STI, "e");
  HasCRF = hasExtension(STI, "xcrf");
  HasMWord = hasExtension(STI, "xmword");
  HasMMul = hasExtension(STI, "xmmul");
  IsForSize = F.hasOptSize() || F.hasOptNone();
  bool HasTwoStages = STI.getTuneCPU() == "xise-e2" ||
                      (HasFewRegisters && STI.getTuneCPU() != "xise-i5");
  SlowCycles = HasTwoStages ? 2 : 1;
  StackAlignment = STI.getFrameLowering()->getStackAlign();
}

/// What it takes to make the constants among the operands of \p I.
static unsigned estimateConstants(const Instruction &I, const Core &C) {
  unsigned Cycles = 0;
  for (const Value *Operand : I.operand_values())
    if (const auto *Word = dyn_cast<ConstantInt>(Operand))
      Cycles += Word->getValue().isSignedIntN(12) ? 0 : 2 - C.HasCarryFlag;
    else if (isa<ConstantDataVector, ConstantVector>(Operand))
      Cycles += 2;
  return Cycles;
}

static unsigned estimateIntrinsic(const IntrinsicInst &Call, const Core &C) {
  using namespace PatternMatch;
  switch (Call.getIntrinsicID()) {
  case Intrinsic::xise_crf_mul:
    return 15;
  case Intrinsic::xise_crf_get_carry:
    return C.HasCarryFlag ? 4 : 1;
  case Intrinsic::xise_mword:
    return 2;
  case Intrinsic::xise_mmul:
    return getMMulCycles(
        32 * cast<ConstantInt>(Call.getArgOperand(4))->getZExtValue(),
        C.WordBits);
  case Intrinsic::uadd_with_overflow:
  case Intrinsic::usub_with_overflow:
    // The second half of an adc or sbc is free.
    return !(
        Call.getArgOperand(0)->hasOneUse() &&
        isa<ZExtInst>(Call.getArgOperand(1)) &&
        match(Call.getArgOperand(0),
              m_ExtractValue<0>(m_Specific(
                  cast<Instruction>(Call.getArgOperand(1))->getPrevNode()))));
  default:
    return 1;
  }
}

unsigned Core::estimateCycles(const Instruction &I) const {
  if (isa<CastInst, GetElementPtrInst, ExtractValueInst, AllocaInst>(I))
    return 0;
  if (isa<LoadInst, StoreInst>(I))
    return SlowCycles;
  if (I.getOpcode() == Instruction::Mul) {
    const auto *Factor = dyn_cast<ConstantInt>(I.getOperand(1));
    if (HasMultiplier || !Factor)
      return SlowCycles;
    return getSignedDigits(Factor->getValue()).size() *
           (I.getType()->isIntegerTy(WordBits) ? 2 : 6);
  }
  // The halves of a product are registers already, and so is a flag.
  if (I.getType()->isIntegerTy(2 * WordBits) ||
      (HasCarryFlag && I.getType()->isIntegerTy(1) && isa<BinaryOperator>(I)))
    return 0;
  unsigned Cycles = 1;
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    Cycles = estimateIntrinsic(*Call, *this);
  else if (const auto *Call = dyn_cast<CallInst>(&I))
    return Call->arg_size() + 6;
  else if (isa<SelectInst>(I) && !HasCarryFlag)
    Cycles = any_of(I.operand_values(), IsaPred<ConstantInt>) ? 2 : 3;
  return Cycles + estimateConstants(I, *this);
}
