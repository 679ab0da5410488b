//===-- ARCLoopScheduling.cpp - Stalls in counted loops -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some instructions of a zero-overhead loop disappear after allocation: the
// counter's, the additions that a load or store takes over, and the copies of a
// sum that stays in the accumulator. The scheduler would fill the wait for a
// load with them. This moves them to the ends of the block, out of its way:
//
//   COPY r58, %sum                    COPY r58, %sum
//   ld %a, [%p]                       ld %a, [%p]
//   add %next, %p, 8                  ld %b, [%p, 4]
//   mac 0, %a, %c           =>        mac 0, %a, %c
//   ld %b, [%p, 4]                    mac 0, %b, %c
//   COUNT_DOWN %n                     add %next, %p, 8
//   mac 0, %b, %c                     COUNT_DOWN %n
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCEncoding.h"
#include "ARCSubtarget.h"
#include "llvm/CodeGen/ScheduleDAGInstrs.h"
#include "llvm/CodeGen/ScheduleDAGMutation.h"

using namespace llvm;

/// Whether \p Add steps an address for the next iteration, as an access of
/// \p DAG could by updating its base.
static bool isAddressStep(const SUnit &Add, const ScheduleDAGInstrs &DAG) {
  const MachineInstr &MI = *Add.getInstr();
  if (!is_contained({ARC::ADD, ARC::SUB}, MI.getOpcode()) ||
      !MI.getOperand(1).isReg() || !MI.getOperand(2).isImm() ||
      any_of(Add.Succs, [](const SDep &Edge) {
        return Edge.getKind() == SDep::Data &&
               !Edge.getSUnit()->isBoundaryNode();
      }))
    return false;
  return any_of(DAG.SUnits, [&](const SUnit &Unit) {
    const MachineInstr &Access = *Unit.getInstr();
    return ARC::getUpdatingOpcode(Access.getOpcode(), false) &&
           Access.getOperand(1).isReg() &&
           Access.getOperand(1).getReg() == MI.getOperand(1).getReg();
  });
}

/// Whether \p Copy fills the accumulator from what the last iteration left.
static bool restoresSum(const MachineInstr &Copy) {
  auto IsCopy = [](const MachineInstr &MI, Register To, Register From) {
    return MI.isCopy() && MI.getOperand(0).getReg() == To &&
           MI.getOperand(1).getReg() == From;
  };
  if (!Copy.isCopy() ||
      !is_contained({ARC::R58, ARC::R59}, Copy.getOperand(0).getReg()))
    return false;
  return any_of(*Copy.getParent(), [&](const MachineInstr &Back) {
    return IsCopy(Back, Copy.getOperand(1).getReg(),
                  Copy.getOperand(0).getReg());
  });
}

namespace {

struct ClearTheWay : ScheduleDAGMutation {
  void apply(ScheduleDAGInstrs *DAG) override {
    // A longer block has enough real work for its waits.
    constexpr unsigned MostInstructions = 48;
    auto IsCounter = [](const SUnit &Unit) {
      return Unit.getInstr()->getOpcode() == ARC::COUNT_DOWN;
    };
    if (DAG->SUnits.size() > MostInstructions ||
        none_of(DAG->SUnits, IsCounter))
      return;

    SmallVector<SUnit *> First, Real, Last;
    for (SUnit &Unit : DAG->SUnits)
      if (IsCounter(Unit) || isAddressStep(Unit, *DAG))
        Last.push_back(&Unit);
      else if (restoresSum(*Unit.getInstr()))
        First.push_back(&Unit);
      else if (Unit.getInstr()->getOpcode() != ARC::COUNT_TEST)
        Real.push_back(&Unit);

    // An edge that would close a cycle is refused.
    for (SUnit *Work : Real) {
      for (SUnit *Before : First)
        DAG->addEdge(Work, SDep(Before, SDep::Artificial));
      for (SUnit *After : Last)
        DAG->addEdge(After, SDep(Work, SDep::Artificial));
    }
  }
};

} // namespace

std::unique_ptr<ScheduleDAGMutation> ARC::createLoopMutation() {
  return std::make_unique<ClearTheWay>();
}
