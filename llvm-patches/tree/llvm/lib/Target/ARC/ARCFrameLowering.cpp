//===-- ARCFrameLowering.cpp - ARC stack frames ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Emits prologues and epilogues, and gives each stack object its base register
// and offset. ARCFrameLowering.h draws the frame.
//
//===----------------------------------------------------------------------===//

#include "ARCFrameLowering.h"
#include "ARCEncoding.h"
#include "ARCHandlers.h"
#include "ARCMachineFunctionInfo.h"
#include "ARCSubtarget.h"
#include "MCTargetDesc/ARCNames.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

/// Emits the instructions of a prologue or an epilogue at one place.
class FrameBuilder {
public:
  FrameBuilder(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
               DebugLoc DL, MachineInstr::MIFlag Flag)
      : MBB(MBB), MF(*MBB.getParent()), Before(Before), DL(std::move(DL)),
        Flag(Flag), TII(*MF.getSubtarget<ARCSubtarget>().getInstrInfo()) {}

  MachineInstrBuilder emit(unsigned Opcode) {
    return BuildMI(MBB, Before, DL, TII.get(Opcode)).setMIFlag(Flag);
  }
  void add(Register To, Register From, int64_t Value) {
    TII.addConstant(MBB, Before, DL, To, From, Value, Flag);
  }
  void push(ArrayRef<CalleeSavedInfo> Saved);
  void pop(ArrayRef<CalleeSavedInfo> Saved);

private:
  void pushWord(const CalleeSavedInfo &Saved);
  void popWord(const CalleeSavedInfo &Saved);
  MachineMemOperand *access(const CalleeSavedInfo &Saved,
                            MachineMemOperand::Flags Kind) {
    return MF.getMachineMemOperand(
        MachinePointerInfo::getFixedStack(MF, Saved.getFrameIdx()), Kind,
        MF.getFrameInfo().getObjectSize(Saved.getFrameIdx()), Align(4));
  }

  MachineBasicBlock &MBB;
  MachineFunction &MF;
  MachineBasicBlock::iterator Before;
  DebugLoc DL;
  MachineInstr::MIFlag Flag;
  const ARCInstrInfo &TII;
};

} // namespace

static bool hasShortPush(Register Reg) {
  return Reg == ARC::BLINK || ARC::CompactGPRRegClass.contains(Reg);
}

static bool isInCRF(const CalleeSavedInfo &Saved) {
  return ARC::CRFRegClass.contains(Saved.getReg());
}

static int64_t getSavedSize(const CalleeSavedInfo &Saved) {
  return isInCRF(Saved) ? ARC::CRFSize : 4;
}

/// Null for a core register.
static const ARCAsm::AuxRegister *findAuxiliary(const MachineFunction &MF,
                                                MCRegister Reg) {
  if (ARC::GPRRegClass.contains(Reg))
    return nullptr;
  return ARCAsm::findAuxRegister(
      StringRef(MF.getSubtarget().getRegisterInfo()->getName(Reg)).lower());
}

void FrameBuilder::pushWord(const CalleeSavedInfo &Saved) {
  Register Reg = Saved.getReg();
  if (const ARCAsm::AuxRegister *Auxiliary = findAuxiliary(MF, Reg)) {
    Reg = ARC::getHandlerScratch();
    emit(ARC::BUILTIN_LR).addDef(Reg).addImm(Auxiliary->getAddress());
  }
  (hasShortPush(Reg) ? emit(ARC::PUSH).addReg(Reg)
                     : emit(ARC::ST_PRE)
                           .addDef(ARC::SP)
                           .addReg(Reg)
                           .addReg(ARC::SP)
                           .addImm(-4))
      .addMemOperand(access(Saved, MachineMemOperand::MOStore));
}

void FrameBuilder::popWord(const CalleeSavedInfo &Saved) {
  const ARCAsm::AuxRegister *Auxiliary = findAuxiliary(MF, Saved.getReg());
  // No load can write lp_count.
  Register Reg = Auxiliary || Saved.getReg() == ARC::LP_COUNT
                     ? Register(ARC::getHandlerScratch())
                     : Saved.getReg();
  (hasShortPush(Reg) ? emit(ARC::POP).addDef(Reg)
                     : emit(ARC::LD_POST)
                           .addDef(Reg)
                           .addDef(ARC::SP)
                           .addReg(ARC::SP)
                           .addImm(4))
      .addMemOperand(access(Saved, MachineMemOperand::MOLoad));
  if (Auxiliary)
    emit(ARC::BUILTIN_SR)
        .addReg(Reg)
        .addImm(Auxiliary->getAddress())
        .addDef(Saved.getReg(), RegState::Implicit);
  else if (Reg != Saved.getReg())
    add(Saved.getReg(), Reg, 0);
}

/// As many registers of the CRF as the offsets reach at once.
constexpr size_t CRFGroup = 4;

// The CRF comes last in the list.
void FrameBuilder::push(ArrayRef<CalleeSavedInfo> Saved) {
  for (; !Saved.empty() && !isInCRF(Saved.front()); Saved = Saved.drop_front())
    pushWord(Saved.front());
  while (!Saved.empty()) {
    ArrayRef<CalleeSavedInfo> Group = Saved.take_front(CRFGroup);
    Saved = Saved.drop_front(Group.size());
    int64_t Offset = ARC::CRFSize * Group.size();
    add(ARC::SP, ARC::SP, -Offset);
    for (const CalleeSavedInfo &Info : Group)
      emit(ARC::CRF_ST)
          .addReg(Info.getReg())
          .addReg(ARC::SP)
          .addImm(Offset -= ARC::CRFSize)
          .addMemOperand(access(Info, MachineMemOperand::MOStore));
  }
}

void FrameBuilder::pop(ArrayRef<CalleeSavedInfo> Saved) {
  while (!Saved.empty() && isInCRF(Saved.back())) {
    int64_t Offset = 0;
    for (; Offset != ARC::CRFSize * CRFGroup && !Saved.empty() &&
           isInCRF(Saved.back());
         Saved = Saved.drop_back(), Offset += ARC::CRFSize)
      emit(ARC::CRF_LD)
          .addDef(Saved.back().getReg())
          .addReg(ARC::SP)
          .addImm(Offset)
          .addMemOperand(access(Saved.back(), MachineMemOperand::MOLoad));
    add(ARC::SP, ARC::SP, Offset);
  }
  for (const CalleeSavedInfo &Info : reverse(Saved))
    popWord(Info);
}

static bool isRealigned(const MachineFunction &MF) {
  return MF.getSubtarget().getRegisterInfo()->hasStackRealignment(MF);
}

static int64_t getHomedSize(const MachineFunction &MF) {
  return MF.getInfo<ARCFunctionInfo>()->HomedArgumentSize;
}

/// The bytes above where the frame pointer points.
static int64_t getUpperSize(const MachineFunction &MF) {
  int64_t Size = getHomedSize(MF);
  for (const CalleeSavedInfo &Info : MF.getFrameInfo().getCalleeSavedInfo())
    Size += getSavedSize(Info);
  return Size;
}

static int64_t getLowerSize(const MachineFunction &MF) {
  return MF.getFrameInfo().getStackSize() - getUpperSize(MF);
}

bool ARCFrameLowering::hasFP(const MachineFunction &MF) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  return MF.getTarget().Options.DisableFramePointerElim(MF) ||
         Frame.hasVarSizedObjects() || Frame.isFrameAddressTaken() ||
         isRealigned(MF);
}

bool ARCFrameLowering::hasBasePointer(const MachineFunction &MF) const {
  return MF.getFrameInfo().hasVarSizedObjects() && isRealigned(MF);
}

bool ARCFrameLowering::hasReservedCallFrame(const MachineFunction &MF) const {
  return !MF.getFrameInfo().hasVarSizedObjects();
}

bool ARCFrameLowering::enableShrinkWrapping(const MachineFunction &MF) const {
  return !MF.getFunction().hasOptSize() && !MF.getFunction().hasOptNone() &&
         !ARC::isHandler(MF);
}

bool ARCFrameLowering::usesEnter(const MachineFunction &MF) const {
  return MF.getFunction().hasOptSize() && !ARC::isHandler(MF);
}

/// Whether the list of enter_s has fp, if only as an ordinary register. enter_s
/// then copies sp to it, and leave_s copies it back.
static bool listsFP(ArrayRef<CalleeSavedInfo> Saved) {
  return !Saved.empty() && Saved.front().getReg() == ARC::FP;
}

void ARCFrameLowering::determineCalleeSaves(MachineFunction &MF,
                                            BitVector &Saved,
                                            RegScavenger *RS) const {
  TargetFrameLowering::determineCalleeSaves(MF, Saved, RS);
  if (MF.getFunction().hasFnAttribute(Attribute::Naked))
    return;
  if (ARC::isHandler(MF))
    ARC::completeHandlerSaves(MF, Saved);
  if (hasFP(MF))
    Saved.set(ARC::FP);
  if (hasBasePointer(MF))
    Saved.set(ARC::BasePointer);
  if (usesEnter(MF))
    for (unsigned Reg = ARC::R25; Reg != ARC::R13; --Reg)
      if (Saved[Reg])
        Saved.set(Reg - 1);
}

bool ARCFrameLowering::assignCalleeSavedSpillSlots(
    MachineFunction &MF, const TargetRegisterInfo *,
    std::vector<CalleeSavedInfo> &Saved) const {
  int64_t Offset = -getHomedSize(MF);
  for (CalleeSavedInfo &Info : Saved)
    Info.setFrameIdx(MF.getFrameInfo().CreateFixedSpillStackObject(
        getSavedSize(Info), Offset -= getSavedSize(Info)));
  return true;
}

// Only small offsets fit an instruction. So the objects with the most accesses
// for their size go last, which is nearest to the stack pointer.
void ARCFrameLowering::orderFrameObjects(const MachineFunction &MF,
                                         SmallVectorImpl<int> &Objects) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  if (Frame.hasVarSizedObjects())
    return;
  DenseMap<int, uint64_t> Accesses;
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB)
      for (const MachineOperand &MO : MI.operands())
        if (MO.isFI() && !MI.isDebugInstr())
          ++Accesses[MO.getIndex()];
  auto GetDensity = [&](int Object) {
    return double(Accesses.lookup(Object)) /
           std::max<int64_t>(Frame.getObjectSize(Object), 4);
  };
  stable_sort(Objects,
              [&](int A, int B) { return GetDensity(A) < GetDensity(B); });
}

void ARCFrameLowering::emitPrologue(MachineFunction &MF,
                                    MachineBasicBlock &MBB) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  ArrayRef<CalleeSavedInfo> Saved = Frame.getCalleeSavedInfo();
  FrameBuilder B(MBB, MBB.begin(), DebugLoc(), MachineInstr::FrameSetup);

  B.add(ARC::SP, ARC::SP, -getHomedSize(MF));
  if (usesEnter(MF) && !Saved.empty()) {
    MachineInstrBuilder Enter = B.emit(ARC::ENTER);
    for (const CalleeSavedInfo &Info : Saved)
      Enter.addReg(Info.getReg());
    if (listsFP(Saved))
      Enter.addDef(ARC::FP, RegState::Implicit);
  } else {
    B.push(Saved);
    if (hasFP(MF))
      B.add(ARC::FP, ARC::SP, 0);
  }
  B.add(ARC::SP, ARC::SP, -getLowerSize(MF));

  if (isRealigned(MF) && Frame.getMaxAlign() > getStackAlign())
    B.emit(ARC::BMSKN)
        .addDef(ARC::SP)
        .addReg(ARC::SP)
        .addImm(Log2(Frame.getMaxAlign()) - 1)
        .addImm(ARCCC::Always);
  if (hasBasePointer(MF))
    B.add(ARC::BasePointer, ARC::SP, 0);
}

void ARCFrameLowering::emitEpilogue(MachineFunction &MF,
                                    MachineBasicBlock &MBB) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  ArrayRef<CalleeSavedInfo> Saved = Frame.getCalleeSavedInfo();
  MachineBasicBlock::iterator End = MBB.getFirstTerminator();
  FrameBuilder B(MBB, End, MBB.findDebugLoc(End), MachineInstr::FrameDestroy);
  bool Leaves = usesEnter(MF) && !Saved.empty();

  // leave_s restores the stack pointer from the frame pointer by itself.
  if (!hasFP(MF))
    B.add(Leaves && listsFP(Saved) ? ARC::FP : ARC::SP, ARC::SP,
          getLowerSize(MF));
  else if (!Leaves &&
           (getLowerSize(MF) || Frame.hasVarSizedObjects() || isRealigned(MF)))
    B.add(ARC::SP, ARC::FP, 0);

  if (Leaves) {
    bool Returns =
        End != MBB.end() && End->getOpcode() == ARC::RET && !getHomedSize(MF);
    MachineInstrBuilder Leave = B.emit(Returns ? ARC::LEAVE_RET : ARC::LEAVE);
    for (const CalleeSavedInfo &Info : Saved)
      Leave.addDef(Info.getReg());
    if (listsFP(Saved))
      Leave.addUse(ARC::FP, RegState::Implicit);
    if (Returns) {
      Leave.copyImplicitOps(*End);
      End->eraseFromParent();
      return;
    }
  } else {
    B.pop(Saved);
  }
  B.add(ARC::SP, ARC::SP, getHomedSize(MF));
}

MachineBasicBlock::iterator ARCFrameLowering::eliminateCallFramePseudoInstr(
    MachineFunction &MF, MachineBasicBlock &MBB,
    MachineBasicBlock::iterator MI) const {
  if (!hasReservedCallFrame(MF)) {
    int64_t Size = MI->getOperand(0).getImm();
    FrameBuilder(MBB, MI, MI->getDebugLoc(), MachineInstr::NoFlags)
        .add(ARC::SP, ARC::SP,
             MI->getOpcode() == ARC::ADJCALLSTACKDOWN ? -Size : Size);
  }
  return MBB.erase(MI);
}

// The stack pointer itself would be wrong within the prologue and the epilogue.
TargetFrameLowering::DwarfFrameBase
ARCFrameLowering::getDwarfFrameBase(const MachineFunction &MF) const {
  DwarfFrameBase Base{DwarfFrameBase::CFA, {}};
  Base.Location.Offset =
      -(hasFP(MF) ? getUpperSize(MF) : getUpperSize(MF) + getLowerSize(MF));
  return Base;
}

StackOffset ARCFrameLowering::getFrameIndexReference(const MachineFunction &MF,
                                                     int FrameIndex,
                                                     Register &Base) const {
  const MachineFrameInfo &Frame = MF.getFrameInfo();
  int64_t Offset = Frame.getObjectOffset(FrameIndex);
  if (isRealigned(MF) ? Frame.isFixedObjectIndex(FrameIndex)
                      : Frame.hasVarSizedObjects()) {
    Base = ARC::FP;
    return StackOffset::getFixed(Offset + getUpperSize(MF));
  }
  Base = hasBasePointer(MF) ? ARC::BasePointer : MCPhysReg(ARC::SP);
  return StackOffset::getFixed(Offset + Frame.getStackSize());
}
