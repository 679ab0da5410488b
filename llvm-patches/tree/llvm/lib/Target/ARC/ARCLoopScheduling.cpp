//===-- ARCLoopScheduling.cpp - Stalls in counted loops -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some instructions of a zero-overhead loop disappear after allocation: the
// counter's, and the additions that a load or store takes over. The scheduler
// would fill the wait for a load with them. This moves them to the end of the
// block, out of its way:
//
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
#include "Streams/ARCWindows.h"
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
               !Edge.getSUnit()->isBoundaryNode() &&
               !Edge.getSUnit()->getInstr()->isCopy();
      }))
    return false;
  return any_of(DAG.SUnits, [&](const SUnit &Unit) {
    const MachineInstr &Access = *Unit.getInstr();
    return ARC::getUpdatingOpcode(Access.getOpcode(), false) &&
           Access.getOperand(1).isReg() &&
           Access.getOperand(1).getReg() == MI.getOperand(1).getReg();
  });
}

/// The scheduler works upwards, and may have nothing left for the first wait.
/// So this puts another load between the first instruction that needs a load
/// and its own loads.
static void fillFirstWait(ArrayRef<SUnit *> Work, ScheduleDAGInstrs &DAG) {
  auto IsLoad = [](const SUnit *Unit) {
    return Unit->isInstr() && Unit->getInstr()->mayLoad() &&
           Unit->Latency > 1 && !ARC::hasWindow(*Unit->getInstr());
  };
  auto IsLoaded = [&](const SDep &Edge) {
    return Edge.getKind() == SDep::Data && IsLoad(Edge.getSUnit());
  };
  const auto *Reader = find_if_not(Work, IsLoad);
  if (Reader == Work.end() || none_of((*Reader)->Preds, IsLoaded))
    return;
  const auto *Filler = std::find_if(std::next(Reader), Work.end(), IsLoad);
  if (Filler == Work.end() ||
      !DAG.addEdge(*Reader, SDep(*Filler, SDep::Artificial)))
    return;
  for (SUnit *Load : make_range(Work.begin(), Reader))
    DAG.addEdge(*Filler, SDep(Load, SDep::Artificial));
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

    SmallVector<SUnit *> Real, Vanishing;
    for (SUnit &Unit : DAG->SUnits)
      if (IsCounter(Unit) || isAddressStep(Unit, *DAG))
        Vanishing.push_back(&Unit);
      else if (!Unit.getInstr()->isCopy() &&
               Unit.getInstr()->getOpcode() != ARC::COUNT_TEST)
        Real.push_back(&Unit);

    // An edge that would close a cycle is refused.
    for (SUnit *Work : Real)
      for (SUnit *Last : Vanishing)
        DAG->addEdge(Last, SDep(Work, SDep::Artificial));
    fillFirstWait(Real, *DAG);
  }
};

} // namespace

std::unique_ptr<ScheduleDAGMutation> ARC::createLoopMutation() {
  return std::make_unique<ClearTheWay>();
}
