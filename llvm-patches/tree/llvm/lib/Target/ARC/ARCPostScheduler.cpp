//===-- ARCPostScheduler.cpp - Scheduling after allocation ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's scheduler keeps a debug value behind the instruction before it. If a
// write to the value's register passes that instruction, a debugger would show
// another value, so this scheduler drops it.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "llvm/CodeGen/MachineScheduler.h"

using namespace llvm;

namespace {

class ARCPostScheduler : public ScheduleDAGMI {
public:
  explicit ARCPostScheduler(MachineSchedContext *Context)
      : ScheduleDAGMI(Context, std::make_unique<PostGenericScheduler>(Context),
                      /*RemoveKillFlags=*/true) {}

  void schedule() override {
    Writers Before = findWriters();
    ScheduleDAGMI::schedule();
    for (auto [Read, Writer] : findWriters())
      if (Writer != Before.lookup(Read))
        Read->getParent()->setDebugValueUndef();
  }

private:
  /// For each register of a debug value, its last write in the region.
  using Writers = DenseMap<MachineOperand *, const MachineInstr *>;

  Writers findWriters() const {
    Writers Found;
    if (!MF.getFunction().getSubprogram())
      return Found;
    SmallDenseMap<Register, const MachineInstr *> Last;
    for (MachineInstr &MI : make_range(begin(), end())) {
      for (const MachineOperand &Write : MI.all_defs())
        Last[Write.getReg()] = &MI;
      if (MI.isDebugValue())
        for (MachineOperand &Read : MI.debug_operands())
          if (Read.isReg())
            Found[&Read] = Last.lookup(Read.getReg());
    }
    return Found;
  }
};

} // namespace

ScheduleDAGMI *ARC::createPostScheduler(MachineSchedContext *Context) {
  return new ARCPostScheduler(Context);
}
