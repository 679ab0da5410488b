//===-- ARCLoops.cpp - Zero-overhead loops --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-loops turns a counted loop into one that the core repeats by itself:
//
//                                     mov lp_count, r2
//                                     lp  end
//   start: ...                        ...
//          sub r2, r2, 1       =>   end:
//          cmp r2, 0
//          bne start
//
// arc-counters has made the counter, and selection has given its sub and cmp
// the opcodes COUNT_DOWN and COUNT_TEST. A loop that does not qualify keeps
// them as plain instructions, which is correct too.
//
//===----------------------------------------------------------------------===//

#include "ARC.h"
#include "ARCEncoding.h"
#include "ARCSubtarget.h"
#include "Streams/ARCWindows.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;

namespace {

/// The instructions that count a loop's iterations.
struct Counting {
  MachineInstr *Decrement = nullptr, *Compare = nullptr, *Branch = nullptr;

  Register counter() const { return Decrement->getOperand(0).getReg(); }
  bool mayStartAtZero() const {
    return !Decrement->getFlag(MachineInstr::NoUWrap);
  }
  bool includes(const MachineInstr &MI) const {
    return &MI == Decrement || &MI == Compare || &MI == Branch;
  }
};

struct ARCLoops : MachineFunctionPass {
  ARCLoops() : MachineFunctionPass(ARC::LoopsPass.ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineLoopInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  bool touches(const MachineInstr &MI, Register Reg) const {
    return MI.readsRegister(Reg, TRI) || MI.modifiesRegister(Reg, TRI);
  }
  std::optional<Counting> findCounting(MachineLoop &L) const;
  StringRef whyNotConverted(MachineLoop &L, const Counting &C) const;
  bool leavesCounterAlone(MachineLoop &L, const Counting &C) const;
  bool hasLayout(MachineLoop &L) const;
  MachineBasicBlock &getEntry(MachineLoop &L, bool MustBeNew) const;
  void convert(MachineLoop &L, const Counting &C) const;
  void addSecondRound(MachineBasicBlock &Entry, MachineBasicBlock &Latch,
                      Register Counter) const;
  void keepCarry(MachineBasicBlock &Body) const;
  void countPlainly(MachineFunction &MF) const;

  const ARCInstrInfo *TII = nullptr;
  const TargetRegisterInfo *TRI = nullptr;
};

} // namespace

const xise::NamedPass ARC::LoopsPass{"arc-loops", "ARC zero-overhead loops",
                                     callDefaultCtor<ARCLoops>};

std::optional<Counting> ARCLoops::findCounting(MachineLoop &L) const {
  MachineBasicBlock *Latch = L.getLoopLatch();
  if (!Latch || !L.isLoopExiting(Latch))
    return std::nullopt;
  auto Branch = Latch->getFirstTerminator();
  if (Branch == Latch->end() || Branch->getOpcode() != ARC::BCC ||
      Branch->getOperand(0).getMBB() != L.getHeader() ||
      Branch->getOperand(1).getImm() != ARCCC::NE)
    return std::nullopt;

  Counting C;
  C.Branch = &*Branch;
  for (MachineInstr &MI : reverse(make_range(Latch->begin(), Branch))) {
    if (MI.isDebugInstr())
      continue;
    if (C.Compare && MI.getOpcode() == ARC::COUNT_DOWN) {
      C.Decrement = &MI;
      break;
    }
    if (!C.Compare && MI.readsRegister(ARC::CC, TRI))
      return std::nullopt;
    if (!C.Compare && MI.modifiesRegister(ARC::CC, TRI))
      C.Compare = &MI;
  }
  if (!C.Decrement || C.Compare->getOpcode() != ARC::COUNT_TEST ||
      C.Decrement->getOperand(1).getReg() != C.counter() ||
      !C.Compare->readsRegister(C.counter(), TRI))
    return std::nullopt;
  return C;
}

bool ARCLoops::leavesCounterAlone(MachineLoop &L, const Counting &C) const {
  for (const MachineBasicBlock *MBB : L.blocks())
    for (const MachineInstr &MI : *MBB)
      if (!MI.isDebugInstr() && !C.includes(MI) &&
          (MI.isCall() || touches(MI, C.counter()) ||
           touches(MI, ARC::LP_COUNT)))
        return false;
  // After the last iteration the counter is 0, which is easy to restore.
  SmallVector<MachineLoop::Edge> Exits;
  L.getExitEdges(Exits);
  return !ARC::areFlagsLiveOut(*L.getLoopLatch()) &&
         none_of(Exits, [&](MachineLoop::Edge Exit) {
           return Exit.second->isLiveIn(C.counter()) &&
                  (Exit.first != L.getLoopLatch() || C.mayStartAtZero());
         });
}

/// Whether the latch follows the header within lp's reach, and every way
/// into the loop can be redirected.
bool ARCLoops::hasLayout(MachineLoop &L) const {
  // Relaxation may yet double the branches, and each may get a delay slot.
  constexpr unsigned MaxSize = 4000;
  MachineBasicBlock *Header = L.getHeader();
  if (Header->hasAddressTaken() || Header->isEntryBlock())
    return false;
  unsigned Size = 0;
  for (MachineBasicBlock *MBB = Header; MBB; MBB = MBB->getNextNode()) {
    Size += MBB->getAlignment().value();
    for (const MachineInstr &MI : *MBB)
      Size += TII->getInstSizeInBytes(MI) * (MI.isBranch() ? 4 : 1);
    if (MBB == L.getLoopLatch())
      return Size <= MaxSize &&
             all_of(Header->predecessors(), [](MachineBasicBlock *Before) {
               return Before->empty() || !Before->back().isIndirectBranch();
             });
  }
  return false;
}

/// A block that ends just before the header, and is the only way into the loop.
MachineBasicBlock &ARCLoops::getEntry(MachineLoop &L, bool MustBeNew) const {
  MachineBasicBlock *Header = L.getHeader(), *Previous = Header->getPrevNode();
  if (!MustBeNew && Previous == L.getLoopPreheader() &&
      Previous->terminators().empty())
    return *Previous;

  MachineFunction &MF = *Header->getParent();
  MachineBasicBlock *Entry = MF.CreateMachineBasicBlock();
  MF.insert(Header->getIterator(), Entry);
  for (MachineBasicBlock *Before : to_vector(Header->predecessors()))
    if (Before != L.getLoopLatch())
      Before->ReplaceUsesOfBlockWith(Header, Entry);
  Entry->addSuccessor(Header);
  for (const auto &LiveIn : Header->liveins())
    Entry->addLiveIn(LiveIn);
  return *Entry;
}

/// Makes a new block on the way out of the zero-overhead loop that ends with
/// \p Latch. Its live-ins are left to the caller.
static MachineBasicBlock &addExitBlock(MachineBasicBlock &Latch) {
  MachineFunction &MF = *Latch.getParent();
  auto End = Latch.getFirstTerminator();
  MachineBasicBlock *Exit = MF.CreateMachineBasicBlock(),
                    *Next = *find_if(Latch.successors(), [&](auto *MBB) {
                      return MBB != End->getOperand(0).getMBB();
                    });
  MF.insert(std::next(Latch.getIterator()), Exit);
  Exit->splice(Exit->end(), &Latch, std::next(End), Latch.end());
  Latch.replaceSuccessor(Next, Exit);
  Exit->addSuccessor(Next, BranchProbability::getOne());
  return *Exit;
}

void ARCLoops::convert(MachineLoop &L, const Counting &C) const {
  bool MayBeZero = C.mayStartAtZero();
  MachineBasicBlock &Entry = getEntry(L, MayBeZero), &Latch = *L.getLoopLatch();
  MCSymbol *End = Entry.getParent()->getContext().createTempSymbol("loop_end");
  DebugLoc DL = C.Branch->getDebugLoc();
  Register Counter = C.counter();

  // If a move sets the counter, it can write lp_count directly.
  auto Last = find_if(reverse(Entry), [&](const MachineInstr &MI) {
    return !MI.isDebugInstr() &&
           (MI.isCall() || MI.isInlineAsm() || touches(MI, Counter) ||
            touches(MI, ARC::LP_COUNT));
  });
  if (Last != Entry.rend() &&
      is_contained({ARC::MOV, ARC::MOVI}, Last->getOpcode()) &&
      Last->getOperand(0).getReg() == Counter && !TII->isPredicated(*Last)) {
    Last->getOperand(0).setReg(ARC::LP_COUNT);
    Last->getOperand(0).setIsRenamable(false);
  } else {
    TII->copyPhysReg(Entry, Entry.end(), DL, ARC::LP_COUNT, Counter,
                     !MayBeZero);
  }
  BuildMI(&Entry, DL, TII->get(ARC::LP)).addSym(End);

  BuildMI(Latch, C.Branch, DL, TII->get(ARC::LOOP_END))
      .addMBB(L.getHeader())
      .addSym(End);
  for (MachineInstr *MI : {C.Decrement, C.Compare, C.Branch})
    MI->eraseFromParent();
  if (MayBeZero)
    return addSecondRound(Entry, Latch, Counter);
  for (MachineBasicBlock *MBB : L.blocks())
    MBB->removeLiveIn(Counter);
  if (any_of(Latch.successors(),
             [&](auto *MBB) { return MBB->isLiveIn(Counter); })) {
    MachineBasicBlock &Exit = addExitBlock(Latch);
    BuildMI(Exit, Exit.begin(), DL, TII->get(ARC::MOVI), Counter)
        .addImm(0)
        .addImm(ARCCC::Always);
    recomputeLiveIns(Exit);
  }
  if (L.getNumBlocks() == 1)
    keepCarry(Latch);
}

/// A counter of 0 stands for 2^32 iterations, of which the core runs one. The
/// loop then starts again for the others, with "sub.f r2, r2, 1; bcs entry".
void ARCLoops::addSecondRound(MachineBasicBlock &Entry,
                              MachineBasicBlock &Latch,
                              Register Counter) const {
  DebugLoc DL = Latch.getFirstTerminator()->getDebugLoc();
  MachineBasicBlock &Exit = addExitBlock(Latch);
  auto Place = Exit.begin();
  BuildMI(Exit, Place, DL, TII->get(ARC::SUB_F), Counter)
      .addReg(Counter)
      .addImm(1);
  BuildMI(Exit, Place, DL, TII->get(ARC::BCC)).addMBB(&Entry).addImm(ARCCC::LO);
  Exit.addSuccessor(&Entry, BranchProbability::getZero());
  recomputeLiveIns(Exit);
}

/// An iteration that starts with "rcmp c, 0" and ends with "rlc c, 0" passes
/// its carry to the next in the register c. As no comparison of the counter
/// overwrites the flags any more, those two can move out of the loop.
void ARCLoops::keepCarry(MachineBasicBlock &Body) const {
  SmallVector<MachineInstr *> FlagUsers;
  for (MachineInstr &MI : Body)
    if (touches(MI, ARC::CC))
      FlagUsers.push_back(&MI);
  if (FlagUsers.size() < 3)
    return;
  MachineInstr &Set = *FlagUsers.front(), &Get = *FlagUsers.back();
  auto IsWithZero = [](const MachineInstr &MI, unsigned Opcode) {
    return MI.getOpcode() == Opcode && MI.getOperand(0).isReg() &&
           MI.getOperand(1).isImm() && MI.getOperand(1).getImm() == 0;
  };
  if (!IsWithZero(Set, ARC::RCMP) || !IsWithZero(Get, ARC::RLC) ||
      !is_contained({ARC::ADC_F, ARC::SBC_F},
                    ARC::getPlainOpcode(*FlagUsers[1])))
    return;
  Register Carry = Set.getOperand(0).getReg();
  if (Get.getOperand(0).getReg() != Carry ||
      any_of(Body, [&](const MachineInstr &MI) {
        return &MI != &Set && &MI != &Get && !MI.isDebugInstr() &&
               touches(MI, Carry);
      }))
    return;

  ARC::LoopsPass.trace(Set, "keeps the carry in its flag");
  MachineBasicBlock &Entry = *Body.getPrevNode(), &Exit = addExitBlock(Body);
  Entry.splice(Entry.getLastNonDebugInstr(), &Body, Set);
  Exit.splice(Exit.begin(), &Body, Get);
  for (MachineInstr &MI : Body)
    if (MI.isDebugValue() && MI.hasDebugOperandForReg(Carry))
      MI.setDebugValueUndef();
  Body.removeLiveIn(Carry);
  Body.addLiveIn(ARC::CC);
  recomputeLiveIns(Exit);
}

/// Gives the remaining COUNT_DOWN and COUNT_TEST the plain opcodes, which have
/// 16-bit forms.
void ARCLoops::countPlainly(MachineFunction &MF) const {
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      if (MI.getOpcode() == ARC::COUNT_TEST)
        MI.setDesc(TII->get(ARC::CMP));
      if (MI.getOpcode() == ARC::COUNT_DOWN) {
        MI.setDesc(TII->get(ARC::SUB));
        MachineInstrBuilder(MF, MI).addImm(1).addImm(ARCCC::Always);
      }
    }
}

StringRef ARCLoops::whyNotConverted(MachineLoop &L, const Counting &C) const {
  if (!L.isInnermost())
    return "it has an inner loop";
  if (!leavesCounterAlone(L, C))
    return "it makes a call, or other code needs its counter, lp_count or the "
           "flags";
  return hasLayout(L) ? "" : "its blocks are out of order or beyond lp's reach";
}

static void checkLoopEnds(const MachineFunction &MF) {
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &End : MBB.terminators()) {
      if (End.getOpcode() != ARC::LOOP_END)
        continue;
      const MachineBasicBlock *Entry =
          End.getOperand(0).getMBB()->getPrevNode();
      ARC::LoopsPass.check(
          Entry &&
              any_of(*Entry,
                     [&](const MachineInstr &MI) {
                       return MI.getOpcode() == ARC::LP &&
                              MI.getOperand(0).isIdenticalTo(End.getOperand(1));
                     }),
          End, "a loop's first block follows the block with its lp");
    }
}

bool ARCLoops::runOnMachineFunction(MachineFunction &MF) {
  if (skipFunction(MF.getFunction()))
    return false;
  ARC::LoopsPass.checkIsAllocated(MF);
  TII = MF.getSubtarget<ARCSubtarget>().getInstrInfo();
  TRI = MF.getSubtarget().getRegisterInfo();

  for (MachineLoop *L :
       getAnalysis<MachineLoopInfoWrapperPass>().getLI().getLoopsInPreorder()) {
    std::optional<Counting> C = findCounting(*L);
    StringRef Why =
        C ? whyNotConverted(*L, *C) : "it does not end by counting down";
    int Header = L->getHeader()->getNumber();
    if (C && Why.empty()) {
      ARC::LoopsPass.trace(MF, "converts the loop at bb.", Header);
      convert(*L, *C);
    } else {
      ARC::LoopsPass.trace(MF, "keeps the loop at bb.", Header, ": ", Why);
    }
  }
  countPlainly(MF);
  checkLoopEnds(MF);
  TII->checkInstructions(ARC::LoopsPass, MF);
  return true;
}
