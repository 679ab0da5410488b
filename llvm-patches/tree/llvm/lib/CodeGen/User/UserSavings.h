//===-- UserSavings.h - What a replacement saves ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_CODEGEN_USER_USERSAVINGS_H
#define LLVM_LIB_CODEGEN_USER_USERSAVINGS_H

#include "UserExpressions.h"
#include "UserPatterns.h"

namespace llvm {

class LoopInfo;
class TargetSubtargetInfo;

namespace xise::user {

/// The cycles that \p Chosen saves in the place of \p Part. This is an
/// estimate, as neither instructions nor registers have been chosen yet.
int estimateSaving(const Chain &Of, const Expression &Part,
                   const Binding &Chosen, const TargetSubtargetInfo &STI,
                   const DominatorTree &Dominators, const LoopInfo &Loops);

} // namespace xise::user
} // namespace llvm

#endif
