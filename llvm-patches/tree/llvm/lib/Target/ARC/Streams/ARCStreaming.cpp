//===-- ARCStreaming.cpp - Windows for loads and stores -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// xy-streams replaces loads and stores with accesses through the AGU's windows.
// ARCStreamPlan chooses the streams, ARCStreamRegisters gives them pointers and
// windows, and this file writes them as intrinsics:
//
//                                   call @llvm.xise.agu.set.modifier(0, ...)
//                                   call @llvm.xise.agu.set.pointer(7, @a)
//   loop:                     =>  loop:
//     %v = load i32, ptr %a.i       %v = call @llvm.xise.agu.load(0, 7, @a)
//
// A write stays where its store was, and a read moves only past instructions
// that cannot change its word. So a program's arrays may overlap in any way.
//
//===----------------------------------------------------------------------===//

#include "ARCCarriedWords.h"
#include "ARCCounters.h"
#include "ARCRingCounters.h"
#include "ARCStreamRemarks.h"
#include "ARCTargetMachine.h"
#include "ARCWindows.h"
#include "ARCWordCopy.h"
#include "ARCXY.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsXise.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace llvm::ARC;

namespace {

struct WindowAccess {
  const StreamAccess *Access;
  unsigned Window, Pointer;
  Value *Object;
};

class StreamWriter {
public:
  StreamWriter(ScalarEvolution &SE, const DominatorTree &Dominators)
      : SE(SE), Dominators(Dominators),
        Expander(SE, SE.getDataLayout(), "stream") {
    // Without canonical mode, an outer loop increments an address instead of
    // multiplying an index.
    Expander.disableCanonicalMode();
  }
  void write(ArrayRef<StreamScope> Scopes);

private:
  Value *expandBefore(const Loop &L, const SCEV *S);
  void setUp(const StreamScope &Scope, const StreamScope::Member &Member);
  bool keepsStep(const StreamScope &Scope, const StreamScope::Member &Member);
  void computeFinalValues(const Stream &S);
  void access(const WindowAccess &Through);
  void replace(Instruction &I, MutableArrayRef<Value *> Words);

  ScalarEvolution &SE;
  const DominatorTree &Dominators;
  SCEVExpander Expander;
  /// The words of each load or store that have gone through a window.
  MapVector<Instruction *, SmallVector<Value *, 2>> Done;
  SmallVector<WeakTrackingVH> MaybeDead;
  /// Where the offset register of which pointer is set.
  DenseSet<std::pair<const Instruction *, unsigned>> StepsWritten;
};

} // namespace

static Value *getWordAddress(IRBuilder<> &B, Instruction &Access,
                             unsigned Word) {
  Value *Address = getLoadStorePointerOperand(&Access);
  return Word ? B.CreateConstGEP1_32(B.getInt32Ty(), Address, Word) : Address;
}

static Value *getStoredWord(IRBuilder<> &B, Instruction &Store, unsigned Word) {
  Value *Stored = Store.getOperand(0);
  if (Stored->getType()->isPointerTy())
    return B.CreatePtrToInt(Stored, B.getInt32Ty());
  return B.CreateTrunc(Word ? B.CreateLShr(Stored, 32) : Stored,
                       B.getInt32Ty());
}

Value *StreamWriter::expandBefore(const Loop &L, const SCEV *S) {
  Instruction *Before = L.getLoopPreheader()->getTerminator();
  // If the start depends on where an earlier loop ends, prefer a closed form to
  // a new counter in that loop.
  const SCEV *Closed = SE.getSCEVAtScope(S, L.getParentLoop());
  return Expander.expandCodeFor(
      Expander.isSafeToExpandAt(Closed, Before) ? Closed : S, nullptr, Before);
}

void StreamWriter::setUp(const StreamScope &Scope,
                         const StreamScope::Member &Member) {
  const Stream &S = *Member.S;
  const StreamAccess &First = S.Accesses.front();
  IRBuilder<> B(S.L ? S.L->getLoopPreheader()->getTerminator() : First.Place);
  Value *Number = B.getInt32(Member.Pointer);
  B.CreateIntrinsic(Intrinsic::xise_agu_set_pointer, {},
                    {Number, S.L ? expandBefore(*S.L, S.Pattern.getStart(SE))
                                 : getWordAddress(B, *First.Inst, First.Word)});
  if (S.LongStep) {
    if (keepsStep(Scope, Member))
      B.SetInsertPoint(Scope.Start);
    if (!S.L ||
        StepsWritten.insert({&*B.GetInsertPoint(), Member.Pointer}).second)
      B.CreateIntrinsic(Intrinsic::xise_agu_set_offset, {},
                        {Number, Expander.expandCodeFor(S.LongStep, nullptr,
                                                        B.GetInsertPoint())});
  }
  if (S.L) {
    rememberPace(*S.L, SE, Dominators);
    computeFinalValues(S);
  }
}

/// Whether the long step of \p Member can be written once for its whole scope.
bool StreamWriter::keepsStep(const StreamScope &Scope,
                             const StreamScope::Member &Member) {
  const SCEV *Step = Member.S->LongStep;
  return Member.S->L && SE.dominates(Step, Scope.Start->getParent()) &&
         Expander.isSafeToExpandAt(Step, Scope.Start) &&
         none_of(Scope.Members, [&](const StreamScope::Member &Other) {
           return Other.Pointer == Member.Pointer && Other.S->LongStep &&
                  Other.S->LongStep != Step;
         });
}

/// Computes the final value of the pointer or the ring's index of \p S before
/// its loop, which then need not keep it only for the code that follows.
void StreamWriter::computeFinalValues(const Stream &S) {
  const Loop &L = *S.L;
  BasicBlock *Exit = L.getExitBlock();
  if (!Exit || !Exit->getSinglePredecessor())
    return;
  for (PHINode &Phi : Exit->phis()) {
    Value *Last = Phi.getIncomingValue(0);
    if (!Phi.getType()->isIntOrPtrTy() || L.isLoopInvariant(Last))
      continue;
    const SCEV *Index = expandRingCounters(SE.getSCEV(Last), L, SE, Dominators);
    const SCEV *Final = SE.getSCEVAtScope(Index, L.getParentLoop());
    bool IsStreamed = S.Pattern.Mode == AddressMode::Modulo
                          ? isa<SCEVZeroExtendExpr>(Index)
                          : SE.getPointerBase(Index) == S.Pattern.Base;
    if (IsStreamed && SE.isLoopInvariant(Final, &L) &&
        Expander.isSafeToExpandAt(Final, L.getLoopPreheader()->getTerminator()))
      Phi.setIncomingValue(0, expandBefore(L, Final));
  }
}

void StreamWriter::access(const WindowAccess &Through) {
  const StreamAccess &Access = *Through.Access;
  Instruction &I = *Access.Inst;
  IRBuilder<> B(Access.Place);
  B.SetCurrentDebugLocation(I.getDebugLoc());
  SmallVector<Value *, 4> Arguments{
      B.getInt32(Through.Window), B.getInt32(Through.Pointer), Through.Object};
  if (!Access.isRead())
    Arguments.push_back(getStoredWord(B, I, Access.Word));
  CallInst *Call = B.CreateIntrinsic(
      Access.isRead() ? Intrinsic::xise_agu_load : Intrinsic::xise_agu_store,
      {}, Arguments);
  Call->setAAMetadata(I.getAAMetadata());

  // The load stays as long as anything else needs it, such as a set-up.
  if (Access.Consumer && !I.getType()->isIntegerTy(64)) {
    Value *Word = B.CreateBitOrPointerCast(Call, I.getType());
    if (const auto *Cast = dyn_cast<CastInst>(Access.Operand))
      Word = B.CreateCast(Cast->getOpcode(), Word, Cast->getType());
    Access.Consumer->replaceUsesOfWith(Access.Operand, Word);
    MaybeDead.emplace_back(Access.Operand);
    return;
  }
  SmallVector<Value *, 2> &Words = Done[&I];
  Words.resize(getLoadStoreType(&I)->isIntegerTy(64) ? 2 : 1);
  Words[Access.Word] = Call;
}

/// Removes \p I, with a plain access for a word that is in no stream.
void StreamWriter::replace(Instruction &I, MutableArrayRef<Value *> Words) {
  IRBuilder<> B(&I);
  Instruction *Last = nullptr;
  for (auto [Number, Word] : enumerate(Words)) {
    if (!Word && isa<LoadInst>(I))
      Word = B.CreateLoad(B.getInt32Ty(), getWordAddress(B, I, Number));
    else if (!Word)
      Word = B.CreateStore(getStoredWord(B, I, Number),
                           getWordAddress(B, I, Number));
    if (!Last || Last->comesBefore(cast<Instruction>(Word)))
      Last = cast<Instruction>(Word);
  }

  if (isa<LoadInst>(I)) {
    B.SetInsertPoint(Last->getNextNode());
    Value *Whole = Words.front();
    if (Words.size() == 2)
      Whole =
          B.CreateOr(B.CreateZExt(Whole, I.getType()),
                     B.CreateShl(B.CreateZExt(Words.back(), I.getType()), 32));
    replaceDbgUsesWithUndef(&I);
    I.replaceAllUsesWith(B.CreateBitOrPointerCast(Whole, I.getType()));
  }
  MaybeDead.emplace_back(getLoadStorePointerOperand(&I));
  I.eraseFromParent();
}

/// Removes an induction variable whose only use is to compute its own next
/// value.
static void removeIfIdle(PHINode &Variable) {
  constexpr unsigned MostInstructions = 100;
  SetVector<Instruction *> Web;
  Web.insert(&Variable);
  for (size_t Next = 0; Next != Web.size(); ++Next) {
    if (Next == MostInstructions || !wouldInstructionBeTriviallyDead(Web[Next]))
      return;
    for (User *U : Web[Next]->users())
      Web.insert(cast<Instruction>(U));
  }
  for (Instruction *I : Web)
    I->dropAllReferences();
  for (Instruction *I : Web)
    I->eraseFromParent();
}

static void checkStream(const StreamScope &Scope,
                        const StreamScope::Member &Member) {
  const Stream &S = *Member.S;
  const Instruction &First = *S.Accesses.front().Inst;
  StreamingPass.check(!S.L || S.L->getLoopPreheader(), First,
                      "a stream's loop has a preheader");
  StreamingPass.check(is_sorted(S.Accesses), First,
                      "a stream's accesses are in program order");
  StreamingPass.check(
      Member.Pointer < (S.LongStep ? NumOffsets : NumPointers) &&
          Scope.Modifiers.size() <= NumWindows,
      First, "the AGU has the registers that a stream is given");
  for (unsigned Window : Member.Windows)
    StreamingPass.check(Scope.Modifiers[Window] % NumPointers == Member.Pointer,
                        First,
                        "each window of a stream steps the stream's pointer");
}

void StreamWriter::write(ArrayRef<StreamScope> Scopes) {
  std::vector<WindowAccess> Accesses;
  SmallSetVector<BasicBlock *, 8> Headers;
  for (const StreamScope &Scope : Scopes) {
    IRBuilder<> B(Scope.Start);
    for (auto [Window, Modifier] : enumerate(Scope.Modifiers))
      B.CreateIntrinsic(Intrinsic::xise_agu_set_modifier, {},
                        {B.getInt32(Window), B.getInt32(Modifier)});
    for (const StreamScope::Member &Member : Scope.Members) {
      checkStream(Scope, Member);
      StreamingPass.trace(*Member.S->Accesses.front().Inst, "gives agu_ap",
                          Member.Pointer, " a stream of ",
                          Member.S->Accesses.size(), " accesses");
      setUp(Scope, Member);
      for (auto [Access, Window] : zip(Member.S->Accesses, Member.Windows))
        Accesses.push_back(
            {&Access, Window, Member.Pointer, Member.S->Pattern.Object});
      for (const Loop *L = Member.S->L; L; L = L->getParentLoop())
        Headers.insert(L->getHeader());
    }
  }
  Expander.clear();

  stable_sort(Accesses, [](const WindowAccess &A, const WindowAccess &B) {
    return *A.Access < *B.Access;
  });
  for (const WindowAccess &Through : Accesses)
    access(Through);
  for (const WindowAccess &Through : Accesses)
    if (const StreamAccess &Read = *Through.Access;
        Read.Consumer && Read.Consumer != Read.Place)
      Read.Consumer->moveBefore(Read.Place);
  for (auto &[I, Words] : Done)
    replace(*I, Words);

  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
  SmallVector<WeakVH> Variables;
  for (BasicBlock *Header : Headers)
    for (PHINode &Phi : Header->phis())
      Variables.emplace_back(&Phi);
  for (Value *Variable : Variables)
    if (Variable)
      removeIfIdle(*cast<PHINode>(Variable));
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

static bool expandWordCopies(Function &F, BankFinder &Banks) {
  SmallVector<MemCpyInst *> Copies;
  for (Instruction &I : instructions(F))
    if (MemCpyInst *Copy = asWordCopy(I);
        Copy && (Banks.find(*Copy->getRawSource()).Share == 1 ||
                 Banks.find(*Copy->getRawDest()).Share == 1))
      Copies.push_back(Copy);
  for (MemCpyInst *Copy : Copies)
    expandWordCopy(*Copy);
  return !Copies.empty();
}

static PreservedAnalyses makeStreams(Module &M, ModuleAnalysisManager &Modules,
                                     const TargetMachine &Target) {
  const auto &TM = static_cast<const ARCTargetMachine &>(Target);
  FunctionAnalysisManager &Analyses =
      Modules.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  BankFinder Banks(M);
  SmallVector<GlobalVariable *> Rings;
  for (Function &F : M) {
    if (F.isDeclaration() || !TM.getSubtargetImpl(F)->hasXY())
      continue;
    if (StringRef Why = whyNoStreams(F, *TM.getSubtargetImpl(F));
        !Why.empty()) {
      StreamingPass.trace(F, "makes no stream, as ", Why);
      explainRefusal(F, Analyses, Why);
      continue;
    }
    if (expandWordCopies(F, Banks))
      Analyses.invalidate(F, PreservedAnalyses::none());

    StreamPlanner Planner = StreamPlanner::create(F, Analyses);
    std::vector<Stream> Streams =
        Planner.plan([&](const Value &Object) { return Banks.find(Object); },
                     Unplaced::InOrdinaryMemory);
    for (const StreamMiss &Miss : Planner.Misses)
      StreamingPass.trace(*Miss.Access, "leaves an access, as ", Miss.Reason);
    std::vector<StreamScope> Scopes = assignRegisters(Streams, Planner);
    explainStreams(Analyses.getResult<OptimizationRemarkEmitterAnalysis>(F),
                   Streams, Scopes, Planner.Misses);
    for (const StreamScope &Scope : Scopes)
      for (const StreamScope::Member &Member : Scope.Members)
        append_range(Rings, alignRing(*Member.S->Pattern.Object,
                                      Member.S->Pattern.getAlignment(),
                                      M.getDataLayout()));
    StreamWriter(Analyses.getResult<ScalarEvolutionAnalysis>(F),
                 Analyses.getResult<DominatorTreeAnalysis>(F))
        .write(Scopes);
    carryReloadedWords(F);
    Analyses.invalidate(F, PreservedAnalyses::none());
  }
  packRings(Rings);
  return PreservedAnalyses::none();
}

const xise::IRModulePass ARC::StreamingPass{{"xy-streams",
                                             "Stream through the XY windows",
                                             createXYPass<StreamingPass>},
                                            makeStreams,
                                            /*IsOptional=*/true};
