//===-- RISCVXMALUSchedule.cpp - Order the MALU's products ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The MALU runs up to four independent products as a group, which it picks from
// a short queue. Every other instruction on its registers waits for that queue
// to run empty. So this gathers a block's products into batches between those
// instructions, and orders each batch by groups, with the longest chains first.
// A batch grows if the inputs of later products can move ahead of it.
//
// The size of a group depends on the slices and on POLY, which are not known
// here. An order for groups of four also serves smaller ones.
//
//===----------------------------------------------------------------------===//

#include "RISCVSubtarget.h"
#include "RISCVXMALU.h"
#include "RISCVXMALUGraph.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include <set>

using namespace llvm;
using namespace RISCVXMALU;

namespace {

constexpr unsigned GroupSize = 4;
constexpr int Registers = 31;

/// One order of a graph. With \p Comfort values live, it takes a node that adds
/// another only as a last resort. With 0, the nodes stay as they came.
class Order {
public:
  Order(const Graph &G, int Comfort);

  SmallVector<unsigned> Sequence;
  int MostLive;

private:
  int growth(unsigned N) const;
  std::optional<unsigned> nextMove() const;
  std::optional<unsigned> bestProduct() const;
  void append(unsigned N);
  void endGroup();

  const Graph &G;
  int Comfort;
  SmallVector<unsigned> Awaited, Group;
  std::set<unsigned> Ready;
  DenseMap<Register, unsigned> Readers;
  int Live;
  /// The first fixed node that is not in the sequence.
  unsigned NextFixed = 0;
};

class RISCVXMALUSchedule : public MachineFunctionPass {
public:
  static char ID;

  RISCVXMALUSchedule() : MachineFunctionPass(ID) {}
  StringRef getPassName() const override { return "Order the MALU's products"; }
  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesCFG();
    Usage.addRequired<AAResultsWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

char RISCVXMALUSchedule::ID = 0;

//===----------------------------------------------------------------------===//
// The order
//===----------------------------------------------------------------------===//

/// How many more values are live after a node.
int Order::growth(unsigned N) const {
  const Node &This = G.Nodes[N];
  int More = count_if(This.Writes,
                      [&](Register Reg) { return Readers.contains(Reg); });
  for (Register Reg : RegisterSet(This.Reads.begin(), This.Reads.end()))
    More -=
        Readers.lookup(Reg) == static_cast<unsigned>(count(This.Reads, Reg));
  return More;
}

/// A node that is no product. An input that passes a fixed node leaves a third
/// of the registers for the products.
std::optional<unsigned> Order::nextMove() const {
  for (unsigned N : Ready) {
    int Limit = N > NextFixed ? Comfort * 2 / 3 : Comfort;
    if (!G.Nodes[N].isProduct() && (Live < Limit || growth(N) <= 0))
      return N;
  }
  return std::nullopt;
}

/// Those with a D go together, as one makes its whole group a cycle longer.
std::optional<unsigned> Order::bestProduct() const {
  auto Rank = [&](unsigned N) {
    return std::pair(G.Nodes[N].Height, G.Nodes[N].hasD());
  };
  std::optional<unsigned> Best;
  for (unsigned N : Ready)
    if (G.Nodes[N].isProduct() && (!Best || Rank(N) > Rank(*Best)) &&
        (Live < Comfort || growth(N) <= 0))
      Best = N;
  return Best;
}

void Order::append(unsigned N) {
  const Node &This = G.Nodes[N];
  Ready.erase(N);
  Sequence.push_back(N);
  Group.push_back(N);
  for (unsigned Follower : This.Followers)
    if (--Awaited[Follower] == 0)
      Ready.insert(Follower);
  Live += growth(N);
  MostLive = std::max(MostLive, Live);
  for (Register Reg : This.Reads)
    --Readers[Reg];
}

void Order::endGroup() {
  for (unsigned N : Group)
    for (unsigned Consumer : G.Nodes[N].Consumers)
      if (--Awaited[Consumer] == 0)
        Ready.insert(Consumer);
  Group.clear();
}

Order::Order(const Graph &G, int Comfort)
    : G(G), Comfort(Comfort), Awaited(G.Nodes.size()), Readers(G.Readers) {
  MostLive = Live = count_if(
      Readers, [&](auto &Entry) { return !G.Writer.contains(Entry.first); });
  for (const Node &This : G.Nodes)
    for (unsigned N : concat<const unsigned>(This.Consumers, This.Followers))
      ++Awaited[N];
  for (auto [N, Count] : enumerate(Awaited))
    if (Count == 0)
      Ready.insert(N);

  for (bool IsIdle = true; !Ready.empty(); endGroup()) {
    while (NextFixed != G.Nodes.size() &&
           (G.Nodes[NextFixed].Kind != Node::Fixed ||
            (Awaited[NextFixed] == 0 && Ready.count(NextFixed) == 0)))
      ++NextFixed;

    std::optional<unsigned> Move = nextMove();
    if (Comfort == 0 || (!Move && !bestProduct())) {
      append(*Ready.begin());
    } else if (Move && (IsIdle || !bestProduct())) {
      append(*Move);
    } else {
      // An idle unit takes a product before the next has joined the queue.
      unsigned Size = IsIdle && !Sequence.empty() ? 1 : GroupSize;
      for (std::optional<unsigned> N;
           Group.size() != Size && (N = bestProduct());)
        append(*N);
    }
    IsIdle = !G.Nodes[Sequence.back()].isProduct();
  }
}

/// The boldest order that needs no more spills than the one it came in.
static SmallVector<unsigned> chooseOrder(const Graph &G) {
  Order Given(G, 0);
  for (int Comfort = Registers; Comfort > 0; Comfort -= 2)
    if (Order New(G, Comfort);
        New.MostLive <= std::max(Registers, Given.MostLive))
      return New.Sequence;
  return Given.Sequence;
}

/// Adds to \p Moved the registers whose readers it moves.
static void schedule(MachineBasicBlock &MBB, const Graph &G,
                     RegisterSet &Moved) {
  MachineBasicBlock::iterator Next = MBB.getFirstNonPHI();
  auto Place = [&](MachineInstr *MI) {
    if (Next != MI)
      MBB.splice(Next, &MBB, MI);
    Next = std::next(MachineBasicBlock::iterator(MI));
    for (const MachineOperand &MO : MI->all_uses())
      if (MO.getReg().isVirtual())
        Moved.insert(MO.getReg());
  };

  // Ahead of Next are the instructions up to this position, and these feeders.
  unsigned Reached = 0;
  SmallPtrSet<MachineInstr *, 32> Fed;
  for (unsigned N : chooseOrder(G)) {
    const Node &This = G.Nodes[N];
    MachineInstr *MI = This.MI;
    if (This.Kind == Node::Fixed) {
      Reached = G.Position.lookup(MI);
      Next = std::next(MachineBasicBlock::iterator(MI));
    } else {
      for (MachineInstr *Feeder : This.Feeders)
        if (G.Position.lookup(Feeder) > Reached && Fed.insert(Feeder).second)
          Place(Feeder);
      Place(MI);
    }
    // With this the later schedulers keep the order.
    if (!isWall(*MI) && !MI->isTransient() && !MI->isInlineAsm())
      MachineInstrBuilder(*MBB.getParent(), MI)
          .addUse(RISCV::XISE_POLY, RegState::Implicit)
          .addDef(RISCV::XISE_POLY, RegState::Implicit);
  }
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

/// A zero needs no register, and depends on nothing.
static void useZeroDirectly(MachineRegisterInfo &MRI, Register Reg) {
  MachineInstr *Copy = MRI.getVRegDef(Reg);
  if (!Copy || !Copy->isCopy() || Copy->getOperand(1).getReg() != RISCV::M0)
    return;
  for (MachineOperand &MO : make_early_inc_range(MRI.use_operands(Reg)))
    if (MO.getParent()->getOpcode() == RISCV::MALU)
      MO.setReg(RISCV::M0);
  if (MRI.use_empty(Reg))
    Copy->eraseFromParent();
}

static void noteLiveOut(const MachineRegisterInfo &MRI, Register Reg,
                        MutableArrayRef<RegisterSet> LiveOut) {
  SmallVector<const MachineBasicBlock *> Pending;
  auto LiveIn = [&](const MachineBasicBlock *MBB) {
    if (MBB != MRI.getVRegDef(Reg)->getParent())
      append_range(Pending, MBB->predecessors());
  };
  for (const MachineOperand &MO : MRI.use_nodbg_operands(Reg)) {
    const MachineInstr &MI = *MO.getParent();
    if (MI.isPHI())
      Pending.push_back(MI.getOperand(MO.getOperandNo() + 1).getMBB());
    else
      LiveIn(MI.getParent());
  }
  while (!Pending.empty())
    if (const MachineBasicBlock *MBB = Pending.pop_back_val();
        LiveOut[MBB->getNumber()].insert(Reg).second)
      LiveIn(MBB);
}

bool RISCVXMALUSchedule::runOnMachineFunction(MachineFunction &MF) {
  if (!MF.getSubtarget<RISCVSubtarget>().hasVendorXMALU() ||
      skipFunction(MF.getFunction()))
    return false;

  MachineRegisterInfo &MRI = MF.getRegInfo();
  SmallVector<RegisterSet, 0> LiveOut(MF.getNumBlockIDs());
  for (unsigned I = 0; I != MRI.getNumVirtRegs(); ++I)
    if (Register Reg = Register::index2VirtReg(I);
        !MRI.def_empty(Reg) && isValue(MRI, Reg)) {
      MRI.clearKillFlags(Reg);
      useZeroDirectly(MRI, Reg);
      noteLiveOut(MRI, Reg, LiveOut);
    }
  AAResults &AA = getAnalysis<AAResultsWrapperPass>().getAAResults();
  RegisterSet Moved;
  for (MachineBasicBlock &MBB : MF)
    if (any_of(MBB,
               [](MachineInstr &MI) { return MI.getOpcode() == RISCV::MALU; }))
      schedule(MBB, Graph(MBB, LiveOut[MBB.getNumber()], AA), Moved);
  // Once for each, as a base address may have thousands of uses.
  for (Register Reg : Moved)
    MRI.clearKillFlags(Reg);
  return true;
}

FunctionPass *RISCVXMALU::createSchedulePass() {
  return new RISCVXMALUSchedule;
}
