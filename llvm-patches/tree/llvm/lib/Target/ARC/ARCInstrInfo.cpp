//===-- ARCInstrInfo.cpp - ARC instructions -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Answers the target-independent passes' questions on sizes, copies, spills,
// immediates and branches. ARCConditional.cpp has those on predication.
//
//===----------------------------------------------------------------------===//

#include "ARCInstrInfo.h"
#include "ARCEncoding.h"
#include "ARCRegisterInfo.h"
#include "MCTargetDesc/ARCNames.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define GET_INSTRINFO_CTOR_DTOR
#include "ARCGenInstrInfo.inc"

void ARCInstrInfo::addConstant(MachineBasicBlock &MBB,
                               MachineBasicBlock::iterator Before,
                               const DebugLoc &DL, Register To, Register From,
                               int32_t Value, MachineInstr::MIFlag Flag) const {
  auto Emit = [&](unsigned Opcode) {
    return BuildMI(MBB, Before, DL, get(Opcode), To)
        .addReg(From)
        .setMIFlag(Flag);
  };
  if (Value == 0) {
    if (To != From)
      Emit(ARC::MOV).addImm(ARCCC::Always);
    return;
  }

  // The 16-bit forms for the stack pointer reach further than a u6.
  int64_t Size = std::abs(int64_t(Value));
  int64_t Limit = To == From ? 2047 : 63;
  bool HasShortForm = Value > 0 && Value <= 124 && Value % 4 == 0 &&
                      From == ARC::SP && ARC::CompactGPRRegClass.contains(To);
  unsigned Shift = 0;
  while (!HasShortForm && Shift != 3 && Size >> Shift > Limit)
    ++Shift;
  if (Size >> Shift > Limit || Size % (1 << Shift))
    Shift = 0;

  constexpr unsigned Adds[] = {ARC::ADD, ARC::ADD1, ARC::ADD2, ARC::ADD3};
  constexpr unsigned Subs[] = {ARC::SUB, ARC::SUB1, ARC::SUB2, ARC::SUB3};
  Emit(Value > 0 ? Adds[Shift] : Subs[Shift])
      .addImm(Size >> Shift)
      .addImm(ARCCC::Always);
}

unsigned ARCInstrInfo::getInstSizeInBytes(const MachineInstr &MI) const {
  if (MI.isMetaInstruction())
    return 0;
  if (MI.isInlineAsm())
    return getInlineAsmLength(MI.getOperand(0).getSymbolName(),
                              *MI.getMF()->getTarget().getMCAsmInfo());
  return MI.isPseudo() ? MI.getDesc().getSize() : ARC::getEncodedSize(MI);
}

bool ARCInstrInfo::verifyInstruction(const MachineInstr &MI,
                                     StringRef &Error) const {
  if (!MI.isPseudo() && !ARC::getEncodedSize(MI))
    Error = "Operands that no encoding has";
  else if (MI.isBundledWithPred() && ARC::hasLongImmediate(MI))
    Error = "A long immediate in a delay slot";
  else if (MI.getOpcode() == ARC::LP &&
           &MI != &*MI.getParent()->getLastNonDebugInstr())
    Error = "An instruction between lp and its loop";
  else
    return true;
  return false;
}

void ARCInstrInfo::checkInstructions(const xise::NamedPass &After,
                                     const MachineFunction &MF) const {
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.instrs())
      if (StringRef Error; !verifyInstruction(MI, Error))
        After.fail(MI, ("each instruction is valid (" + Error + ")").str());
}

ArrayRef<std::pair<unsigned, const char *>>
ARCInstrInfo::getSerializableDirectMachineOperandTargetFlags() const {
  static constexpr std::pair<unsigned, const char *> Names[] = {
      {ARCII::ThreadOffset, "arc-tpoff"}, {ARCII::Near, "arc-near"}};
  return Names;
}

// An instruction that moved below lp would become a part of the loop.
bool ARCInstrInfo::isSchedulingBoundary(const MachineInstr &MI,
                                        const MachineBasicBlock *MBB,
                                        const MachineFunction &MF) const {
  return MI.getOpcode() == ARC::LP ||
         TargetInstrInfo::isSchedulingBoundary(MI, MBB, MF);
}

//===----------------------------------------------------------------------===//
// Copies and spills
//===----------------------------------------------------------------------===//

/// Whether \p Copy holds status32 as it is before \p Place, but for the flags.
static bool isFreshStatus(MachineBasicBlock &MBB,
                          MachineBasicBlock::iterator Place, MCRegister Copy) {
  for (const MachineInstr &MI : reverse(make_range(MBB.begin(), Place))) {
    if (MI.isCall() || MI.isInlineAsm() || MI.hasUnmodeledSideEffects())
      return false;
    if (MI.definesRegister(Copy, nullptr))
      return MI.getOpcode() == ARC::READ_FLAGS;
  }
  return false;
}

void ARCInstrInfo::copyPhysReg(MachineBasicBlock &MBB,
                               MachineBasicBlock::iterator Before,
                               const DebugLoc &DL, MCRegister To,
                               MCRegister From, bool Kill) const {
  auto Emit = [&](unsigned Opcode) {
    return BuildMI(MBB, Before, DL, get(Opcode));
  };
  MachineOperand Source =
      MachineOperand::CreateReg(From, /*isDef=*/false, /*isImp=*/false, Kill);
  // In kernel mode `flag` also sets the interrupt threshold and other modes, so
  // those come from the present status32.
  if (To == ARC::CC && !isFreshStatus(MBB, Before, From)) {
    constexpr int32_t Flags = 0xF00;
    auto Combine = [&](unsigned Opcode, const MachineOperand &With) {
      Emit(Opcode)
          .addDef(ARC::Scratch)
          .addReg(ARC::Scratch)
          .add(With)
          .addImm(ARCCC::Always);
    };
    Emit(ARC::READ_FLAGS).addDef(ARC::Scratch)->getOperand(1).setIsUndef();
    Combine(ARC::XOR, MachineOperand::CreateReg(From, /*isDef=*/false));
    Combine(ARC::AND, MachineOperand::CreateImm(~Flags));
    Combine(ARC::XOR, Source);
    Source = MachineOperand::CreateReg(ARC::Scratch, /*isDef=*/false);
  }

  if (From == ARC::CC)
    Emit(ARC::READ_FLAGS).addDef(To);
  else if (To == ARC::CC)
    Emit(ARC::WRITE_FLAGS).add(Source);
  else if (To == ARC::MMULN)
    Emit(ARC::MMULN_WRITE)
        .addImm(ARCAsm::findAuxRegister("mmuln")->Number)
        .add(Source);
  else if (To == ARC::MMULWORDS)
    Emit(ARC::MMULWORDS_WRITE)
        .addImm(ARCAsm::findAuxRegister("mmulwords")->Number)
        .add(Source);
  else if (ARC::CRFRegClass.contains(To))
    Emit(ARC::CRF_MV).addDef(To).add(Source);
  else
    Emit(ARC::MOV).addDef(To).add(Source).addImm(ARCCC::Always);
}

static void addStackSlot(const MachineInstrBuilder &MI, int FrameIndex) {
  MachineFunction &MF = *MI->getMF();
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  MI.addFrameIndex(FrameIndex)
      .addImm(0)
      .addMemOperand(MF.getMachineMemOperand(
          MachinePointerInfo::getFixedStack(MF, FrameIndex),
          MI->mayStore() ? MachineMemOperand::MOStore
                         : MachineMemOperand::MOLoad,
          Frame.getObjectSize(FrameIndex), Frame.getObjectAlign(FrameIndex)));
}

void ARCInstrInfo::storeRegToStackSlot(MachineBasicBlock &MBB,
                                       MachineBasicBlock::iterator Before,
                                       Register Reg, bool Kill, int FrameIndex,
                                       const TargetRegisterClass *RC,
                                       const TargetRegisterInfo *,
                                       Register) const {
  unsigned Opcode = RC == &ARC::CRFRegClass ? ARC::CRF_ST : ARC::ST;
  addStackSlot(BuildMI(MBB, Before, DebugLoc(), get(Opcode))
                   .addReg(Reg, getKillRegState(Kill)),
               FrameIndex);
}

void ARCInstrInfo::loadRegFromStackSlot(MachineBasicBlock &MBB,
                                        MachineBasicBlock::iterator Before,
                                        Register Reg, int FrameIndex,
                                        const TargetRegisterClass *RC,
                                        const TargetRegisterInfo *,
                                        Register) const {
  unsigned Opcode = RC == &ARC::CRFRegClass ? ARC::CRF_LD : ARC::LD;
  addStackSlot(BuildMI(MBB, Before, DebugLoc(), get(Opcode), Reg), FrameIndex);
}

static Register getStackSlotAccess(const MachineInstr &MI, int &FrameIndex) {
  if (!MI.getOperand(0).isReg() || !MI.getOperand(1).isFI() ||
      MI.getOperand(2).getImm() != 0)
    return Register();
  FrameIndex = MI.getOperand(1).getIndex();
  return MI.getOperand(0).getReg();
}

Register ARCInstrInfo::isLoadFromStackSlot(const MachineInstr &MI,
                                           int &FrameIndex) const {
  return is_contained({ARC::LD, ARC::CRF_LD}, MI.getOpcode())
             ? getStackSlotAccess(MI, FrameIndex)
             : Register();
}

Register ARCInstrInfo::isStoreToStackSlot(const MachineInstr &MI,
                                          int &FrameIndex) const {
  return is_contained({ARC::ST, ARC::CRF_ST}, MI.getOpcode())
             ? getStackSlotAccess(MI, FrameIndex)
             : Register();
}

//===----------------------------------------------------------------------===//
// Operands
//===----------------------------------------------------------------------===//

bool ARCInstrInfo::isAsCheapAsAMove(const MachineInstr &MI) const {
  return MI.getOpcode() == ARC::MOVI ? !ARC::hasLongImmediate(MI)
                                     : MI.isAsCheapAsAMove();
}

// Within its loop, a constant may become an operand of its only user, or be set
// in the register where it is needed. That is shorter than a register of its
// own.
bool ARCInstrInfo::shouldHoist(const MachineInstr &MI,
                               const MachineLoop *) const {
  const MachineFunction &MF = *MI.getMF();
  if (MI.getOpcode() != ARC::MOVI || !MF.getFunction().hasOptSize())
    return true;
  Register Result = MI.getOperand(0).getReg();
  if (!Result.isVirtual())
    return false;
  // Outside the loop, the phis that start at one long constant can share it.
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  return !MRI.hasOneNonDBGUse(Result) ||
         (MRI.use_instr_nodbg_begin(Result)->isPHI() &&
          ARC::hasLongImmediate(MI));
}

/// Makes \p MO the immediate or global symbol \p Value, plus \p Offset.
static void assign(MachineOperand &MO, const MachineOperand &Value,
                   int64_t Offset) {
  if (Value.isImm())
    MO.ChangeToImmediate(SignExtend64<32>(Value.getImm() + Offset));
  else
    MO.ChangeToGA(Value.getGlobal(), Value.getOffset() + Offset,
                  Value.getTargetFlags());
}

/// Whether operand \p Index may be a long immediate.
static bool takesLongImmediate(const MachineInstr &MI, unsigned Index) {
  switch (ARC::getForm(MI)) {
  case ARCII::Binary:
  case ARCII::Compare:
    return true;
  case ARCII::Move:
    return Index == 2;
  case ARCII::Load:
    // Only an offset in bytes may be long.
    return !ARCII::writesBase(MI.getDesc().TSFlags) &&
           (Index == 1 || !is_contained({ARC::LD_AS, ARC::LDH_AS, ARC::LDHX_AS},
                                        MI.getOpcode()));
  case ARCII::Store:
    // Not a base that the store updates.
    return Index != 2;
  case ARCII::Typed:
    return is_contained({ARCII::OPERAND_B, ARCII::OPERAND_C},
                        MI.getDesc().operands()[Index].OperandType);
  default:
    return false;
  }
}

bool ARCInstrInfo::foldOperand(MachineInstr &Use, unsigned Index,
                               const MachineOperand &Value) const {
  if (ARC::getForm(Use) == ARCII::Fixed || ARC::hasLongImmediate(Use) ||
      (!Value.isImm() && !Value.isGlobal()) || !takesLongImmediate(Use, Index))
    return false;

  // The linker adds a constant to a symbol.
  if (std::optional<int64_t> Addend = ARC::getAddend(Use);
      Addend && Value.isGlobal() && !Value.getTargetFlags() &&
      Use.getNumOperands() == Use.getNumExplicitOperands()) {
    Use.setDesc(get(ARC::MOVI));
    Use.removeOperand(2);
    assign(Use.getOperand(1), Value, *Addend);
    return true;
  }

  bool IsAccess =
      ARC::getForm(Use) == ARCII::Load || ARC::getForm(Use) == ARCII::Store;
  bool IsFirstSource =
      Index == Use.getNumExplicitDefs() &&
      is_contained({ARCII::Binary, ARCII::Compare}, ARC::getForm(Use));
  if (IsFirstSource && Use.isCommutable() && commuteInstruction(Use))
    ++Index;
  else if (IsFirstSource && !Use.getOperand(Index + 1).isReg())
    return false;

  int64_t Offset = 0;
  if (IsAccess && Index == ARC::getBaseIndex(Use) &&
      Use.getOperand(Index + 1).isImm()) {
    if (Value.getTargetFlags())
      return false;
    Offset = Use.getOperand(Index + 1).getImm();
    Use.getOperand(Index + 1).setImm(0);
  }
  assign(Use.getOperand(Index), Value, Offset);
  return true;
}

// Folding a long immediate into its only user costs one cycle, where loading it
// into a register costs two.
bool ARCInstrInfo::foldImmediate(MachineInstr &Use, MachineInstr &Def,
                                 Register Reg, MachineRegisterInfo *MRI) const {
  if (Def.getOpcode() != ARC::MOVI || !MRI->hasOneNonDBGUse(Reg) ||
      !foldOperand(Use, MRI->use_nodbg_begin(Reg).getOperandNo(),
                   Def.getOperand(1)))
    return false;
  MRI->markUsesInDebugValueAsUndef(Reg);
  Def.eraseFromParent();
  return true;
}

bool ARCInstrInfo::findCommutedOpIndices(const MachineInstr &MI,
                                         unsigned &First,
                                         unsigned &Second) const {
  return !isPredicated(MI) &&
         TargetInstrInfo::findCommutedOpIndices(MI, First, Second);
}

MachineInstr *ARCInstrInfo::commuteInstructionImpl(MachineInstr &MI, bool NewMI,
                                                   unsigned First,
                                                   unsigned Second) const {
  MachineInstr *Result =
      TargetInstrInfo::commuteInstructionImpl(MI, NewMI, First, Second);
  if (Result && Result->getOpcode() == ARC::CMOV)
    Result->getOperand(3).setImm(
        ARCCC::getOpposite(Result->getOperand(3).getImm()));
  return Result;
}

//===----------------------------------------------------------------------===//
// Branches
//===----------------------------------------------------------------------===//

bool ARCInstrInfo::analyzeBranch(MachineBasicBlock &MBB,
                                 MachineBasicBlock *&Taken,
                                 MachineBasicBlock *&Otherwise,
                                 SmallVectorImpl<MachineOperand> &Condition,
                                 bool) const {
  constexpr bool Unknown = true;
  Taken = Otherwise = nullptr;
  Condition.clear();
  for (const MachineInstr &MI : MBB.terminators()) {
    if (MI.isDebugInstr())
      continue;
    bool IsFirst = !Taken;
    if (MI.isBundled())
      return Unknown;
    if (MI.getOpcode() == ARC::BCC && IsFirst)
      Condition.push_back(MI.getOperand(1));
    else if (MI.getOpcode() != ARC::B || Otherwise ||
             (!IsFirst && Condition.empty()))
      return Unknown;
    (IsFirst ? Taken : Otherwise) = getBranchDestBlock(MI);
  }
  return !Unknown;
}

unsigned ARCInstrInfo::removeBranch(MachineBasicBlock &MBB, int *Bytes) const {
  unsigned Count = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators()))
    if (MI.getOpcode() == ARC::B || MI.getOpcode() == ARC::BCC) {
      MI.eraseFromParent();
      ++Count;
    }
  if (Bytes)
    *Bytes = 4 * Count;
  return Count;
}

unsigned ARCInstrInfo::insertBranch(MachineBasicBlock &MBB,
                                    MachineBasicBlock *Taken,
                                    MachineBasicBlock *Otherwise,
                                    ArrayRef<MachineOperand> Condition,
                                    const DebugLoc &DL, int *Bytes) const {
  if (Condition.empty())
    BuildMI(&MBB, DL, get(ARC::B)).addMBB(Taken);
  else
    BuildMI(&MBB, DL, get(ARC::BCC)).addMBB(Taken).add(Condition.front());
  if (Otherwise)
    BuildMI(&MBB, DL, get(ARC::B)).addMBB(Otherwise);
  unsigned Count = Otherwise ? 2 : 1;
  if (Bytes)
    *Bytes = 4 * Count;
  return Count;
}

bool ARCInstrInfo::reverseBranchCondition(
    SmallVectorImpl<MachineOperand> &Condition) const {
  Condition.front().setImm(ARCCC::getOpposite(Condition.front().getImm()));
  return false;
}

bool ARCInstrInfo::isBranchOffsetInRange(unsigned Opcode,
                                         int64_t Offset) const {
  // ARCLoops.cpp has made sure of this one.
  if (Opcode == ARC::LOOP_END)
    return true;
  // This allows only half the true range, as each branch may yet get a copy of
  // an instruction in its delay slot.
  unsigned Bits = Opcode == ARC::B ? 24 : Opcode == ARC::BCC ? 20 : 12;
  return isIntN(Bits, Offset) && isIntN(Bits, Offset + 2);
}
