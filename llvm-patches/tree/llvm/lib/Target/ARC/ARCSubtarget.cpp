//===-- ARCSubtarget.cpp - An ARC core ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Builds the subtarget for a CPU and its features, and tunes the allocation
// order and the scheduler's latencies.
//
//===----------------------------------------------------------------------===//

#include "ARCSubtarget.h"
#include "ARCEncoding.h"
#include "llvm/CodeGen/ScheduleDAG.h"
#include "llvm/CodeGen/TargetSchedule.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define DEBUG_TYPE "arc-subtarget"
#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "ARCGenSubtargetInfo.inc"

ARCSubtarget &ARCSubtarget::withFeatures(StringRef CPU, StringRef Features) {
  ParseSubtargetFeatures(CPU, CPU, Features);
  return *this;
}

ARCSubtarget::ARCSubtarget(const TargetMachine &TM, StringRef CPU,
                           StringRef Features)
    : ARCGenSubtargetInfo(TM.getTargetTriple(), CPU, CPU, Features),
      Lowering(TM, withFeatures(CPU, Features)) {}

// When optimising for size, prefer r13 to r15 although they are callee-saved.
// They allow 16-bit forms, and enter_s has the same size for any number of
// registers.
bool ARCSubtarget::ignoreCSRForAllocationOrder(const MachineFunction &MF,
                                               unsigned Reg) const {
  return MF.getFunction().hasOptSize() && ARC::CompactGPRRegClass.contains(Reg);
}

// Before allocation the scheduler works bottom-up, and would count the issue
// cycles of the reader towards the latency of its source. So this adds them.
void ARCSubtarget::adjustSchedDependency(SUnit *Def, int, SUnit *Use, int,
                                         SDep &Dep,
                                         const TargetSchedModel *Model) const {
  xise::user::adjustLatency(*Def, Dep);
  if (Model && Use->isInstr() && Dep.getKind() == SDep::Data &&
      Register(Dep.getReg()).isVirtual() && Dep.getLatency() > 1)
    Dep.setLatency(Dep.getLatency() - 1 +
                   std::max(Model->getNumMicroOps(Use->getInstr()), 1U));
}
