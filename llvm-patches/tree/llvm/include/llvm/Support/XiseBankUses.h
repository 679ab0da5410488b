//===-- XiseBankUses.h - What a file does with arrays -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A library streams through pointers, and only the link sees which arrays its
// callers pass. So each object file describes its functions in the section
// .xise.banks, and the link follows the pointers and chooses the banks:
//
//   void init(struct fir *f, int *taps)     stores parameter 1 at parameter 0 +
//   4 void run(struct fir *f)                 streams what is at parameter 0 +
//   4 int main(void)                          calls init(&lowpass, taps), ...
//
// The description need not be complete, as a window reaches any memory. Only
// the list of variables that may move bears on a program's results.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_XISEBANKUSES_H
#define LLVM_SUPPORT_XISEBANKUSES_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace llvm::xy {

constexpr StringRef BankUsesSection = ".xise.banks";

/// The name of a symbol that other files cannot see starts with this.
constexpr char LocalMark = '%';

/// Where a pointer comes from. It is the root plus the first offset. For each
/// further offset, it is then the pointer that is stored there plus that one.
struct Origin {
  enum Kind { Parameter, Variable, Temporary } Is;
  /// Of the parameter, or of a function's local variable or allocation.
  uint32_t Number = 0;
  std::string Symbol;
  std::vector<uint32_t> Offsets;
};

/// The origins that one pointer may have.
using Origins = std::vector<Origin>;

/// Something that a function does with pointers.
struct PointerEvent {
  enum Kind {
    /// An access through a window.
    Stream,
    /// An instruction that reads two windows.
    Conflict,
    /// The second pointer is stored where the first points.
    Store,
    /// The pointers are the arguments.
    Call
  } Is;
  /// How often it happens in a call of the function.
  double Runs = 0;
  std::string Callee;
  std::vector<Origins> Pointers;
};

struct FunctionUses {
  /// Empty for the initial values of the file's variables.
  std::string Symbol;
  std::vector<PointerEvent> Events;
};

struct BankUses {
  /// The variables outside the banks that the link may move into one.
  std::vector<std::string> Movable;
  std::vector<FunctionUses> Functions;

  std::string write() const;
  /// A partial link concatenates the sections of its inputs, and this reads
  /// them all. It stops at one in another version of the format.
  static Expected<BankUses> read(StringRef Section);
};

} // namespace llvm::xy

#endif
