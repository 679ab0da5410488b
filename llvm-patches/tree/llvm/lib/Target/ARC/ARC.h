//===-- ARC.h - The passes of ARC -------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that ARCTargetMachine.cpp puts in order, and a part of selection.
// Each is defined in the file of its name. docs/passes.md has their places.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARC_H
#define LLVM_LIB_TARGET_ARC_ARC_H

#include "llvm/CodeGen/XiseIRPass.h"
#include "llvm/Support/CodeGen.h"

namespace llvm {

class ARCTargetMachine;
class FunctionPass;
struct MachineSchedContext;
class ScheduleDAGMI;
class ScheduleDAGMutation;
class SDNode;
class SelectionDAG;

namespace ARC {

// On IR.
extern const xise::IRFunctionPass FissionPass;
extern const xise::IRFunctionPass CarriesPass;
extern const xise::IRModulePass BankPinsPass;
extern const xise::IRModulePass BankAllocationPass;
extern const xise::IRModulePass CarriedWordsPass;
extern const xise::IRModulePass StreamingPass;
extern const xise::IRModulePass BankUsesPass;
extern const xise::IRFunctionPass AtomicsPass;
extern const xise::IRFunctionPass CountersPass;

// Instruction selection.
extern const xise::NamedPass ISelPass;
FunctionPass *createISelPass(ARCTargetMachine &TM, CodeGenOptLevel Level);

/// Returns null unless \p Node is an xise intrinsic that no pattern covers.
SDNode *selectXiseIntrinsic(SelectionDAG &DAG, SDNode *Node);

// On machine code in SSA form.
extern const xise::NamedPass AccumulatePass;
extern const xise::NamedPass WindowsPass;

// Between the coalescer and the allocator.
extern const xise::NamedPass KeepSumsPass;
std::unique_ptr<ScheduleDAGMutation> createLoopMutation();

// After register allocation.
extern const xise::NamedPass PeepholePass;
extern const xise::NamedPass LoopsPass;
ScheduleDAGMI *createPostScheduler(MachineSchedContext *Context);
extern const xise::NamedPass PartialMMulPass;
extern const xise::NamedPass ZeroingPass;
extern const xise::NamedPass BranchFinalizePass;

} // namespace ARC
} // namespace llvm

#endif
