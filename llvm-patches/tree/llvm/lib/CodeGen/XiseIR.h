//===-- XiseIR.h - Parts of the xise IR pass --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What XisePrepare.cpp and its steps share.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_XISEIR_H
#define LLVM_LIB_CODEGEN_XISEIR_H

#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/IR/Intrinsics.h"
#include <optional>

namespace llvm {

class Instruction;
class Twine;

namespace xise {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// A set of pieces of hidden state.
enum State : unsigned {
  NoState = 0,
  MMulCtl = 1 << 0,
  Block = 1 << 1,
  InverseBlock = 1 << 2,
  Key = 1 << 3,
  Multiplicand = 1 << 4,
  Accumulator = 1 << 5,
  Product = 1 << 6,
  Carry = 1 << 7,
  AddressUnit = 1 << 8,
  Polynomial = 1 << 9,
  LLVM_MARK_AS_BITMASK_ENUM(Polynomial)
};

/// The sizes of what intrinsics take a constant index into.
constexpr unsigned BlockWords = 2, KeyWords = 4, MultiplicandWords = 8,
                   CRFLanes = 4, TableRows = 16, Pointers = 8, Offsets = 4,
                   Windows = 12, MALUWords = 11;

struct Extension {
  StringLiteral Name;
  State AllState;
};

constexpr Extension XMMul{"xmmul", MMulCtl};
constexpr Extension XPresent{"xpresent", Block | InverseBlock | Key};
constexpr Extension XMWord{"xmword", Multiplicand | Accumulator};
constexpr Extension XCRF{"xcrf", Product | Carry};
constexpr Extension XMALU{"xmalu", Polynomial};
constexpr Extension XY{"xy", AddressUnit};
constexpr Extension XUser{"xuser", NoState};

struct IntrinsicInfo {
  Extension Needs;
  State Changes = NoState;
  /// The bound of its constant index, if it has one.
  unsigned IndexBound = 0;
};

/// That of xise_malu_t.
Type *getMALUType(LLVMContext &Context);

/// Nothing unless \p I is a call of an xise intrinsic.
std::optional<IntrinsicInfo> getIntrinsicInfo(const Instruction &I);

/// Whether \p I calls code that may use the extensions. The helpers behind an
/// intrinsic, such as memcpy, are built without them.
bool callsUserCode(const Instruction &I);

void reportError(const Instruction &I, const Twine &Message);

/// Notes the lookups that are sound before optimisation.
void markSoundLookups(Function &F);

/// Checks the uses of the CRF's lookup table, and expands its loads.
void lowerLookupTable(Function &F);

/// Makes a handler save and restore what it may change of \p Existing.
void preserveState(Function &Handler, State Existing);

} // namespace xise
} // namespace llvm

#endif
