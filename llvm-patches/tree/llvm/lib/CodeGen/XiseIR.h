//===-- XiseIR.h - Facts about xise intrinsics ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the shared passes on IR know of the intrinsics, and the steps of
// xise-prepare.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_XISEIR_H
#define LLVM_LIB_CODEGEN_XISEIR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/XiseConstant.h"
#include "llvm/IR/XiseFacts.h"

namespace llvm {

class Instruction;
class TargetSubtargetInfo;
class Twine;

namespace xise {

/// A row of ExtensionTable in XiseTables.td.
struct ExtensionInfo {
  StringLiteral Name;
  /// All the hidden state that it has.
  StateMask State;
};

/// A row of IntrinsicTable in XiseTables.td.
struct IntrinsicInfo {
  Intrinsic::ID ID;
  /// The name of the extension that it needs.
  StringLiteral Extension;
  StateMask Writes;
  /// Only the back end may make it.
  bool IsInternal;
  XiseConstant Constants[2];
};

ArrayRef<ExtensionInfo> getAllExtensions();

/// Null unless \p ID is an xise intrinsic.
const IntrinsicInfo *findIntrinsicInfo(Intrinsic::ID ID);

/// Null unless \p I is a call of an xise intrinsic.
const IntrinsicInfo *getIntrinsicInfo(const Instruction &I);

/// Not every target knows every extension, so this goes by name.
bool hasExtension(const TargetSubtargetInfo &STI, StringRef Name);

/// The types of xise_crf_t and xise_malu_t.
Type *getCRFType(const Function &F);
Type *getMALUType(const Function &F);

/// Whether \p I calls code that may use the extensions. The library routines
/// behind an intrinsic, such as memcpy, are built without them.
bool callsUserCode(const Instruction &I);

/// The hidden state that each unit's arithmetic changes.
constexpr StateMask CRFState =
    maskOf(StateC) | maskOf(StateHI) | maskOf(StateLO);
constexpr StateMask MWordState = maskOf(StateFE) | maskOf(StateACC);
constexpr StateMask MMulState = maskOf(StateMMulCtl);

/// Which of C, HI, LO, FE and ACC the builtins and the assembly of \p F may
/// observe.
StateMask getReadState(const Function &F);

void reportError(const Instruction &I, const Twine &Message);

/// Checks the uses of the CRF's lookup table, and expands its loads.
void lowerLookupTable(Function &F);

/// Makes a handler save and restore the state that it may change. \p Existing
/// is all the state that its core has.
void preserveState(Function &Handler, StateMask Existing);

/// Saves \p Pieces of state before \p First, and restores them before \p End.
void preserveState(Instruction &First, Instruction &End, StateMask Pieces);

} // namespace xise
} // namespace llvm

#endif
