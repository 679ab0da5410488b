//===-- UserScheduling.cpp - Order users' instructions --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tells the schedulers what an opcode cannot: the state that an instruction
// reads and writes, and its latency.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/ScheduleDAG.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/XiseFacts.h"

namespace llvm::xise::user {

// Variables that share a register only keep their instructions in order.
void addStateOperands(MachineFunction &MF, MCRegister First) {
  Catalog All = getCatalog(*MF.getFunction().getParent());
  if (!All.hasState())
    return;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (std::optional<Definition> Def = getDefinition(MI))
        for (const Variable &V : Def->State) {
          Register Reg = First + All.getIndexOf(V.Name) % UserStateRegisters;
          MachineInstrBuilder Operands(MF, MI);
          if (V.Accesses & Variable::Read)
            Operands.addUse(Reg, RegState::Implicit);
          if (V.Accesses & Variable::Written)
            Operands.addDef(Reg, RegState::Implicit);
        }
}

// The model gives the instruction one issue cycle, as nothing can fill the
// others. So they are taken off the latency too.
void adjustLatency(const SUnit &Writer, SDep &Dep) {
  if (Dep.getKind() == SDep::Data && Writer.isInstr())
    if (std::optional<Definition> Def = getDefinition(*Writer.getInstr()))
      Dep.setLatency(Def->Latency - Def->Issue + 1);
}

} // namespace llvm::xise::user
