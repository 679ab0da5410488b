//===-- ARCEncoding.cpp - Instructions as statements ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads the operands as an instruction's Spelling says, and tries the 16-bit
// encodings.
//
//===----------------------------------------------------------------------===//

#include "ARCEncoding.h"
#include "ARCRegisterInfo.h"
#include "MCTargetDesc/ARCNames.h"
#include "llvm/CodeGen/MachineBasicBlock.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/CodeGen/SelectionDAGNodes.h"
#include "llvm/TargetParser/XiseARCBoard.h"

using namespace llvm;

ARCII::Form ARC::getForm(const MachineInstr &MI) {
  return ARCII::getForm(MI.getDesc().TSFlags);
}

bool ARC::isUncached(const MemSDNode &Access) {
  return Access.getAddressSpace() == UncachedAddressSpace;
}

bool ARC::areFlagsLiveOut(const MachineBasicBlock &MBB) {
  return any_of(MBB.successors(), [](const MachineBasicBlock *Next) {
    return Next->isLiveIn(CC);
  });
}

unsigned ARC::getCondition(const MachineInstr &MI) {
  int Index = MI.getOpcode() == ARC::BCC    ? 1
              : MI.getOpcode() == ARC::CMOV ? 3
                                            : MI.findFirstPredOperandIdx();
  return Index == -1 ? ARCCC::Always : MI.getOperand(Index).getImm();
}

static bool isUnscaledOffset(int64_t Offset) {
  return getField(ARCAsm::Signed9).holds(Offset);
}

/// Whether the offset must be written divided by the size, with ".as".
static bool isScaledOffset(int64_t Offset, unsigned Size) {
  return !isUnscaledOffset(Offset) && Offset % Size == 0 &&
         isUnscaledOffset(Offset / Size);
}

bool ARC::isShortOffset(int64_t Offset, unsigned Size) {
  if (Size == CRFSize)
    return getField(ARCAsm::Unsigned6).holds(Offset);
  return isUnscaledOffset(Offset) || isScaledOffset(Offset, Size);
}

bool ARC::canEncodeOffset(const MachineInstr &MI, int64_t Offset) {
  uint64_t Flags = MI.getDesc().TSFlags;
  if (ARCII::getForm(Flags) == ARCII::Typed)
    return isShortOffset(Offset, CRFSize);
  return ARCII::getForm(Flags) == ARCII::Load ||
         isShortOffset(Offset, ARCII::getAccessSize(Flags));
}

unsigned ARC::getBaseIndex(const MachineInstr &MI) {
  return ARCII::writesBase(MI.getDesc().TSFlags) ? 2 : 1;
}

unsigned ARC::getUpdatingOpcode(unsigned Opcode, bool IsAfter) {
  constexpr unsigned Forms[][3] = {
      {LD, LD_PRE, LD_POST},       {LDH, LDH_PRE, LDH_POST},
      {LDHX, LDHX_PRE, LDHX_POST}, {LDB, LDB_PRE, LDB_POST},
      {LDBX, LDBX_PRE, LDBX_POST}, {ST, ST_PRE, ST_POST},
      {STH, STH_PRE, STH_POST},    {STB, STB_PRE, STB_POST}};
  for (const auto &[Plain, Before, After] : Forms)
    if (Plain == Opcode)
      return IsAfter ? After : Before;
  return 0;
}

std::optional<int64_t> ARC::getAddend(const MachineInstr &MI) {
  constexpr std::pair<unsigned, int> Scales[] = {
      {ADD, 1},  {ADD1, 2},  {ADD2, 4},  {ADD3, 8},
      {SUB, -1}, {SUB1, -2}, {SUB2, -4}, {SUB3, -8}};
  for (auto [Opcode, Scale] : Scales)
    if (MI.getOpcode() == Opcode && getCondition(MI) == ARCCC::Always &&
        MI.getOperand(1).isReg() && MI.getOperand(2).isImm())
      return Scale * MI.getOperand(2).getImm();
  return std::nullopt;
}

std::optional<int64_t> ARC::getStep(const MachineInstr &MI) {
  std::optional<int64_t> Addend = getAddend(MI);
  return Addend && MI.getOperand(1).getReg() == MI.getOperand(0).getReg()
             ? Addend
             : std::nullopt;
}

bool ARC::hasDelaySlot(const MachineInstr &MI) {
  return MI.isBundledWithSucc();
}

unsigned ARC::countListedRegisters(const MachineInstr &MI) {
  return MI.getNumExplicitOperands();
}

//===----------------------------------------------------------------------===//
// Statements
//===----------------------------------------------------------------------===//

namespace llvm::ARCAsm {

using SymbolLowering = function_ref<const MCExpr *(const MachineOperand &)>;

static Argument getArgument(const MachineInstr &MI, Spelling::Source From,
                            SymbolLowering LowerSymbol) {
  if (From.Kind != Spelling::Source::Operand)
    return From.Kind == Spelling::Source::Number ? Argument::number(From.Value)
                                                 : Argument::core(From.Value);
  const MachineOperand &MO = MI.getOperand(From.Value);
  if (MO.isImm())
    return Argument::number(MO.getImm());
  if (MO.isReg())
    return Argument::core(MO.getReg().isVirtual()
                              ? MO.getReg().id()
                              : getRegisterNumber(MO.getReg()));
  // A frame index will be a register, but not yet known which.
  if (MO.isFI())
    return Argument::core(INT32_MAX);
  return Argument::symbol(
      LowerSymbol ? LowerSymbol(MO) : nullptr,
      MO.getTargetFlags() == ARCII::ThreadOffset ? TPOff : NoModifier);
}

/// The operand of enter_s or leave_s.
static Argument getRegisterList(const MachineInstr &MI) {
  unsigned List = MI.isReturn() ? ListedPCL : 0;
  for (const MachineOperand &MO : MI.explicit_operands())
    List += MO.getReg() == ARC::FP      ? ListedFP
            : MO.getReg() == ARC::BLINK ? ListedBlink
                                        : 1;
  return Argument::number(List);
}

static void fitOffset(const MachineInstr &MI, Statement &S) {
  Argument &Offset = S.Operands[2];
  if (!Offset.isNumber() || S.Suffixes & AddressMode)
    return;
  unsigned Size = ARCII::getAccessSize(MI.getDesc().TSFlags);
  if (isScaledOffset(Offset.Value, Size)) {
    Offset.Value /= Size;
    S.Suffixes |= Scaled;
  } else if (MI.mayStore() && MI.getOperand(1).isFI()) {
    // Laying out the frame will make it fit.
    Offset.Value = 0;
  }
}

/// \p MI in 32 bits.
static Statement getLongStatement(const MachineInstr &MI,
                                  SymbolLowering LowerSymbol = nullptr) {
  const Spelling &How = getSpelling(MI.getOpcode());
  Statement S;
  S.Op = &getOperation(MI.getOpcode() != ARC::BBIT ? How.WrittenAs
                       : MI.getOperand(1).getImm() ? ARC::BBIT1
                                                   : ARC::BBIT0);
  S.Suffixes = How.Suffixes | (MI.isBundledWithSucc() ? Delayed : 0);
  if (unsigned Code = getArgument(MI, How.Condition, nullptr).Value)
    S.Suffixes |= Conditional | Code;
  if (ARCII::canSetZero(MI.getDesc().TSFlags) &&
      MI.definesRegister(ARC::CC, nullptr))
    S.Suffixes |= SetsFlags;

  for (unsigned I = 0; I != S.Op->Count; ++I) {
    unsigned Role = S.Op->Roles[I];
    Argument &A = S.Operands[I];
    A = Role & RegisterList ? getRegisterList(MI)
                            : getArgument(MI, How.Operands[I], LowerSymbol);
    if (Role & Auxiliary && A.isNumber())
      A.Value = SignExtend64<12>(A.Value);
  }
  if (is_contained({ARCII::Load, ARCII::Store}, ARC::getForm(MI)))
    fitOffset(MI, S);
  return S;
}

static Statement asShort(Statement S) {
  S.Suffixes |= Short;
  return S;
}

/// Makes \p S short if that saves bytes, and returns its size. Only
/// arc-branch-finalize knows whether a label is near enough.
static unsigned shorten(const MachineInstr &MI, Statement &S) {
  unsigned Size = S.choose().Size;
  if (S.Op->isJump() && S.Op->Roles[S.Op->Count - 1] & Label &&
      MI.getOperand(0).getTargetFlags() != ARCII::Near)
    return Size;
  Choice C = asShort(S).choose();
  if (!C || (Size && Size < C.Size))
    return Size;
  S.Suffixes |= Short;
  return C.Size;
}

} // namespace llvm::ARCAsm

ARCAsm::Statement ARC::getStatement(const MachineInstr &MI,
                                    ARCAsm::SymbolLowering LowerSymbol) {
  ARCAsm::Statement S = ARCAsm::getLongStatement(MI, LowerSymbol);
  shorten(MI, S);
  return S;
}

unsigned ARC::getEncodedSize(const MachineInstr &MI) {
  ARCAsm::Statement S = ARCAsm::getLongStatement(MI);
  return shorten(MI, S);
}

bool ARC::hasLongImmediate(const MachineInstr &MI) {
  if (getForm(MI) == ARCII::Fixed)
    return false;
  ARCAsm::Statement S = ARCAsm::getLongStatement(MI);
  return S.choose().Size != 4 && shorten(MI, S) != 2;
}

bool ARC::isShort(const MachineInstr &MI) {
  return getStatement(MI, nullptr).Suffixes & ARCAsm::Short;
}

const ARCAsm::Field *ARC::getShortReach(const MachineInstr &Branch) {
  if (!is_contained({B, BCC, BRCC}, Branch.getOpcode()))
    return nullptr;
  ARCAsm::Statement S = asShort(ARCAsm::getLongStatement(Branch));
  ARCAsm::Choice C = S.choose();
  return C ? &getField(C.Chosen->Fields[S.Op->Count - 1]) : nullptr;
}
