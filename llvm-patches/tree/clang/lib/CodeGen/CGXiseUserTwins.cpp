//===-- CGXiseUserTwins.cpp - State without xuser -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without xuser there are no instructions, and the state is in memory. A
// context finds a variable by the addresses of its words. Those are in one
// group with it, so the program has one copy of both, or none.
//
//===----------------------------------------------------------------------===//

#include "CGXiseUser.h"
#include "CodeGenModule.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

namespace clang::xise {

void keepInMemory(CodeGen::CodeGenModule &CGM, llvm::GlobalVariable &Variable) {
  llvm::Module &M = CGM.getModule();
  Variable.removeDeadConstantUsers();
  if (Variable.use_empty())
    return Variable.eraseFromParent();
  uint64_t Count = llvm::divideCeil(
      M.getDataLayout().getTypeAllocSize(Variable.getValueType()), 4);
  llvm::Type *Words = llvm::ArrayType::get(CGM.Int32Ty, Count);
  auto *Padded = new llvm::GlobalVariable(M, Words, /*isConstant=*/false,
                                          llvm::GlobalValue::WeakAnyLinkage,
                                          llvm::Constant::getNullValue(Words));
  Padded->takeName(&Variable);
  Padded->copyAttributesFrom(&Variable);
  Padded->copyMetadata(&Variable, 0);
  Padded->setAlignment(
      std::max(Variable.getAlign().valueOrOne(), llvm::Align(4)));
  Padded->setComdat(M.getOrInsertComdat(Padded->getName()));
  // Among RISC-V's small data it would leave its group.
  Padded->setSection((".bss." + Padded->getName()).str());
  Variable.replaceAllUsesWith(Padded);
  Variable.eraseFromParent();

  SmallVector<llvm::Constant *> Addresses;
  for (uint64_t I = 0; I != Count; ++I)
    Addresses.push_back(llvm::ConstantExpr::getInBoundsGetElementPtr(
        CGM.Int32Ty, Padded, llvm::ConstantInt::get(CGM.Int32Ty, I)));
  auto *Type = llvm::ArrayType::get(Padded->getType(), Count);
  auto *List = new llvm::GlobalVariable(
      M, Type, /*isConstant=*/true, llvm::GlobalValue::WeakODRLinkage,
      llvm::ConstantArray::get(Type, Addresses),
      "__xise_words_of_" + Padded->getName());
  List->setSection(user::TwinStateSection);
  List->setAlignment(CGM.getPointerAlign().getAsAlign());
  List->setComdat(Padded->getComdat());
  appendToCompilerUsed(M, List);
}

} // namespace clang::xise
