//===-- UserWords.h - Arithmetic in words -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction works on words. But the optimiser keeps logic on 64 bits
// whole, and narrows a saturating sum to its own width. This writes those out
// in words, beside the originals, so that xuser-select can try them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERWORDS_H
#define LLVM_LIB_CODEGEN_USER_USERWORDS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ValueHandle.h"

namespace llvm {

class SaturatingInst;

namespace xise::user {

class WordCopies {
public:
  explicit WordCopies(Function &F);

  /// Each comes after its operands. One that has been erased is null.
  ArrayRef<WeakVH> getAdded() const { return Added; }
  /// Lets the copies replace the originals, or else erases them.
  void finish(bool Replaces);

private:
  using Halves = std::array<Value *, 2>;

  Halves getHalves(Value *Whole);
  Halves shift(Instruction &I, unsigned Count);
  void split(Instruction &I);
  void widen(SaturatingInst &Sum);

  IRBuilder<InstSimplifyFolder, IRBuilderCallbackInserter> Builder;
  SmallVector<WeakVH> Added;
  DenseMap<Value *, Halves> Split;
  /// Each original that other code uses, and its copy.
  SmallVector<std::pair<WeakVH, WeakTrackingVH>> Results;
};

} // namespace xise::user
} // namespace llvm

#endif
