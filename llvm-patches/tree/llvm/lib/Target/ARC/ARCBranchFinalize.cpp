//===-- ARCBranchFinalize.cpp - The last form of branches -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-branch-finalize is the last pass. It merges a comparison into its branch,
// or into the instruction that computes the tested value. It also fills delay
// slots, and picks 16-bit branches:
//
//   add r3, r3, r2
//   cmp r0, r1          =>    brne.d r0, r1, label
//   bne label                 add    r3, r3, r2
//
// It runs after branch relaxation, so each branch must stay in range. Only a
// copy in a delay slot makes the code longer, and one is made only where it
// fits.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCDelaySlots.h"
#include "ARCEncoding.h"
#include "ARCHandlers.h"
#include "ARCSlotDebugInfo.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

struct ARCBranchFinalize : MachineFunctionPass {
  ARCBranchFinalize() : MachineFunctionPass(ARC::BranchFinalizePass.ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  void measure(const MachineFunction &MF);
  bool reaches(const MachineInstr &Branch, const ARCAsm::Field &Label) const;
  MachineInstr *findCompare(MachineInstr &Branch) const;
  bool join(MachineInstr &Branch);
  bool readsOnlyZero(const MachineInstr &Compare) const;
  void testResult(MachineInstr &Compare) const;
  void shorten(MachineFunction &MF);
  void fillFromTargets(MachineFunction &MF, ArrayRef<MachineInstr *> Branches);

  const ARCInstrInfo *TII = nullptr;
  const TargetRegisterInfo *TRI = nullptr;
  /// Upper bounds on the distances, as offsets of blocks and branches.
  DenseMap<const void *, int64_t> Offsets;
};

} // namespace

const xise::NamedPass ARC::BranchFinalizePass{
    "arc-branch-finalize", "ARC branch forms",
    callDefaultCtor<ARCBranchFinalize>};

void ARCBranchFinalize::measure(const MachineFunction &MF) {
  int64_t Offset = 0;
  for (const MachineBasicBlock &MBB : MF) {
    Offset += std::max<int64_t>(MBB.getAlignment().value() - 2, 0);
    Offsets[&MBB] = Offset;
    for (const MachineInstr &MI : MBB.instrs()) {
      if (MI.isBranch(MachineInstr::IgnoreBundle))
        Offsets[&MI] = Offset;
      Offset += TII->getInstSizeInBytes(MI);
    }
  }
}

bool ARCBranchFinalize::reaches(const MachineInstr &Branch,
                                const ARCAsm::Field &Label) const {
  int64_t Distance =
      Offsets.lookup(Branch.getOperand(0).getMBB()) - Offsets.lookup(&Branch);
  // The offset counts from the branch's address rounded down to a word. Also,
  // the branch may yet move up by one instruction, when its delay slot is
  // filled.
  return Distance >= Label.Lowest && Distance + 6 <= Label.getHighest();
}

//===----------------------------------------------------------------------===//
// Compare and branch
//===----------------------------------------------------------------------===//

/// The comparison that only \p Branch reads, if its operands last until there.
MachineInstr *ARCBranchFinalize::findCompare(MachineInstr &Branch) const {
  MachineBasicBlock &MBB = *Branch.getParent();
  if (ARC::areFlagsLiveOut(MBB) ||
      Branch.getIterator() != MBB.getFirstInstrTerminator())
    return nullptr;

  LiveRegUnits Changed(*TRI), Read(*TRI);
  for (MachineInstr &MI :
       make_range(std::next(Branch.getReverseIterator()), MBB.instr_rend())) {
    if (MI.isDebugInstr())
      continue;
    if (MI.getOpcode() == ARC::CMP || MI.getOpcode() == ARC::BTST)
      return !ARC::hasLongImmediate(MI) &&
                     all_of(MI.explicit_operands(),
                            [&](const MachineOperand &MO) {
                              return MO.isReg() ? Changed.available(MO.getReg())
                                                : isUInt<6>(MO.getImm());
                            })
                 ? &MI
                 : nullptr;
    LiveRegUnits::accumulateUsedDefed(MI, Changed, Read, TRI);
    if (!Changed.available(ARC::CC) || !Read.available(ARC::CC))
      break;
  }
  return nullptr;
}

/// For the conditions that brcc lacks, the one that holds for swapped operands.
/// Otherwise Always, which is 0.
static unsigned getSwapped(unsigned Code) {
  switch (Code) {
  case ARCCC::GT:
    return ARCCC::LT;
  case ARCCC::LE:
    return ARCCC::GE;
  case ARCCC::HI:
    return ARCCC::LO;
  case ARCCC::LS:
    return ARCCC::HS;
  default:
    return ARCCC::Always;
  }
}

bool ARCBranchFinalize::join(MachineInstr &Branch) {
  MachineInstr *Compare = findCompare(Branch);
  if (!Compare || !reaches(Branch, getField(ARCAsm::Branch9)))
    return false;
  MachineOperand B = Compare->getOperand(0), C = Compare->getOperand(1);
  unsigned Code = Branch.getOperand(1).getImm();
  bool IsBitTest = Compare->getOpcode() == ARC::BTST;
  if (getSwapped(Code)) {
    if (!C.isReg())
      return false;
    std::swap(B, C);
    Code = getSwapped(Code);
  }

  Branch.setDesc(TII->get(IsBitTest ? ARC::BBIT : ARC::BRCC));
  Branch.getOperand(1).setImm(IsBitTest ? Code == ARCCC::NE : Code);
  while (Branch.getNumOperands() != 2)
    Branch.removeOperand(2);
  MachineInstrBuilder(*Branch.getMF(), Branch).add(B).add(C);
  Compare->eraseFromParent();
  ARC::BranchFinalizePass.trace(Branch, "merges a comparison");
  return true;
}

/// Whether every reader of the flags of \p Compare tests only for equality.
bool ARCBranchFinalize::readsOnlyZero(const MachineInstr &Compare) const {
  const MachineBasicBlock &MBB = *Compare.getParent();
  for (const MachineInstr &MI :
       make_range(std::next(Compare.getIterator()), MBB.instr_end())) {
    if (MI.readsRegister(ARC::CC, TRI) &&
        (is_contained({ARC::ADC, ARC::SBC}, MI.getOpcode()) ||
         !is_contained({ARCCC::EQ, ARCCC::NE}, ARC::getCondition(MI))))
      return false;
    if (MI.modifiesRegister(ARC::CC, TRI))
      return true;
  }
  return !ARC::areFlagsLiveOut(MBB);
}

/// Replaces a comparison with 0 by a ".f" on what computes the value.
void ARCBranchFinalize::testResult(MachineInstr &Compare) const {
  const MachineOperand &Value = Compare.getOperand(0),
                       &C = Compare.getOperand(1);
  if (!Value.isReg() || !C.isImm() || C.getImm() != 0 ||
      !readsOnlyZero(Compare))
    return;
  for (MachineInstr &MI :
       instructionsWithoutDebug(std::next(Compare.getReverseIterator()),
                                Compare.getParent()->instr_rend())) {
    if (MI.readsRegister(ARC::CC, TRI) || MI.modifiesRegister(ARC::CC, TRI) ||
        MI.isInlineAsm())
      return;
    if (!MI.modifiesRegister(Value.getReg(), TRI))
      continue;
    if (ARCII::canSetZero(MI.getDesc().TSFlags) &&
        !MI.readsRegister(ARC::SP, TRI)) {
      MachineInstrBuilder(*MI.getMF(), MI).addDef(ARC::CC, RegState::Implicit);
      Compare.eraseFromParent();
      ARC::BranchFinalizePass.trace(MI, "sets the flags in place of a cmp");
    }
    return;
  }
}

//===----------------------------------------------------------------------===//
// 16-bit branches
//===----------------------------------------------------------------------===//

void ARCBranchFinalize::shorten(MachineFunction &MF) {
  measure(MF);
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.terminators())
      if (const ARCAsm::Field *Reach = ARC::getShortReach(MI);
          Reach && reaches(MI, *Reach))
        MI.getOperand(0).setTargetFlags(ARCII::Near);
}

//===----------------------------------------------------------------------===//
// Delay slots
//===----------------------------------------------------------------------===//

void ARCBranchFinalize::fillFromTargets(MachineFunction &MF,
                                        ArrayRef<MachineInstr *> Branches) {
  /// The code that a brcc or bbit jumps over, and by how much it may grow.
  struct Span {
    int64_t First, Last, Room;
  };
  measure(MF);
  SmallVector<Span> Spans;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB.terminators())
      if (MI.getOpcode() == ARC::BRCC || MI.getOpcode() == ARC::BBIT) {
        int64_t From = Offsets[&MI], To = Offsets[MI.getOperand(0).getMBB()];
        Spans.push_back(
            {std::min(From, To), std::max(From, To),
             getField(ARCAsm::Branch9).getHighest() - 1 - std::abs(To - From)});
      }

  // A copy adds up to 4 bytes, and the branch then also jumps over the
  // original, which is up to 4 more.
  constexpr int64_t Growth = 8;
  for (MachineInstr *Branch : Branches) {
    auto Around = make_filter_range(Spans, [At = Offsets[Branch]](Span &S) {
      return S.First <= At && At <= S.Last;
    });
    if (all_of(Around, [](Span &S) { return S.Room >= Growth; }) &&
        ARC::fillSlotFromTarget(*Branch))
      for (Span &S : Around)
        S.Room -= Growth;
  }
}

/// None has an encoding.
static void checkNoPseudos(const MachineFunction &MF) {
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.instrs())
      ARC::BranchFinalizePass.check(
          !MI.isPseudo() || !isTargetSpecificOpcode(MI.getOpcode()) ||
              MI.getOpcode() == ARC::LOOP_END,
          MI, "every pseudo instruction is expanded");
}

bool ARCBranchFinalize::runOnMachineFunction(MachineFunction &MF) {
  ARC::BranchFinalizePass.checkIsAllocated(MF);
  checkNoPseudos(MF);
  if (ARC::isHandler(MF))
    ARC::checkHandlerSaves(MF);
  if (skipFunction(MF.getFunction()) ||
      MF.getTarget().getOptLevel() == CodeGenOptLevel::None)
    return false;
  TII = MF.getSubtarget<ARCSubtarget>().getInstrInfo();
  TRI = MF.getSubtarget().getRegisterInfo();
  Offsets.clear();

  SmallVector<MachineInstr *> Branches;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (ARCII::canDelay(MI.getDesc().TSFlags))
        Branches.push_back(&MI);

  bool IsForSize = MF.getFunction().hasOptSize();
  // Each merge shortens the code, which may bring other branches into range.
  for (bool Joined = true; std::exchange(Joined, false);) {
    measure(MF);
    for (MachineInstr *Branch : Branches)
      Joined |= Branch->getOpcode() == ARC::BCC && join(*Branch);
  }
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (MI.getOpcode() == ARC::CMP)
        testResult(MI);

  // A 16-bit branch to a label has no delay slot.
  if (IsForSize)
    shorten(MF);
  erase_if(Branches, [](MachineInstr *Branch) {
    bool HasLabel = Branch->getOperand(0).isMBB();
    return (HasLabel &&
            Branch->getOperand(0).getTargetFlags() == ARCII::Near) ||
           ARC::fillSlotFromAbove(*Branch) || !HasLabel;
  });
  if (!IsForSize)
    fillFromTargets(MF, Branches);
  MF.getRegInfo().invalidateLiveness();
  shorten(MF);
  TII->checkInstructions(ARC::BranchFinalizePass, MF);
  ARC::addStandIns(MF);
  return true;
}
