//===-- XiseGlobals.cpp - One base for small variables --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each address of a variable costs a long immediate on ARC, and a lui on
// RISC-V. xise-merge-globals lays out a file's small variables as one block, so
// that a function reaches them all from one register:
//
//   @a = global i32 0          @block = private global <{ i32, i32 }> zeros
//   @b = global i32 0    =>    @a = alias i32, ptr @block
//                              @b = alias i32, getelementptr(@block, 4)
//
// Each keeps its symbol, which debug information and other files use. A
// variable with a section of its own stays apart. That covers those in the
// banks of XY memory, and all under -fdata-sections.
//
//===----------------------------------------------------------------------===//

#include "llvm/IR/XiseGlobals.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/XisePasses.h"
#include "llvm/CodeGen/XiseTuning.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace llvm::xise;

/// In bytes. ARC's offsets reach the whole of a block.
constexpr uint64_t LargestMerged = 64, LargestBlock = 256;

static uint64_t getVariableSize(const GlobalVariable &V) {
  return V.getDataLayout().getTypeAllocSize(V.getValueType());
}

static Align getVariableAlign(const GlobalVariable &V) {
  return V.getDataLayout().getPreferredAlign(&V);
}

static bool mayMerge(const GlobalVariable &V) {
  return !V.isDeclaration() && !V.isConstant() && V.isDSOLocal() &&
         (V.hasExternalLinkage() || V.hasInternalLinkage()) && V.hasName() &&
         !V.isThreadLocal() && !V.hasSection() && !V.hasAttributes() &&
         !V.hasComdat() && !V.isExternallyInitialized() &&
         V.getAddressSpace() == 0 && getVariableSize(V) != 0 &&
         getVariableSize(V) <= LargestMerged && getVariableAlign(V) <= 8;
}

/// The variables that share a function with another of their kind, in the order
/// of the functions. Those of zeros are one kind, as they take no room in ROM.
static SetVector<GlobalVariable *> findNeighbours(Module &M, bool AreZeros) {
  SmallVector<GlobalValue *> List;
  for (bool ForCompilerOnly : {false, true})
    collectUsedGlobalVariables(M, List, ForCompilerOnly);
  SmallPtrSet<GlobalValue *, 8> Kept(List.begin(), List.end());

  SetVector<GlobalVariable *> All;
  for (Function &F : M) {
    SmallSetVector<GlobalVariable *, 8> Used;
    for (Instruction &I : instructions(F))
      for (Value *Operand : I.operands())
        if (auto *V = dyn_cast<GlobalVariable>(Operand->stripInBoundsOffsets());
            V && mayMerge(*V) && !Kept.contains(V) &&
            V->getInitializer()->isNullValue() == AreZeros)
          Used.insert(V);
    if (Used.size() > 1)
      All.insert(Used.begin(), Used.end());
  }
  return All;
}

static void mergeIntoBlock(SmallVector<GlobalVariable *> Members) {
  // The short forms of a load reach least far for the smallest sizes.
  stable_sort(Members, [](const GlobalVariable *A, const GlobalVariable *B) {
    return getVariableSize(*A) < getVariableSize(*B);
  });
  Module &M = *Members.front()->getParent();
  Type *Byte = Type::getInt8Ty(M.getContext());
  SmallVector<Constant *> Contents;
  SmallVector<uint64_t> Offsets;
  uint64_t Size = 0;
  Align Strictest;
  for (GlobalVariable *V : Members) {
    Offsets.push_back(alignTo(Size, getVariableAlign(*V)));
    if (uint64_t Gap = Offsets.back() - Size)
      Contents.push_back(Constant::getNullValue(ArrayType::get(Byte, Gap)));
    Contents.push_back(V->getInitializer());
    Size = Offsets.back() + getVariableSize(*V);
    Strictest = std::max(Strictest, getVariableAlign(*V));
  }

  Constant *Content = ConstantStruct::getAnon(Contents, /*Packed=*/true);
  auto *Block = new GlobalVariable(M, Content->getType(), /*isConstant=*/false,
                                   GlobalValue::PrivateLinkage, Content,
                                   "globals", Members.front());
  Block->setAlignment(Strictest);
  IRBuilder<> Folder(M.getContext());
  for (auto [V, Offset] : zip(Members, Offsets)) {
    MergeGlobalsPass.trace(M, "puts '", V->getName(), "' at ", Offset, " in '",
                           Block->getName(), "'");
    auto *Address = cast<Constant>(Folder.CreateInBoundsGEP(
        Byte, Block,
        ConstantInt::get(M.getDataLayout().getIndexType(V->getType()),
                         Offset)));
    auto *Symbol = GlobalAlias::create(V->getValueType(), 0, V->getLinkage(),
                                       "", Address, &M);
    Symbol->setVisibility(V->getVisibility());
    Symbol->setDSOLocal(true);
    Symbol->takeName(V);
    Block->copyMetadata(V, Offset);
    V->replaceAllUsesWith(Address);
    V->eraseFromParent();
  }
}

static bool mergeGlobals(Module &M, const TargetMachine &TM) {
  // Under -flto, each file must have allowed it.
  if (any_of(M,
             [](const Function &F) {
               return F.hasFnAttribute(KeepGlobalsApart);
             }) ||
      none_of(M, [&](const Function &F) {
        return F.hasFnAttribute(MergeGlobals) && isTuned(F, TM);
      }))
    return false;

  bool Changed = false;
  for (bool AreZeros : {false, true}) {
    SmallVector<SmallVector<GlobalVariable *>> Blocks;
    uint64_t Size = LargestBlock;
    for (GlobalVariable *V : findNeighbours(M, AreZeros)) {
      if (Size + getVariableSize(*V) > LargestBlock) {
        Blocks.emplace_back();
        Size = 0;
      }
      Blocks.back().push_back(V);
      Size += getVariableSize(*V);
    }
    for (const auto &Members : Blocks)
      if (Members.size() > 1) {
        mergeIntoBlock(Members);
        Changed = true;
      }
  }
  return Changed;
}

const IRModulePass xise::MergeGlobalsPass{
    {"xise-merge-globals", "Merge small variables",
     [] { return wrapForLegacyManager(MergeGlobalsPass, mergeGlobals); }},
    [](Module &M, ModuleAnalysisManager &, const TargetMachine &TM) {
      return mergeGlobals(M, TM) ? PreservedAnalyses::none()
                                 : PreservedAnalyses::all();
    },
    /*IsOptional=*/true};
