//===-- XiseBranchFree.h - The branch-free rule -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Branch-free source stays branch-free: see docs/constant-time.md. The driver
// switches the rule on with an attribute of each function.
//
// The optimiser makes selects both of the source's branches and of its masks.
// Only the first kind may become a branch again. xise-mark-choices tells them
// apart, by an annotation on each condition that the source branches on. If the
// optimiser loses an annotation, that costs cycles and leaks nothing.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_IR_XISEBRANCHFREE_H
#define LLVM_IR_XISEBRANCHFREE_H

#include "llvm/IR/Function.h"
#include "llvm/IR/Metadata.h"
#include "llvm/IR/PatternMatch.h"

namespace llvm::xise {

constexpr StringLiteral BranchFreeAttribute = "xise-branch-free";

/// On a condition, or on the minimum or maximum that it chose.
constexpr StringLiteral SourceChoice = "xise-source-choice";

inline bool isBranchFree(const Function &F) {
  return F.hasFnAttribute(BranchFreeAttribute);
}

inline bool isSourceChoice(const Value &V) {
  const auto *I = dyn_cast<Instruction>(&V);
  const MDNode *Names =
      I ? I->getMetadata(LLVMContext::MD_annotation) : nullptr;
  return Names && any_of(Names->operands(), [](const MDOperand &Name) {
           return Name.equalsStr(SourceChoice);
         });
}

/// Whether the source branches on all that \p Condition is made of.
inline bool isSourceCondition(const Value &Condition, unsigned Depth = 3) {
  using namespace PatternMatch;
  if (isSourceChoice(Condition))
    return true;
  const Value *X = nullptr, *Y = nullptr;
  if (Depth == 0)
    return false;
  if (match(&Condition, m_CombineOr(m_Freeze(m_Value(X)), m_Not(m_Value(X)))))
    return isSourceCondition(*X, Depth - 1);
  return match(&Condition, m_LogicalOp(m_Value(X), m_Value(Y))) &&
         isSourceCondition(*X, Depth - 1) && isSourceCondition(*Y, Depth - 1);
}

inline bool mayBecomeBranch(const SelectInst &Select) {
  return !isBranchFree(*Select.getFunction()) ||
         isSourceCondition(*Select.getCondition());
}

/// Whether \p I divides by a constant, which the optimiser may then not merge
/// with another division into one by a variable.
inline bool keepsItsDivisor(const Instruction &I) {
  return I.isIntDivRem() && isa<Constant>(I.getOperand(1)) &&
         isBranchFree(*I.getFunction());
}

/// Under -flto, a caller may have been compiled without the rule.
inline bool inliningKeepsRule(const Function &Caller, const Function &Callee) {
  return isBranchFree(Caller) || !isBranchFree(Callee);
}

} // namespace llvm::xise

#endif
