//===-- RISCVXMALURename.cpp - Avoid false dependences --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The allocator reuses a register as soon as it is free. But a product cannot
// pass an older one in the queue whose source or result it would overwrite. So
// each value that lives within one block moves to the register that has been
// free for longest, and stays free for longest after it.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/RISCVMCTargetDesc.h"
#include "RISCVRegisterInfo.h"
#include "RISCVXMALU.h"
#include "llvm/CodeGen/MachineBasicBlock.h"
#include <deque>

using namespace llvm;

namespace {

/// So many instructions apart, two products are not in the queue together.
constexpr int FarEnough = 16;

/// A value, with the numbers of its first and last instructions among those
/// that name a register of the MALU.
struct Lifetime {
  MCRegister Reg;
  int First, Last;
  bool IsSettled;
  SmallVector<MachineOperand *> Operands;
};

class Renamer {
public:
  explicit Renamer(MachineBasicBlock &MBB);
  void run();

private:
  void note(MachineOperand &MO);
  Lifetime &current(MCRegister Reg);
  std::pair<int, int> clearance(const Lifetime &Value, MCRegister Reg);

  std::deque<Lifetime> Values;
  SmallDenseMap<MCRegister, SmallVector<Lifetime *>, 32> Holders;
  int Length = 0;
};

} // namespace

static bool isAllocated(MCRegister Reg) {
  return RISCV::MRRegClass.contains(Reg) && Reg != RISCV::M0;
}

/// Without an earlier definition, it comes from before the block.
Lifetime &Renamer::current(MCRegister Reg) {
  if (Holders[Reg].empty())
    Holders[Reg].push_back(&Values.emplace_back(Lifetime{Reg, 0, 0, true, {}}));
  return *Holders[Reg].back();
}

void Renamer::note(MachineOperand &MO) {
  MCRegister Reg = MO.getReg();
  if (MO.isDef() && !MO.isTied())
    Holders[Reg].push_back(
        &Values.emplace_back(Lifetime{Reg, Length, Length, false, {}}));
  Lifetime &Value = current(Reg);
  Value.Last = Length;
  Value.IsSettled |= !MO.isRenamable() || MO.getParent()->isInlineAsm();
  Value.Operands.push_back(&MO);
}

Renamer::Renamer(MachineBasicBlock &MBB) {
  auto Names = [](const MachineOperand &MO) {
    return MO.isReg() && isAllocated(MO.getReg());
  };
  for (MachineInstr &MI : MBB) {
    if (MI.isDebugInstr() || none_of(MI.operands(), Names))
      continue;
    for (bool IsDef : {false, true})
      for (MachineOperand &MO : MI.operands())
        if (Names(MO) && MO.isDef() == IsDef)
          note(MO);
    ++Length;
  }
  for (MachineBasicBlock *Successor : MBB.successors())
    for (const auto &LiveIn : Successor->liveins())
      if (isAllocated(LiveIn.PhysReg)) {
        Lifetime &Value = current(LiveIn.PhysReg);
        Value.Last = Length;
        Value.IsSettled = true;
      }
}

/// How far \p Value would be from the settled values in \p Reg, and from all.
/// The block counts as a loop. Both are negative if the register is taken.
std::pair<int, int> Renamer::clearance(const Lifetime &Value, MCRegister Reg) {
  int FromSettled = FarEnough, FromAll = FarEnough;
  for (const Lifetime *Other : Holders[Reg]) {
    if (Other == &Value)
      continue;
    int Gap = std::max(Other->First - Value.Last, Value.First - Other->Last);
    if (Gap <= 0 && Reg != Value.Reg)
      return {-1, -1};
    int Span =
        std::max(Value.Last, Other->Last) - std::min(Value.First, Other->First);
    Gap = std::max(0, std::min(Gap, Length - Span));
    FromAll = std::min(FromAll, Gap);
    if (Other->IsSettled)
      FromSettled = std::min(FromSettled, Gap);
  }
  return {FromSettled, FromAll};
}

void Renamer::run() {
  for (Lifetime &Value : Values) {
    if (Value.IsSettled)
      continue;
    MCRegister Best = Value.Reg;
    std::pair<int, int> Most = clearance(Value, Best);
    for (MCRegister Reg : make_filter_range(RISCV::MRRegClass, isAllocated))
      if (std::pair<int, int> Room = clearance(Value, Reg); Room > Most) {
        Best = Reg;
        Most = Room;
      }

    erase(Holders[Value.Reg], &Value);
    Holders[Best].push_back(&Value);
    Value.Reg = Best;
    Value.IsSettled = true;
    for (MachineOperand *MO : Value.Operands) {
      MO->setReg(Best);
      MO->setIsRenamable();
    }
  }
}

void RISCVXMALU::renameRegisters(MachineBasicBlock &MBB) {
  if (any_of(MBB,
             [](MachineInstr &MI) { return MI.getOpcode() == RISCV::MALU; }))
    Renamer(MBB).run();
}
