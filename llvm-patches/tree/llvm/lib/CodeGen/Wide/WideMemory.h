//===-- WideMemory.h - A formula's accesses ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A formula's result may overlap its operands. So its code first reads all and
// then writes, and what follows here moves each access as far as is safe.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_WIDE_WIDEMEMORY_H
#define LLVM_LIB_CODEGEN_WIDE_WIDEMEMORY_H

#include "WideNumbers.h"

namespace llvm::xise::wide {

/// Room in the frame that no pointer of the program reaches.
AllocaInst *createSlot(Function &F, unsigned Bytes, Align Alignment);

/// Whether what \p Load reads may be changed before \p User, in the same block.
bool mayChangeBefore(const LoadInst &Load, const Instruction &User);

/// Removes the loads and the arithmetic whose results have no use.
void removeDeadCode(Function &F);

/// The code that a builder has emitted since this was made.
class EmittedCode {
public:
  EmittedCode(NumberBuilder &Builder, const Library &Routines)
      : Builder(Builder), Routines(Routines), End(*Builder.B.GetInsertPoint()),
        Before(End.getPrevNode()) {}

  iterator_range<BasicBlock::iterator> instructions() const {
    return {Before ? std::next(Before->getIterator())
                   : End.getParent()->begin(),
            End.getIterator()};
  }

  /// Stores so many bits of \p Result. One that is in a temporary is computed
  /// at \p Address in the first place, if that is safe.
  void deliver(const Number &Result, Value *Address, Align Alignment,
               unsigned Bits);

  /// Moves each load to its first use and each store to its value, so that few
  /// limbs are in registers at once. Then gives the temporaries room in
  /// \p Scratch, which it makes or enlarges.
  void finish(AllocaInst *&Scratch);

private:
  bool mayComputeAt(const AllocaInst &Temporary, Value *Address,
                    unsigned Bits) const;
  void sinkToUses();
  void hoistStores();
  void packTemporaries(AllocaInst *&Scratch);

  NumberBuilder &Builder;
  const Library &Routines;
  Instruction &End;
  Instruction *Before;
};

} // namespace llvm::xise::wide

#endif
