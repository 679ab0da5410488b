//===-- WideRoutines.cpp - Formulas as functions --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Two formulas share a routine if they have the same operations and constants,
// leaves of the same bounds, and functions that are compiled alike.
//
//===----------------------------------------------------------------------===//

#include "WideRoutines.h"
#include "WideMemory.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/XiseWide.h"

using namespace llvm;
using namespace llvm::xise;
using namespace llvm::xise::wide;

Report::Report(iterator_range<BasicBlock::iterator> Code,
               const NumberBuilder &Builder, const Library &Routines) {
  for (const Instruction &I : Code) {
    Instructions += !I.use_empty() || I.mayHaveSideEffects()
                        ? Builder.C.estimateCycles(I) != 0
                        : 0;
    Changed |= Routines.getChangedState(I);
    UsesCRF |= isa<IntrinsicInst>(I) && I.getType()->isVectorTy();
    UsesLibrary |= isa<CallInst>(I) && !isa<IntrinsicInst>(I);
  }
  UsesCRF |= (Changed & CRFState) != 0;
  for (StringRef Name : Builder.Reductions)
    if (!is_contained(Reductions, Name))
      Reductions.push_back(Name);
}

/// Those that say how a function is compiled, and not what it is.
static AttrBuilder getInheritedAttributes(const Function &F) {
  AttrBuilder Kept(F.getContext());
  for (StringRef Name : {StringRef("target-cpu"), StringRef("target-features"),
                         StringRef("tune-cpu"), StringRef("frame-pointer"),
                         StringRef(BranchFreeAttribute)})
    if (F.hasFnAttribute(Name))
      Kept.addAttribute(F.getFnAttribute(Name));
  for (Attribute::AttrKind Kind :
       {Attribute::OptimizeForSize, Attribute::MinSize, Attribute::UWTable})
    if (F.hasFnAttribute(Kind))
      Kept.addAttribute(F.getFnAttribute(Kind));
  return Kept;
}

/// A product costs about the same for all operands of one length.
static Interval getLeafRange(const Node &Leaf, const Formula &F,
                             const Core &C) {
  if (!F.has(Node::Multiply) || Leaf.Op == Node::Import)
    return Leaf.Range;
  unsigned Bits = Leaf.Range.bits();
  return Interval::ofBits(Bits + ((Bits + 1) % C.WordBits == 0),
                          Leaf.Range.isSigned());
}

static void printShape(raw_ostream &OS, const Node &N, const Formula &F) {
  if (const auto *Leaf = find(F.Leaves, &N); Leaf != F.Leaves.end()) {
    OS << '$' << Leaf - F.Leaves.begin() << ' ';
    return;
  }
  if (N.Op == Node::Constant) {
    OS << toString(N.Range.Min.asSigned(), 16, /*Signed=*/true) << ' ';
    return;
  }
  bool IsShift = N.Op == Node::ShiftLeft || N.Op == Node::ShiftRight;
  OS << '(' << unsigned(N.Op) << N.IsResidue << N.IsLazy << ' '
     << (IsShift ? N.getLongestShift() : N.Bits) << ' ';
  for (const Node *Operand : drop_begin(N.Operands, N.isSquare()))
    printShape(OS, *Operand, F);
  OS << ')';
}

const Routine &RoutineTable::request(const Formula &F, const Core &C) {
  const Function &Caller = *F.At->getFunction();
  std::string Shape;
  raw_string_ostream OS(Shape);
  OS << AttributeSet::get(Caller.getContext(), getInheritedAttributes(Caller))
            .getAsString()
     << Caller.getSection() << ' ' << C.HasCRF << C.IsForSize << ' '
     << F.getNeededBits(C) << ' ';
  printShape(OS, *F.Expression, F);
  SmallVector<Interval> Ranges;
  for (const Node *Leaf : F.Leaves) {
    Ranges.push_back(getLeafRange(*Leaf, F, C));
    OS << ' ' << (Leaf->Op == Node::Import ? Leaf->Bits : 0);
    for (const Integer &Bound : {Ranges.back().Min, Ranges.back().Max})
      OS << ' ' << toString(Bound.asSigned(), 16, /*Signed=*/true);
  }
  Routine &R = Table[Shape];
  if (R.Uses++ == 0) {
    R.LeafRanges = Ranges;
    build(R, F, C);
  }
  return R;
}

void RoutineTable::build(Routine &R, const Formula &F, const Core &C) {
  Function &Caller = *F.At->getFunction();
  LLVMContext &Context = Caller.getContext();
  SmallVector<Type *> Parameters{PointerType::getUnqual(Context)};
  for (const Node *Leaf : F.Leaves)
    Parameters.push_back(Leaf->Op == Node::Import ? Leaf->Source->getType()
                                                  : Parameters[0]);
  R.Body = Function::Create(
      FunctionType::get(Type::getVoidTy(Context), Parameters, false),
      GlobalValue::InternalLinkage,
      WideRoutinePrefix + "formula." + Twine(Table.size()), Caller.getParent());
  R.Body->addFnAttrs(getInheritedAttributes(Caller));
  if (Caller.hasSection())
    R.Body->setSection(Caller.getSection());

  Arithmetic A(
      *ReturnInst::Create(Context, BasicBlock::Create(Context, "", R.Body)), C,
      Routines);
  EmittedCode Code(A, Routines);
  SmallVector<Number> Leaves;
  for (auto [Parameter, Range] : zip(drop_begin(R.Body->args()), R.LeafRanges))
    Leaves.push_back(Parameter.getType()->isPointerTy()
                         ? Number(Range, &Parameter, C.wordAlignment(),
                                  C.storedBits(Range.bits()))
                         : A.fromValue(&Parameter, Range));
  Code.deliver(evaluate(F, Leaves, A), R.Body->getArg(0), C.wordAlignment(),
               F.getResultBits(C));
  AllocaInst *Scratch = nullptr;
  Code.finish(Scratch);
  removeDeadCode(*R.Body);
  R.Contents = Report(Code.instructions(), A, Routines);
  Routines.adopt(*R.Body, R.Contents.Changed, Overlap::Any);
}

Number Routine::call(const Formula &F, ArrayRef<Number> Leaves,
                     Arithmetic &A) const {
  unsigned Bits = F.getResultBits(A.C);
  Number Result = A.allocate(Interval::ofBits(Bits), Bits);
  SmallVector<Value *> Arguments{Result.Address};
  for (auto [Leaf, Held, Range] : zip(F.Leaves, Leaves, LeafRanges))
    Arguments.push_back(Leaf->Op == Node::Import
                            ? static_cast<Value *>(Leaf->Source)
                            : A.getAddress(Held, A.C.storedBits(Range.bits())));
  A.B.CreateCall(Body, Arguments);
  return Result;
}
