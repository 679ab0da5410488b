//===-- WideLibrary.h - What a module shares --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The calls of libxise-wide, whose source in system/wide defines each routine,
// and the constants in memory.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDELIBRARY_H
#define LLVM_LIB_CODEGEN_WIDE_WIDELIBRARY_H

#include "../XiseIR.h"
#include "WideInterval.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::xise::wide {

/// Where a callee may write its result.
enum class Overlap { None, Exact, Any };

class Library {
public:
  explicit Library(Module &M) : M(M) {}
  Library(const Library &) = delete;
  /// Removes what only a discarded method has used.
  ~Library();

  /// Calls __xise_wide_NAME, which takes about so many cycles. A routine that
  /// uses a unit, and so changes its \p State, has that unit in its name.
  Value *call(IRBuilderBase &B, StringRef Name, Type *Result,
              ArrayRef<Value *> Arguments, unsigned Cycles, StateMask State = 0,
              Overlap Allowed = Overlap::None);

  /// Lets \p Routine be called like those of the library.
  void adopt(Function &Routine, StateMask State, Overlap Allowed);

  Value *getConstant(const Integer &Value, unsigned Bits, Align Alignment);

  /// These take any instruction.
  unsigned getCalleeCycles(const Instruction &I) const {
    return isa<CallInst>(I) && Routines.contains(getCallee(I))
               ? Cycles.lookup(&I)
               : 0;
  }
  StateMask getChangedState(const Instruction &I) const;
  Overlap getAllowedOverlap(const Instruction &I) const;

  /// For each choice between methods that has been made, the best one.
  DenseMap<hash_code, unsigned> Choices;

private:
  struct Routine {
    StateMask State = 0;
    Overlap Allowed = Overlap::None;
  };

  static Function *getCallee(const Instruction &I) {
    const auto *Call = dyn_cast<CallInst>(&I);
    return Call ? Call->getCalledFunction() : nullptr;
  }

  Module &M;
  MapVector<Function *, Routine> Routines;
  MapVector<Constant *, GlobalVariable *> Constants;
  DenseMap<const Instruction *, unsigned> Cycles;
};

} // namespace llvm::xise::wide

#endif
