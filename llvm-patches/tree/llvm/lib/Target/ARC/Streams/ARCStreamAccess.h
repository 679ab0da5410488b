//===-- ARCStreamAccess.h - One word through a window -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a load or a store becomes in a stream, and what that saves.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_STREAMS_ARCSTREAMACCESS_H
#define LLVM_LIB_TARGET_ARC_STREAMS_ARCSTREAMACCESS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <tuple>

namespace llvm {

class AAResults;
class Instruction;
class LoadInst;
class SCEV;
class Use;

namespace ARC {

struct StreamAccess {
  /// The load or the store, and which word of its value.
  Instruction *Inst = nullptr;
  unsigned Word = 0;
  /// The instruction that is to have a read's window as its operand, if any,
  /// and that operand: the load, or its extension to 64 bits.
  Instruction *Consumer = nullptr, *Operand = nullptr;
  /// The access happens just before this instruction. A consumer that lies
  /// earlier is moved there too.
  Instruction *Place = nullptr;
  /// Orders the accesses that have the same Place: by consumer, word and
  /// operand. Position is the number of Place in the function.
  std::tuple<unsigned, unsigned, unsigned> Rank;
  unsigned Position = 0;
  /// The cycles that each access saves, if it hits a bank.
  double Gain = 0;
  /// Those of its AddressPattern.
  const SCEV *Index = nullptr;
  int32_t Offset = 0;

  bool isRead() const;
  bool operator<(const StreamAccess &Other) const {
    return std::tie(Position, Rank) < std::tie(Other.Position, Other.Rank);
  }
};

/// Whether \p I may become a call, which does not preserve the AGU's registers.
bool mayCall(const Instruction &I);

/// Why no window can stand for the load or store \p I; empty if one can.
StringRef whyNoWindow(const Instruction &I);

/// Whether \p I is a funnel shift of two different words by a constant. Its
/// code reads the second word first.
bool isDoubleShift(const Instruction &I);

/// Whether nothing may overwrite the word that \p Load reads before \p Until.
/// If that is in another block than the load, this covers all of that block.
bool staysUnchanged(const LoadInst &Load, const Instruction &Until,
                    AAResults &AA);

class AccessFinder {
public:
  AccessFinder(const DenseMap<const Instruction *, unsigned> &Positions,
               AAResults &AA)
      : Positions(Positions), AA(AA) {}

  /// With \p MayReread, a load that has two uses may become two reads.
  SmallVector<StreamAccess, 2> find(Instruction &I, bool MayReread) const;

  /// A read at the one use of \p Load, which lies in a later block.
  std::optional<StreamAccess> findLateRead(LoadInst &Load) const;

private:
  std::optional<StreamAccess> foldRead(LoadInst &Load, Use &Reader) const;
  StreamAccess stayInPlace(Instruction &I) const;

  const DenseMap<const Instruction *, unsigned> &Positions;
  AAResults &AA;
};

} // namespace ARC
} // namespace llvm

#endif
