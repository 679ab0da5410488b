//===-- ARCPeephole.cpp - Forms that depend on registers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some forms of instructions exist only for certain combinations of registers,
// so arc-peephole chooses them after allocation:
//
//   mac 0, r1, r2; mov r0, r58        =>    mac r0, r1, r2
//   ld r0, [r1]; add r1, r1, 4        =>    ld.ab r0, [r1, 4]
//   mov r1, 0x7fffc; and r0, r0, r1   =>    and r0, r0, 0x7fffc
//   xor r0, r1, r0                    =>    xor_s r0, r0, r1
//
// It also splits an xbfu with a long immediate into a shift and a mask.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCAccumulate.h"
#include "ARCEncoding.h"
#include "ARCSubtarget.h"
#include "Streams/ARCWindows.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

namespace {

/// How far apart two instructions may be that become one.
constexpr unsigned Reach = 32;

struct ARCPeephole : MachineFunctionPass {
  ARCPeephole() : MachineFunctionPass(ARC::PeepholePass.ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  MachineInstr *findCopy(MachineInstr &MI, MCRegister From) const;
  void foldCopies(MachineInstr &MI) const;
  bool foldIntoAccess(MachineInstr &Add) const;
  void foldConstant(MachineInstr &Move) const;
  void splitBitField(MachineInstr &MI) const;
  void commuteIfShorter(MachineInstr &MI) const;

  const ARCInstrInfo *TII = nullptr;
  const TargetRegisterInfo *TRI = nullptr;
};

} // namespace

const xise::NamedPass ARC::PeepholePass{"arc-peephole", "ARC peepholes",
                                        callDefaultCtor<ARCPeephole>};

/// Whether control may leave the block at \p MI, to a handler or by "asm goto".
static bool mayLeave(const MachineInstr &MI) {
  return MI.isCall() || MI.getOpcode() == ARC::INLINEASM_BR;
}

/// Drops the debug values of \p Reg from \p First to \p Last, as the register
/// now changes before them.
static void forgetDebugValues(MachineInstr &First, MachineInstr &Last,
                              Register Reg) {
  for (MachineInstr &MI : make_range(First.getIterator(), Last.getIterator()))
    if (MI.isDebugValue() && MI.hasDebugOperandForReg(Reg))
      MI.setDebugValueUndef();
}

//===----------------------------------------------------------------------===//
// mac 0, b, c; mov a, r58  ->  mac a, b, c
//===----------------------------------------------------------------------===//

/// A later move from \p From, whose destination \p MI could write directly.
MachineInstr *ARCPeephole::findCopy(MachineInstr &MI, MCRegister From) const {
  LiveRegUnits Changed(*TRI), Read(*TRI);
  unsigned Distance = 0;
  for (MachineInstr &Next : instructionsWithoutDebug(
           std::next(MI.getIterator()), MI.getParent()->instr_end())) {
    if (Next.getOpcode() == ARC::MOV && Next.getNumOperands() == 3 &&
        Next.getOperand(1).getReg() == From) {
      Register To = Next.getOperand(0).getReg();
      return Changed.available(To) && Read.available(To) &&
                     !MI.definesRegister(To, TRI) &&
                     !MI.getMF()->getRegInfo().isReserved(To)
                 ? &Next
                 : nullptr;
    }
    LiveRegUnits::accumulateUsedDefed(Next, Changed, Read, TRI);
    if (!Changed.available(From) || mayLeave(Next) || ++Distance == Reach)
      break;
  }
  return nullptr;
}

void ARCPeephole::foldCopies(MachineInstr &MI) const {
  auto Target = [](MachineInstr *Move) { return Move->getOperand(0).getReg(); };
  SmallVector<MachineInstr *, 2> Moves{findCopy(MI, ARC::R58)};
  if (ARC::getPlainOpcode(MI) != ARC::MAC)
    Moves.push_back(findCopy(MI, ARC::R59));
  if (is_contained(Moves, nullptr))
    return;
  if (unsigned Low = TRI->getEncodingValue(Target(Moves.front()));
      Moves.size() == 2 &&
      (Low % 2 || TRI->getEncodingValue(Target(Moves.back())) != Low + 1))
    return;

  MachineInstr &New = *ARC::addDestination(MI, Target(Moves.front()));
  if (Moves.size() == 2)
    MachineInstrBuilder(*New.getMF(), New)
        .addDef(Target(Moves.back()), RegState::Implicit);
  ARC::PeepholePass.trace(New, "folds a copy of the accumulator");
  for (MachineInstr *Move : Moves) {
    forgetDebugValues(New, *Move, Target(Move));
    Move->eraseFromParent();
  }
}

//===----------------------------------------------------------------------===//
// ld a, [b]; ld c, [b, 4]; add b, b, 8  ->  ld.ab a, [b, 8]; ld c, [b, -4]
//===----------------------------------------------------------------------===//

/// The offset of \p MI, if it is an access that needs \p Base only as its base.
static MachineOperand *getOffsetFrom(MachineInstr &MI, Register Base) {
  auto IsBase = [&](unsigned I) {
    return MI.getOperand(I).isReg() && MI.getOperand(I).getReg() == Base;
  };
  return ARC::getUpdatingOpcode(MI.getOpcode(), false) && !IsBase(0) &&
                 IsBase(1) && MI.getOperand(2).isImm()
             ? &MI.getOperand(2)
             : nullptr;
}

/// Makes an earlier access do the addition \p Add, which it then removes.
bool ARCPeephole::foldIntoAccess(MachineInstr &Add) const {
  std::optional<int64_t> Step = ARC::getStep(Add);
  if (!Step || !isInt<9>(*Step))
    return false;
  Register Base = Add.getOperand(0).getReg();
  if (Add.getMF()->getRegInfo().isReserved(Base))
    return false;

  SmallVector<MachineOperand *> Later;
  unsigned Distance = 0;
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(Add.getReverseIterator()),
                                Add.getParent()->instr_rend())) {
    if (mayLeave(MI) || ++Distance == Reach)
      break;
    if (!MI.readsRegister(Base, TRI) && !MI.modifiesRegister(Base, TRI))
      continue;
    MachineOperand *Offset = getOffsetFrom(MI, Base);
    if (!Offset)
      break;
    if (Offset->getImm() != 0 && Offset->getImm() != *Step) {
      // A negative offset has no 16-bit form.
      if (Add.getMF()->getFunction().hasOptSize() ||
          !isInt<9>(Offset->getImm() - *Step))
        break;
      Later.push_back(Offset);
      continue;
    }

    MachineInstrBuilder New =
        BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
                TII->get(ARC::getUpdatingOpcode(MI.getOpcode(),
                                                Offset->getImm() == 0)));
    if (MI.mayStore())
      New.addDef(Base).add(MI.getOperand(0));
    else
      New.add(MI.getOperand(0)).addDef(Base);
    New.addReg(Base).addImm(*Step).cloneMemRefs(MI);
    for (MachineOperand *Other : Later) {
      Other->setImm(Other->getImm() - *Step);
      ARC::PeepholePass.check(
          ARC::canEncodeOffset(*Other->getParent(), Other->getImm()),
          *Other->getParent(), "an adjusted offset fits its instruction");
    }
    ARC::PeepholePass.trace(*New, "folds an addition to the base");
    forgetDebugValues(MI, Add, Base);
    MI.eraseFromParent();
    Add.eraseFromParent();
    return true;
  }
  return false;
}

//===----------------------------------------------------------------------===//
// mov c, constant; op a, b, c  ->  op a, b, constant
//===----------------------------------------------------------------------===//

/// The operand that first reads what \p Move sets, if it is the only one.
static MachineOperand *findOnlyUse(MachineInstr &Move,
                                   const TargetRegisterInfo *TRI) {
  Register Reg = Move.getOperand(0).getReg();
  unsigned Distance = 0;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Move.getIterator()), Move.getParent()->instr_end())) {
    if (mayLeave(MI) || ++Distance == Reach)
      break;
    auto Reads = make_filter_range(
        MI.all_uses(), [&](MachineOperand &MO) { return MO.getReg() == Reg; });
    bool Overwrites = MI.modifiesRegister(Reg, TRI);
    if (Reads.empty() && !Overwrites)
      continue;
    return hasSingleElement(Reads) && !Reads.begin()->isImplicit() &&
                   !Reads.begin()->isTied() &&
                   ARC::getCondition(MI) == ARCCC::Always &&
                   (Overwrites || Reads.begin()->isKill())
               ? &*Reads.begin()
               : nullptr;
  }
  return nullptr;
}

/// A constant that several instructions share gets a register. If the allocator
/// has none to spare, it sets the constant again before each of them.
void ARCPeephole::foldConstant(MachineInstr &Move) const {
  MachineFunction &MF = *Move.getMF();
  Register Reg = Move.getOperand(0).getReg();
  MachineOperand *Read =
      TII->isPredicated(Move) || MF.getRegInfo().isReserved(Reg)
          ? nullptr
          : findOnlyUse(Move, TRI);
  if (!Read || ARC::getForm(*Read->getParent()) == ARCII::Typed)
    return;

  MachineInstr &Old = *Read->getParent();
  MachineInstr &New = TII->duplicate(*Old.getParent(), Old, Old);
  bool Pays = TII->foldOperand(New, Read->getOperandNo(), Move.getOperand(1)) &&
              ARC::getEncodedSize(New) != 0;
  if (Pays && MF.getFunction().hasOptSize())
    Pays = ARC::getEncodedSize(New) <
           ARC::getEncodedSize(Old) + ARC::getEncodedSize(Move);
  else if (Pays)
    Pays = ARC::hasLongImmediate(New) <= ARC::hasLongImmediate(Move);
  if (!Pays) {
    New.eraseFromParent();
    return;
  }
  ARC::PeepholePass.trace(New, "folds a constant");
  for (MachineInstr &MI :
       make_range(Move.getIterator(), Move.getParent()->instr_end())) {
    if (&MI != &Move && MI.modifiesRegister(Reg, TRI))
      break;
    if (MI.isDebugValue() && MI.hasDebugOperandForReg(Reg))
      MI.setDebugValueUndef();
  }
  Old.eraseFromParent();
  Move.eraseFromParent();
}

//===----------------------------------------------------------------------===//
// Shorter forms
//===----------------------------------------------------------------------===//

// With a long immediate, xbfu is no faster than a shift and a mask, and longer.
void ARCPeephole::splitBitField(MachineInstr &MI) const {
  if (!MI.getOperand(1).isReg() || !MI.getOperand(2).isImm() ||
      !ARC::hasLongImmediate(MI))
    return;
  ARC::PeepholePass.trace(MI, "splits a bit field");
  unsigned Start = MI.getOperand(2).getImm() & 31,
           TopBit = MI.getOperand(2).getImm() >> 5;
  Register Result = MI.getOperand(0).getReg();
  BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII->get(ARC::LSR), Result)
      .add(MI.getOperand(1))
      .addImm(Start)
      .addImm(ARCCC::Always);
  MI.setDesc(TII->get(ARC::BMSK));
  MI.getOperand(1).setReg(Result);
  MI.getOperand(1).setIsUndef(false);
  MI.getOperand(2).setImm(TopBit);
}

void ARCPeephole::commuteIfShorter(MachineInstr &MI) const {
  if (ARC::getForm(MI) == ARCII::Binary && MI.isCommutable() &&
      !ARC::isShort(MI) && TII->commuteInstruction(MI) && !ARC::isShort(MI))
    TII->commuteInstruction(MI);
}

bool ARCPeephole::runOnMachineFunction(MachineFunction &MF) {
  if (skipFunction(MF.getFunction()))
    return false;
  ARC::PeepholePass.checkIsAllocated(MF);
  TII = MF.getSubtarget<ARCSubtarget>().getInstrInfo();
  TRI = MF.getSubtarget().getRegisterInfo();

  for (MachineBasicBlock &MBB : MF) {
    SmallVector<MachineInstr *> Constants, Products;
    // From the last, as folding one replaces a later instruction.
    for (MachineInstr &MI : reverse(MBB))
      if (MI.getOpcode() == ARC::MOVI)
        Constants.push_back(&MI);
    for (MachineInstr *MI : Constants)
      foldConstant(*MI);
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (ARC::getOpcodeWithDestination(MI))
        Products.push_back(&MI);
      else if (MI.getOpcode() == ARC::XBFU && !TII->isPredicated(MI))
        splitBitField(MI);
      else if (!foldIntoAccess(MI))
        commuteIfShorter(MI);
    for (MachineInstr *MI : Products)
      foldCopies(*MI);
  }
  TII->checkInstructions(ARC::PeepholePass, MF);
  return true;
}
