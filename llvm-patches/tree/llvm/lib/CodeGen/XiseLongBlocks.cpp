//===-- XiseLongBlocks.cpp - Cutting long blocks of builtins --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A block's length is a sum of weights, in which memory accesses count most:
// the schedulers ask alias analysis about each pair of them.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseLongBlocks.h"
#include "XiseIR.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/Pass.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<unsigned> LongestBlock(
    "xise-longest-block", cl::Hidden, cl::init(4096),
    cl::desc("The weight above which a block with xise intrinsics is cut"));

namespace {

class XiseLongBlocks : public FunctionPass {
public:
  static char ID;

  XiseLongBlocks() : FunctionPass(ID) {}
  StringRef getPassName() const override { return "Cut long blocks"; }
  bool runOnFunction(Function &F) override;
};

} // namespace

char XiseLongBlocks::ID = 0;

static Intrinsic::ID getCalledIntrinsic(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
}

static unsigned getWeightInBlock(Instruction &I) {
  // A product has four memory operands, so two of them make many pairs.
  constexpr unsigned Access = 4, Product = 32;
  if (I.isDebugOrPseudoInst())
    return 0;
  if (is_contained({Intrinsic::xise_mmul, Intrinsic::xise_mmul_partial},
                   getCalledIntrinsic(I)))
    return Product;
  if (!isa<LoadInst, StoreInst>(I))
    return 1;
  // The MALU's values move word by word.
  auto *Words = dyn_cast<FixedVectorType>(getLoadStoreType(&I));
  return Words && Words == xise::getMALUType(I.getContext())
             ? Access * Words->getNumElements()
             : Access;
}

/// A stream's accesses stand for plain loads and stores, and must stay beside
/// the instructions that they fold into.
static bool mayStartPiece(const Instruction &I) {
  return xise::getIntrinsicInfo(I) &&
         !is_contained({Intrinsic::xise_agu_load, Intrinsic::xise_agu_store},
                       getCalledIntrinsic(I));
}

/// The instructions that start a piece, from the last to the first.
static SmallVector<Instruction *> findCuts(BasicBlock &BB) {
  uint64_t Before = 0, After = 0;
  for (Instruction &I : BB)
    Before += getWeightInBlock(I);

  SmallVector<Instruction *> Cuts;
  for (Instruction &I : reverse(BB)) {
    // Only the entry block gives a variable a fixed place in the frame.
    if (isa<AllocaInst>(I) && BB.isEntryBlock())
      break;
    Before -= getWeightInBlock(I);
    After += getWeightInBlock(I);
    if (std::min(Before, After) > LongestBlock / 2 && mayStartPiece(I)) {
      Cuts.push_back(&I);
      After = 0;
    }
  }
  return Cuts;
}

bool XiseLongBlocks::runOnFunction(Function &F) {
  SmallVector<Instruction *> Cuts;
  for (BasicBlock &BB : F)
    append_range(Cuts, findCuts(BB));
  // No later pass joins a block whose address is taken to its predecessor.
  for (Instruction *Cut : Cuts)
    BlockAddress::get(Cut->getParent()->splitBasicBlock(Cut, "piece"));
  return !Cuts.empty();
}

FunctionPass *xise::createLongBlocksPass() { return new XiseLongBlocks; }
