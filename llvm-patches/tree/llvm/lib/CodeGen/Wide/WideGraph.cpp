//===-- WideGraph.cpp - Wide IR as exact integers -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Builds the graph. The flags nuw, nsw and exact are ignored, so every node has
// a value within its bounds, and a freeze is nothing.
//
// An instruction that the graph lacks, such as a call or a volatile access,
// stays for LLVM to expand. Wide values pass to and from it by shifts, or
// through memory if they are longer than 128 bits.
//
//===----------------------------------------------------------------------===//

#include "WideGraph.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/XiseWide.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

namespace {

class GraphBuilder {
public:
  GraphBuilder(Function &F, Graph &G) : F(F), G(G) {}
  void build();

private:
  bool isWide(const Value *V) const { return xise::isWide(*V->getType(), F); }
  bool isTranslated(const Value *V) const;
  void separate(Instruction &I);
  Value *passThroughMemory(Value *V, BasicBlock::iterator At, bool IsImported);

  Node *add(Node::Kind Op, ArrayRef<Node *> Operands, unsigned Bits = 0) {
    return G.add(Op, Operands, At, Bits);
  }
  Node *getConstant(const Integer &V);
  Node *get(Value *V);
  Node *getAs(Value *V, bool IsSigned);
  Node *translateBinary(BinaryOperator &I);
  Node *translateComparison(ICmpInst &I);
  Node *translate(Instruction &I);

  Function &F;
  Graph &G;
  Instruction *At = nullptr;
  DenseMap<const Value *, Node *> Nodes;
  /// The accesses on LLVM's side of the memory between the two.
  SmallPtrSet<const Value *, 4> Kept;
  /// The freezes that stand for a value that LLVM is to get.
  SmallPtrSet<const Value *, 4> Exported;
};

} // namespace

bool GraphBuilder::isTranslated(const Value *V) const {
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || Kept.contains(I))
    return false;
  if (const auto *Load = dyn_cast<LoadInst>(I))
    return Load->isSimple() && isWide(I);
  if (const auto *Store = dyn_cast<StoreInst>(I))
    return Store->isSimple() && isWide(Store->getValueOperand());
  if (const auto *Call = dyn_cast<IntrinsicInst>(I))
    return Call->getIntrinsicID() == Intrinsic::ctpop && isWide(I);
  if (isa<TruncInst, ICmpInst>(I))
    return isWide(I->getOperand(0));
  return isa<BinaryOperator, ZExtInst, SExtInst, SelectInst, PHINode,
             FreezeInst>(I) &&
         isWide(I);
}

//===----------------------------------------------------------------------===//
// The border with LLVM
//===----------------------------------------------------------------------===//

Value *GraphBuilder::passThroughMemory(Value *V, BasicBlock::iterator Place,
                                       bool IsImported) {
  IRBuilder<> B(&F.getEntryBlock(), F.getEntryBlock().begin());
  AllocaInst *Slot = B.CreateAlloca(V->getType());
  Slot->setAlignment(F.getDataLayout().getPointerABIAlignment(0));
  B.SetInsertPoint(Place);
  Value *Store = B.CreateAlignedStore(V, Slot, Slot->getAlign());
  Value *Load = B.CreateAlignedLoad(V->getType(), Slot, Slot->getAlign());
  Kept.insert(IsImported ? Store : Load);
  return Load;
}

void GraphBuilder::separate(Instruction &I) {
  bool IsOurs = isTranslated(&I);
  for (Use &Operand : I.operands()) {
    if (!isWide(Operand) || isa<Constant>(Operand) ||
        isTranslated(Operand) == IsOurs)
      continue;
    bool IsShort = Operand->getType()->getIntegerBitWidth() <= 128;
    if (IsOurs && !IsShort) {
      auto *Phi = dyn_cast<PHINode>(&I);
      Instruction *Place =
          Phi ? Phi->getIncomingBlock(Operand)->getTerminator() : &I;
      Operand = passThroughMemory(Operand, Place->getIterator(), true);
    } else if (!IsOurs && IsShort) {
      Operand = new FreezeInst(Operand, "", I.getIterator());
      Exported.insert(Operand);
    } else if (!IsOurs) {
      Operand = passThroughMemory(Operand, I.getIterator(), false);
    }
  }
}

//===----------------------------------------------------------------------===//
// Nodes
//===----------------------------------------------------------------------===//

Node *GraphBuilder::getConstant(const Integer &V) {
  Node *N = add(Node::Constant, {});
  N->Range = Interval::only(V);
  return N;
}

Node *GraphBuilder::get(Value *V) {
  Node *Known = Nodes.lookup(V);
  return Known ? Known : getAs(V, /*IsSigned=*/isa<ConstantInt>(V));
}

Node *GraphBuilder::getAs(Value *V, bool IsSigned) {
  unsigned Bits = V->getType()->getIntegerBitWidth();
  if (Node *Known = Nodes.lookup(V))
    return add(IsSigned ? Node::Signed : Node::Unsigned, Known, Bits);
  if (const auto *Constant = dyn_cast<ConstantInt>(V))
    return getConstant(IsSigned ? Integer::fromSigned(Constant->getValue())
                                : Integer::fromUnsigned(Constant->getValue()));
  if (isa<UndefValue>(V))
    return getConstant(0);

  Node *N = add(Node::Import, {}, Bits);
  N->Source = V;
  KnownBits Known = computeKnownBits(V, F.getDataLayout());
  N->Range = IsSigned && !Known.isNonNegative()
                 ? Interval::ofBits(
                       ComputeMaxSignificantBits(V, F.getDataLayout()), true)
                 : Interval{0, Integer::fromUnsigned(Known.getMaxValue())};
  return N;
}

Node *GraphBuilder::translateBinary(BinaryOperator &I) {
  using namespace PatternMatch;
  Value *X = I.getOperand(0), *Y = I.getOperand(1);
  unsigned Bits = I.getType()->getIntegerBitWidth();
  auto Plain = [&](Node::Kind Op) { return add(Op, {get(X), get(Y)}); };
  auto Divide = [&](Node::Kind Op, bool IsSigned) {
    return add(Op, {getAs(X, IsSigned), getAs(Y, IsSigned)});
  };
  const APInt *Mask = nullptr;
  switch (I.getOpcode()) {
  case Instruction::Add:
    return Plain(Node::Add);
  case Instruction::Sub:
    return Plain(Node::Subtract);
  case Instruction::Mul:
    return Plain(Node::Multiply);
  case Instruction::UDiv:
  case Instruction::SDiv:
    return Divide(Node::Quotient, I.getOpcode() == Instruction::SDiv);
  case Instruction::URem:
  case Instruction::SRem:
    return Divide(Node::Remainder, I.getOpcode() == Instruction::SRem);
  case Instruction::Shl:
    return add(Node::ShiftLeft, {get(X), getAs(Y, false)}, Bits);
  case Instruction::LShr:
  case Instruction::AShr:
    return add(Node::ShiftRight,
               {getAs(X, I.getOpcode() == Instruction::AShr), getAs(Y, false)},
               Bits);
  case Instruction::And:
    return match(Y, m_LowBitMask(Mask))
               ? add(Node::Unsigned, get(X), Mask->countr_one())
               : Plain(Node::And);
  case Instruction::Or:
    return Plain(Node::Or);
  default:
    return match(Y, m_AllOnes()) ? add(Node::Subtract, {get(Y), get(X)})
                                 : Plain(Node::Xor);
  }
}

Node *GraphBuilder::translateComparison(ICmpInst &I) {
  Node *X = getAs(I.getOperand(0), I.isSigned());
  Node *Y = getAs(I.getOperand(1), I.isSigned());
  CmpInst::Predicate Predicate = I.getPredicate();
  if (ICmpInst::isGT(Predicate) || ICmpInst::isLE(Predicate))
    std::swap(X, Y);
  Node *Holds = add(I.isEquality() ? Node::Equal : Node::Less, {X, Y});
  bool IsOpposite =
      I.isEquality() ? Predicate == CmpInst::ICMP_NE : I.isTrueWhenEqual();
  return IsOpposite ? add(Node::Xor, {Holds, getConstant(1)}) : Holds;
}

Node *GraphBuilder::translate(Instruction &I) {
  if (auto *Store = dyn_cast<StoreInst>(&I)) {
    Value *Stored = Store->getValueOperand();
    unsigned Bits = Stored->getType()->getIntegerBitWidth();
    return add(Node::Store, Bits % 8 ? getAs(Stored, false) : get(Stored),
               alignTo(Bits, 8));
  }
  unsigned Bits = I.getType()->getIntegerBitWidth();
  if (auto *Comparison = dyn_cast<ICmpInst>(&I))
    return add(Node::Export, translateComparison(*Comparison), Bits);
  if (!isWide(&I) || Exported.contains(&I))
    return add(Node::Export, get(I.getOperand(0)), Bits);
  if (isa<PHINode>(I))
    return add(Node::Copy, add(Node::Join, {}, Bits));
  if (isa<ZExtInst, SExtInst>(I))
    return getAs(I.getOperand(0), isa<SExtInst>(I));
  if (isa<IntrinsicInst>(I))
    return add(Node::CountOnes, getAs(I.getOperand(0), false));

  Node *Value = nullptr;
  if (isa<LoadInst>(I))
    Value = add(Node::Load, {}, alignTo(Bits, 8));
  else if (auto *Binary = dyn_cast<BinaryOperator>(&I))
    Value = translateBinary(*Binary);
  else if (isa<SelectInst>(I))
    Value = add(Node::Select, {getAs(I.getOperand(0), false),
                               get(I.getOperand(1)), get(I.getOperand(2))});
  else
    Value = get(I.getOperand(0));
  return add(Node::Fit, Value, Bits);
}

void GraphBuilder::build() {
  for (Instruction *I : to_vector(make_pointer_range(instructions(F))))
    separate(*I);

  for (BasicBlock *BB : ReversePostOrderTraversal(&F))
    for (Instruction &I : *BB)
      if (isTranslated(&I)) {
        At = isa<PHINode>(I) ? &*BB->getFirstInsertionPt() : &I;
        if (Node *N = translate(I); N->isSink())
          G.Sinks.push_back(N);
        else
          Nodes[&I] = N;
        G.Replaced.push_back(&I);
      }

  for (Instruction *I : G.Replaced)
    if (auto *Phi = dyn_cast<PHINode>(I)) {
      Node *Join = Nodes[Phi]->Operands[0];
      SmallPtrSet<BasicBlock *, 4> Seen;
      for (auto [From, Incoming] : zip(Phi->blocks(), Phi->incoming_values()))
        if (Seen.insert(From).second) {
          At = From->getTerminator();
          Join->Blocks.push_back(From);
          Join->Operands.push_back(get(Incoming));
        }
    }
}

void wide::buildGraph(Function &F, Graph &G) { GraphBuilder(F, G).build(); }
