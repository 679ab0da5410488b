//===-- ARCAccumulate.cpp - Multiply-accumulate ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-accumulate finds multiplications whose result is added to a sum, and
// computes them in the accumulator, r58 and r59:
//
//   mpy %2, %a, %b            COPY r58, %1
//   add %3, %1, %2      =>    mac  0, %a, %b
//   mpy %4, %c, %d            mac  0, %c, %d
//   add %5, %3, %4            COPY %5, r58
//
// One multiplication with its addition is a term. It then takes one cycle,
// instead of 4 for a sum of 64 bits and 2 for one of 32.
//
// There is only one accumulator, so a run of terms on one sum copies the sum in
// before it, and out after it. The allocator drops a copy whose value can live
// in the accumulator. A run is converted if it saves more than the copies that
// are likely to remain.
//
//===----------------------------------------------------------------------===//

#include "ARCAccumulate.h"
#include "ARC.h"
#include "ARCEncoding.h"
#include "ARCSubtarget.h"
#include "Streams/ARCWindows.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

static void checkAccumulatorIsSet(const MachineBasicBlock &MBB) {
  bool IsSet = false;
  for (const MachineInstr &MI : MBB) {
    if (is_contained({ARC::MAC, ARC::MACD, ARC::MACDU}, MI.getOpcode()))
      ARC::AccumulatePass.check(IsSet, MI,
                                "the accumulator is set before each mac, with "
                                "no call or assembly between");
    IsSet = !MI.isCall() && !MI.isInlineAsm() &&
            (IsSet || MI.definesRegister(ARC::R58, nullptr));
  }
}

namespace {

constexpr MCPhysReg Accumulator[] = {ARC::R58, ARC::R59};

/// One instruction for each word of a value, the low one first.
using Words = SmallVector<MachineInstr *, 2>;

struct Term {
  /// A product that fits a word has its sign as the high word of a wide term,
  /// or no instruction if that is zero.
  Words Product;
  /// The additions. Empty for a multiplication that only starts a sum.
  Words Sum;
  /// What each word of Sum adds the product to.
  SmallVector<MachineOperand *, 2> Addend;
  /// Where the mac goes: after all its sources, and before any use of its
  /// result.
  MachineInstr *Place;

  unsigned size() const { return (Sum.empty() ? Product : Sum).size(); }
  bool hasTwoMultiplications() const {
    return is_contained({ARC::MPYM, ARC::MPYMU}, Product.back()->getOpcode());
  }
  bool isSigned() const {
    return Product.size() == 2 && Product.back()->getOpcode() != ARC::MPYMU;
  }
  Register getResult(unsigned Word) const {
    return (Sum.empty() ? Product : Sum)[Word]->getOperand(0).getReg();
  }
};

/// Consecutive terms, each of which adds to the result of the one before.
using Run = SmallVector<Term, 1>;

class BlockConverter {
public:
  explicit BlockConverter(MachineBasicBlock &MBB);
  bool convert();

private:
  int position(const MachineInstr *MI) const { return Positions.lookup(MI); }
  int definedAt(const MachineOperand &MO) const;
  bool isClearBetween(int From, int To) const;
  MachineInstr *getSoleSource(const MachineOperand &MO) const;
  MachineInstr *getCarryReader(MachineInstr &Add) const;

  Words matchAddedProduct(const MachineOperand &Low,
                          const MachineOperand &High) const;
  std::optional<Term> matchWide(MachineInstr &Add) const;
  std::optional<Term> matchNarrow(MachineInstr &Add) const;
  std::optional<Term> matchProduct(MachineInstr &High) const;
  SmallVector<Term> findTerms() const;
  bool continues(const Term &Before, const Term &After) const;
  SmallVector<Run> findRuns() const;

  bool isLoopCarried(const Run &R) const;
  bool staysInAccumulator(Register Result, int From, int Until) const;
  int getGain(const Run &R, int FreeFrom, int FreeUntil) const;
  void emit(const Run &R) const;

  MachineBasicBlock &MBB;
  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  /// From 1. Instructions of other blocks are at 0.
  DenseMap<const MachineInstr *, int> Positions;
  /// The positions of what may overwrite the accumulator.
  SmallVector<int> Clobbers;
};

struct ARCAccumulate : MachineFunctionPass {
  ARCAccumulate() : MachineFunctionPass(ARC::AccumulatePass.ID) {}
  bool runOnMachineFunction(MachineFunction &MF) override {
    if (!MF.getSubtarget<ARCSubtarget>().hasAccumulator() ||
        skipFunction(MF.getFunction()))
      return false;
    ARC::AccumulatePass.checkIsSSA(MF);
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF)
      if (BlockConverter(MBB).convert()) {
        checkAccumulatorIsSet(MBB);
        Changed = true;
      }
    return Changed;
  }
};

} // namespace

const xise::NamedPass ARC::AccumulatePass{"arc-accumulate",
                                          "ARC multiply-accumulate",
                                          callDefaultCtor<ARCAccumulate>};

unsigned ARC::getOpcodeWithDestination(const MachineInstr &MI) {
  constexpr unsigned Forms[][2] = {{MAC, MAC_TO},
                                   {MPYD, MPYD_TO},
                                   {MPYDU, MPYDU_TO},
                                   {MACD, MACD_TO},
                                   {MACDU, MACDU_TO}};
  for (const auto &[Without, With] : Forms)
    if (Without == getPlainOpcode(MI))
      return hasWindow(MI) ? getWindowOpcode(With) : With;
  return 0;
}

MachineInstr *ARC::addDestination(MachineInstr &Product, Register Destination) {
  const TargetInstrInfo &TII = *Product.getMF()->getSubtarget().getInstrInfo();
  const MCInstrDesc &Desc = Product.getDesc();
  MachineInstrBuilder New =
      BuildMI(*Product.getParent(), Product, Product.getDebugLoc(),
              TII.get(getOpcodeWithDestination(Product)), Destination)
          .add(Product.getOperand(0))
          .add(Product.getOperand(1))
          .cloneMemRefs(Product);
  for (const MachineOperand &Added :
       drop_begin(Product.implicit_operands(),
                  Desc.implicit_defs().size() + Desc.implicit_uses().size()))
    New.add(Added);
  Product.eraseFromParent();
  return New;
}

BlockConverter::BlockConverter(MachineBasicBlock &MBB)
    : MBB(MBB), MRI(MBB.getParent()->getRegInfo()),
      TII(*MBB.getParent()->getSubtarget().getInstrInfo()) {
  int Position = 0;
  for (const MachineInstr &MI : MBB) {
    Positions[&MI] = ++Position;
    if (MI.isCall() || MI.isInlineAsm() ||
        any_of(MI.operands(), [](const MachineOperand &MO) {
          return MO.isReg() && is_contained(Accumulator, MO.getReg());
        }))
      Clobbers.push_back(Position);
  }
}

static bool isVirtual(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg().isVirtual();
}

int BlockConverter::definedAt(const MachineOperand &MO) const {
  return isVirtual(MO) ? position(MRI.getVRegDef(MO.getReg())) : 0;
}

bool BlockConverter::isClearBetween(int From, int To) const {
  const auto *Next = upper_bound(Clobbers, From);
  return Next == Clobbers.end() || *Next >= To;
}

//===----------------------------------------------------------------------===//
// Terms
//===----------------------------------------------------------------------===//

/// The instruction of this block whose result only \p MO reads.
MachineInstr *BlockConverter::getSoleSource(const MachineOperand &MO) const {
  return definedAt(MO) && MRI.hasOneNonDBGUse(MO.getReg())
             ? MRI.getVRegDef(MO.getReg())
             : nullptr;
}

/// The adc that reads the flags of \p Add, if nothing else reads them.
MachineInstr *BlockConverter::getCarryReader(MachineInstr &Add) const {
  MachineInstr *Reader = nullptr;
  for (MachineInstr &MI :
       make_range(std::next(Add.getIterator()), MBB.instr_end())) {
    if (MI.readsRegister(ARC::CC, nullptr)) {
      if (Reader || MI.getOpcode() != ARC::ADC)
        return nullptr;
      Reader = &MI;
    }
    if (MI.definesRegister(ARC::CC, nullptr))
      return Reader;
  }
  return ARC::areFlagsLiveOut(MBB) ? nullptr : Reader;
}

/// Whether the sources of \p MI may be read at another place.
static bool hasMovableSources(const MachineInstr &MI) {
  return none_of(MI.explicit_uses(), [](const MachineOperand &MO) {
    return MO.isReg() && !isVirtual(MO);
  });
}

static bool isLowProduct(const MachineInstr *MI) {
  return MI && MI->getOpcode() == ARC::MPY && hasMovableSources(*MI);
}

static bool isWideProduct(const MachineInstr *Low, const MachineInstr *High) {
  if (!isLowProduct(Low) || !High ||
      !is_contained({ARC::MPYM, ARC::MPYMU}, High->getOpcode()))
    return false;
  auto Same = [&](unsigned I, unsigned J) {
    return Low->getOperand(I).isIdenticalTo(High->getOperand(J));
  };
  return (Same(1, 1) && Same(2, 2)) || (Same(1, 2) && Same(2, 1));
}

/// The instructions of the product whose words only \p Low and \p High read.
/// Empty if they are something else.
Words BlockConverter::matchAddedProduct(const MachineOperand &Low,
                                        const MachineOperand &High) const {
  MachineInstr *Product =
      definedAt(Low) ? MRI.getVRegDef(Low.getReg()) : nullptr;
  MachineInstr *Top = getSoleSource(High);
  if (!isLowProduct(Product))
    return {};
  auto Is = [](const MachineOperand &MO, int64_t Number) {
    return MO.isImm() && MO.getImm() == Number;
  };
  if (getSoleSource(Low) && isWideProduct(Product, Top))
    return {Product, Top};
  if (getSoleSource(Low) && Is(High, 0) &&
      Product->getFlag(MachineInstr::NoUWrap))
    return {Product};
  if (Top && Top->getOpcode() == ARC::ASR && Is(Top->getOperand(2), 31) &&
      Top->readsVirtualRegister(Low.getReg()) &&
      Product->getFlag(MachineInstr::NoSWrap) &&
      hasNItems(MRI.use_nodbg_operands(Low.getReg()), 2))
    return {Product, Top};
  return {};
}

std::optional<Term> BlockConverter::matchWide(MachineInstr &Add) const {
  MachineInstr *Carry = getCarryReader(Add);
  if (!Carry || !hasMovableSources(Add) || !hasMovableSources(*Carry))
    return std::nullopt;

  // If both operands are multiplications, the later one is this term, and the
  // earlier one starts the run.
  std::optional<Term> Found;
  for (unsigned I : {1, 2})
    for (unsigned J : {1, 2}) {
      Words Product =
          matchAddedProduct(Add.getOperand(I), Carry->getOperand(J));
      if (!Product.empty() &&
          (!Found || position(Product[0]) > position(Found->Product[0])))
        Found = {Product,
                 {&Add, Carry},
                 {&Add.getOperand(3 - I), &Carry->getOperand(3 - J)},
                 &Add};
    }
  if (!Found || definedAt(*Found->Addend[1]) < position(&Add))
    return Found;
  Found->Place = Carry;
  for (const MachineInstr &User :
       MRI.use_nodbg_instructions(Found->getResult(0)))
    if (!User.isPHI() && position(&User) && position(&User) <= position(Carry))
      return std::nullopt;
  return Found;
}

std::optional<Term> BlockConverter::matchNarrow(MachineInstr &Add) const {
  if (!hasMovableSources(Add))
    return std::nullopt;
  std::optional<Term> Found;
  for (unsigned I : {1, 2})
    if (MachineInstr *Low = getSoleSource(Add.getOperand(I));
        isLowProduct(Low) &&
        (!Found || position(Low) > position(Found->Product[0])))
      Found = {{Low}, {&Add}, {&Add.getOperand(3 - I)}, &Add};
  return Found;
}

std::optional<Term> BlockConverter::matchProduct(MachineInstr &High) const {
  if (!isVirtual(High.getOperand(1)))
    return std::nullopt;
  for (MachineInstr &Low :
       MRI.use_nodbg_instructions(High.getOperand(1).getReg()))
    if (position(&Low) && isWideProduct(&Low, &High))
      return Term{{&Low, &High},
                  {},
                  {},
                  position(&Low) < position(&High) ? &Low : &High};
  return std::nullopt;
}

SmallVector<Term> BlockConverter::findTerms() const {
  SmallVector<Term> Terms;
  SmallPtrSet<const MachineInstr *, 16> Taken;
  auto Take = [&](const std::optional<Term> &T) {
    if (T &&
        none_of(T->Product, [&](auto *Half) { return Taken.count(Half); })) {
      Taken.insert(T->Product.begin(), T->Product.end());
      Terms.push_back(*T);
    }
  };
  for (MachineInstr &MI : MBB)
    if (MI.getOpcode() == ARC::ADD_F)
      Take(matchWide(MI));
    else if (MI.getOpcode() == ARC::ADD)
      Take(matchNarrow(MI));
  for (MachineInstr &MI : MBB)
    if (is_contained({ARC::MPYM, ARC::MPYMU}, MI.getOpcode()))
      Take(matchProduct(MI));
  sort(Terms, [&](const Term &A, const Term &B) {
    return position(A.Place) < position(B.Place);
  });
  return Terms;
}

//===----------------------------------------------------------------------===//
// Runs
//===----------------------------------------------------------------------===//

bool BlockConverter::continues(const Term &Before, const Term &After) const {
  return !After.Sum.empty() && After.size() <= Before.size() &&
         isClearBetween(position(Before.Place), position(After.Place)) &&
         all_of(seq(After.size()), [&](unsigned Word) {
           return After.Addend[Word]->isReg() &&
                  After.Addend[Word]->getReg() == Before.getResult(Word);
         });
}

SmallVector<Run> BlockConverter::findRuns() const {
  SmallVector<Run> Runs;
  for (const Term &T : findTerms())
    if (!Runs.empty() && continues(Runs.back().back(), T))
      Runs.back().push_back(T);
    else
      Runs.push_back({T});
  return Runs;
}

/// Whether the sum can stay in the accumulator across the iterations of a loop.
bool BlockConverter::isLoopCarried(const Run &R) const {
  const Term &First = R.front();
  return Clobbers.empty() && !First.Sum.empty() &&
         First.size() == R.back().size() &&
         all_of(seq(First.size()), [&](unsigned Word) {
           const MachineInstr *Phi = getSoleSource(*First.Addend[Word]);
           return Phi && Phi->isPHI() &&
                  Phi->readsVirtualRegister(R.back().getResult(Word));
         });
}

bool BlockConverter::staysInAccumulator(Register Result, int From,
                                        int Until) const {
  return all_of(MRI.use_nodbg_instructions(Result),
                [&](const MachineInstr &User) {
                  int Use = position(&User);
                  if (Use <= From)
                    return Until == INT_MAX && isClearBetween(From, Until);
                  return Use < Until && isClearBetween(From, Use);
                });
}

/// The cycles saved, if the accumulator is free between these two positions.
int BlockConverter::getGain(const Run &R, int FreeFrom, int FreeUntil) const {
  int Gain = 0;
  for (const MachineOperand *Addend : R.front().Addend) {
    const MachineInstr *Source = getSoleSource(*Addend);
    Gain -= !Source || Source->isPHI() || Source->isCopy() ||
            position(Source) <= FreeFrom ||
            !isClearBetween(position(Source), position(R.front().Place));
  }
  for (const Term &T : R) {
    Gain += T.Sum.size();
    // A 32-bit mac can write a register too, so its result needs no copy.
    if (T.size() == 1)
      continue;
    // Only a reader of the sum waits for the second cycle.
    Gain += !T.Sum.empty() && &T != &R.back();
    Gain -= T.Product.size() == 1;
    // A mac can read a window directly. A pair of mpy and mpym cannot, as each
    // read steps the pointer.
    if (T.hasTwoMultiplications())
      Gain += count_if(T.Product[0]->explicit_uses(), [&](const auto &Factor) {
        return isVirtual(Factor) &&
               MRI.getVRegDef(Factor.getReg())->getOpcode() == ARC::WINDOW_READ;
      });
    for (unsigned Word : seq(T.size()))
      Gain -= !staysInAccumulator(
          T.getResult(Word), position(T.Place),
          &T == &R.back() ? FreeUntil
                          : position(std::next(&T)->Sum.back()) + 1);
  }
  return Gain;
}

static unsigned getOpcode(const Term &T) {
  if (T.size() == 1)
    return ARC::MAC;
  bool IsSigned = T.isSigned();
  if (T.Sum.empty())
    return IsSigned ? ARC::MPYD : ARC::MPYDU;
  return IsSigned ? ARC::MACD : ARC::MACDU;
}

void BlockConverter::emit(const Run &R) const {
  for (const Term &T : R) {
    auto Emit = [&](unsigned Opcode) {
      return BuildMI(MBB, T.Place, T.Place->getDebugLoc(), TII.get(Opcode));
    };
    auto Add = [&](const MachineInstrBuilder &MI,
                   const MachineOperand &Source) {
      if (Source.isReg())
        MRI.clearKillFlags(Source.getReg());
      return MI.add(Source);
    };

    if (&T == &R.front())
      for (auto [Addend, Reg] : zip(T.Addend, Accumulator)) {
        if (Addend->isReg())
          Add(Emit(ARC::COPY).addDef(Reg), *Addend);
        else
          Add(Emit(ARC::MOVI).addDef(Reg), *Addend).addImm(ARCCC::Always);
      }
    Add(Add(Emit(getOpcode(T)), T.Product[0]->getOperand(1)),
        T.Product[0]->getOperand(2));
    // Dead code elimination removes the copies that nothing reads.
    for (unsigned Word : seq(T.size()))
      Emit(ARC::COPY).addDef(T.getResult(Word)).addReg(Accumulator[Word]);
  }
}

bool BlockConverter::convert() {
  SmallVector<Run> Runs = findRuns();
  SmallVector<const Run *> Chosen;
  int Total = 0;
  for (const Run &R : Runs) {
    int Gain = getGain(
        R, Chosen.empty() ? 0 : position(Chosen.back()->back().Place),
        &R == &Runs.back() ? INT_MAX : position(std::next(&R)->front().Place));
    // At equal cycles a 64-bit run is still converted, as it is shorter and
    // never stalls.
    if (Gain > 0 || (Gain == 0 && R.front().size() == 2)) {
      Chosen.push_back(&R);
      Total += Gain;
    }
  }
  for (const Run &R :
       make_filter_range(Runs, [&](const Run &R) { return isLoopCarried(R); }))
    if (int Gain = getGain(R, 0, INT_MAX) + int(R.front().size());
        Gain > Total) {
      Chosen = {&R};
      Total = Gain;
    }

  for (const Run *R : Chosen) {
    ARC::AccumulatePass.trace(*R->front().Place, "converts a run of ",
                              R->size(), " terms");
    emit(*R);
  }
  for (const Run *R : Chosen)
    for (const Term &T : *R) {
      if (!T.Sum.empty())
        for (const MachineInstr *Half : T.Product)
          MRI.markUsesInDebugValueAsUndef(Half->getOperand(0).getReg());
      for (MachineInstr *MI : concat<MachineInstr *const>(T.Product, T.Sum))
        MI->eraseFromParent();
    }
  return !Chosen.empty();
}
