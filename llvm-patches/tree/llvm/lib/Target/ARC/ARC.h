//===-- ARC.h - The passes of ARC -------------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that ARCTargetMachine.cpp puts in order, and a part of selection.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARC_H
#define LLVM_LIB_TARGET_ARC_ARC_H

#include "llvm/Support/CodeGen.h"

namespace llvm {

class ARCTargetMachine;
class FunctionPass;
class ModulePass;
class SDNode;
class SelectionDAG;

FunctionPass *createARCAtomicsPass();
FunctionPass *createARCCarriesPass();
ModulePass *createARCXYPass(ARCTargetMachine &TM);
FunctionPass *createARCISelDag(ARCTargetMachine &TM, CodeGenOptLevel Level);
FunctionPass *createARCAccumulatePass();
FunctionPass *createARCWindowsPass();
FunctionPass *createARCPeepholePass();
FunctionPass *createARCLoopsPass();
FunctionPass *createARCPartialMMulPass();
FunctionPass *createARCZeroRegistersPass();
FunctionPass *createARCBranchFinalizePass();

namespace ARC {

/// Returns null unless \p Node is an xise intrinsic that no pattern covers.
SDNode *selectXiseIntrinsic(SelectionDAG &DAG, SDNode *Node);

} // namespace ARC
} // namespace llvm

#endif
