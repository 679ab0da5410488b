//===-- ARCBanks.h - Which bank holds what ----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// How IR records the banks. A placement is where a global variable really lies,
// and is given by its section, such as .x_ccm.bss.NAME. A wish is what the user
// has asked for or promised: the attribute "xise-bank" on a variable, a
// declaration or a parameter, or the metadata !xise.bank on an access.
//
// A wrong wish about a pointer only makes the code slower, as a window reaches
// any memory.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_BANKS_ARCBANKS_H
#define LLVM_LIB_TARGET_ARC_BANKS_ARCBANKS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/IR/ValueMap.h"
#include "llvm/Support/XiseBankSolver.h"
#include <optional>
#include <string>

namespace llvm {

class GlobalVariable;
class Module;
class Value;

namespace ARC {

using xy::Bank;

/// "X", "Y" or "X or Y".
StringRef getName(Bank B);

/// The bytes in X or in Y.
unsigned getSize(Bank B);

/// What a remark calls the object \p V.
std::string describe(const Value &V);

/// What the user has said of a variable, a parameter or an access. Bank::None
/// keeps a variable out of the banks.
std::optional<Bank> getWish(const Value &V);
void setWish(Value &V, Bank B);

/// The bank that a variable's section belongs to.
Bank getPlacement(const GlobalVariable &Variable);
void place(GlobalVariable &Variable, Bank B, bool IsAutomatic);

/// Notes the user's wish, and places the variable accordingly.
void pin(GlobalVariable &Variable, Bank B);

/// Whether the variable lies in a bank by the compiler's choice.
bool isPlacedAutomatically(const GlobalVariable &Variable);

/// Whether the link may move the variable into a bank. It then needs a section
/// of its own.
bool isMovable(const GlobalVariable &Variable);
void setMovable(GlobalVariable &Variable);

/// Whether the section is one for zeros in a bank, which a file need not hold.
bool isZeroedBankSection(StringRef Name);
bool isAllZeros(const GlobalVariable &Variable);

/// If \p V is a parameter, the argument that each direct call passes for it.
SmallVector<Value *> getPassedValues(const Value &V);

/// Tells where pointers point, following parameters back to their calls.
class BankFinder {
public:
  struct Location {
    /// The fraction of the possible objects that lie in a bank, from 0 to 1.
    double Share = 0;
    /// X or Y, if they all lie there.
    Bank Known = Bank::None;
    /// Whether one is out of sight, so that a pin in another file or the link
    /// may give it a bank.
    bool IsOpen = false;
  };

  explicit BankFinder(const Module &M);
  Location find(const Value &Pointer);

private:
  Bank getBank(const Value &Object) const;

  /// What the marked accesses say of their pointers.
  ValueMap<const Value *, Bank> Hints;
  ValueMap<const Value *, Location> Found;
};

} // namespace ARC
} // namespace llvm

#endif
