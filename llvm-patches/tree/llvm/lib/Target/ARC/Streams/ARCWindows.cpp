//===-- ARCWindows.cpp - Windows as operands ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// arc-windows turns each access through a window into a move from or to it. It
// then folds the move into the instruction that uses or computes the value:
//
//   mov %0, agu_u0
//   mov %1, agu_u1      =>    xor agu_u2, agu_u0, agu_u1
//   xor %2, %0, %1
//   mov agu_u2, %2
//
// An access moves only past instructions that touch neither its memory nor its
// pointer. Each instruction with a window gets the pointers that it steps as
// implicit operands, so that later passes keep those accesses in order.
//
//===----------------------------------------------------------------------===//

#include "ARCWindows.h"
#include "ARC.h"
#include "ARCAccumulate.h"
#include "ARCSubtarget.h"
#include "MCTargetDesc/ARCNames.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/IntrinsicsXise.h"

using namespace llvm;

namespace llvm::ARC {
namespace {

struct WindowForm {
  uint16_t Plain, Windowed;
};

struct WindowIntrinsic {
  unsigned IntrinsicID;
};

#define GET_WindowFormTable_IMPL
#define GET_WindowIntrinsicTable_IMPL
#include "ARCGenSearchableTables.inc"

} // namespace
} // namespace llvm::ARC

unsigned ARC::getWindowOpcode(unsigned Opcode) {
  const WindowForm *Form = findWindowForm(Opcode);
  return Form ? Form->Windowed : 0;
}

unsigned ARC::getPlainOpcode(const MachineInstr &MI) {
  const WindowForm *Form = findPlainForm(MI.getOpcode());
  return Form ? Form->Plain : MI.getOpcode();
}

bool ARC::takesWindowOperand(unsigned IntrinsicID) {
  return findWindowIntrinsic(IntrinsicID);
}

bool ARC::takesWindowOperand(const xise::user::Definition &Def,
                             std::optional<unsigned> Operand) {
  using namespace xise::user;
  Field Place = Operand ? Def.getFieldOf(*Operand) : D;
  return Def.getFields()[Place] == Kind::Word && !(Place == D && Def.readsD());
}

bool ARC::hasWindow(const MachineInstr &MI) {
  return findPlainForm(MI.getOpcode());
}

namespace {

class ARCWindows : public MachineFunctionPass {
public:
  ARCWindows() : MachineFunctionPass(ARC::WindowsPass.ID) {}
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<AAResultsWrapperPass>();
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  MachineInstr *lower(MachineInstr &Access) const;
  void narrowPointerWrite(MachineInstr &Write) const;

  bool mustKeepOrder(const MachineInstr &A, const MachineInstr &B) const;
  bool bringTogether(MachineInstr &First, MachineInstr &Last,
                     MachineInstr &Operation) const;
  void absorb(MachineInstr &MI, unsigned Index, MachineInstr &Move) const;
  void shareShift(MachineInstr &Read) const;
  void foldRead(MachineInstr &Read) const;
  MachineInstr *giveDestination(MachineInstr &Copy) const;
  void foldWrite(MachineInstr &Write) const;

  MachineRegisterInfo *MRI = nullptr;
  const ARCInstrInfo *TII = nullptr;
  AAResults *AA = nullptr;
};

} // namespace

const xise::NamedPass ARC::WindowsPass{"arc-windows", "ARC windows",
                                       callDefaultCtor<ARCWindows>};

//===----------------------------------------------------------------------===//
// Moves
//===----------------------------------------------------------------------===//

static bool isPointer(const MachineOperand &MO) {
  return MO.isReg() && MO.getReg() >= ARC::XISE_AP0 &&
         MO.getReg() < ARC::XISE_AP0 + ARC::NumPointers;
}

static void addPointer(MachineInstr &MI, Register Pointer) {
  if (!MI.definesRegister(Pointer, nullptr))
    MachineInstrBuilder(*MI.getMF(), MI)
        .addUse(Pointer, RegState::Implicit)
        .addDef(Pointer, RegState::Implicit);
}

MachineInstr *ARCWindows::lower(MachineInstr &Access) const {
  unsigned First = Access.getNumExplicitDefs();
  Register Window = ARC::U0 + Access.getOperand(First).getImm();
  int Pointer = Access.getOperand(First + 1).getImm();

  MachineInstrBuilder Move = BuildMI(
      *Access.getParent(), Access, Access.getDebugLoc(), TII->get(ARC::MOV_W));
  if (Access.getOpcode() == ARC::WINDOW_READ)
    Move.add(Access.getOperand(0)).addReg(Window);
  else
    Move.addDef(Window).add(Access.getOperand(2));
  Move.addImm(ARCCC::Always).cloneMemRefs(Access);
  for (int Each : seq<int>(ARC::NumPointers))
    if (Pointer == Each || Pointer == ARC::AnyPointer)
      addPointer(*Move, ARC::XISE_AP0 + Each);
  Access.eraseFromParent();
  return Move;
}

void ARCWindows::narrowPointerWrite(MachineInstr &Write) const {
  unsigned Pointer =
      Write.getOperand(0).getImm() - ARCAsm::findAuxRegister("agu_ap0")->Number;
  while (Write.getNumOperands() > Write.getNumExplicitOperands())
    Write.removeOperand(Write.getNumOperands() - 1);
  Write.setDesc(TII->get(ARC::ONE_POINTER_WRITE));
  addPointer(Write, ARC::XISE_AP0 + Pointer);
}

//===----------------------------------------------------------------------===//
// Folding
//===----------------------------------------------------------------------===//

/// Whether \p A writes a physical register that \p B accesses.
static bool overwrites(const MachineInstr &A, const MachineInstr &B) {
  return any_of(A.all_defs(), [&](const MachineOperand &MO) {
    return MO.getReg().isPhysical() &&
           (B.readsRegister(MO.getReg(), nullptr) ||
            B.modifiesRegister(MO.getReg(), nullptr));
  });
}

bool ARCWindows::mustKeepOrder(const MachineInstr &A,
                               const MachineInstr &B) const {
  return B.isCall() || B.hasUnmodeledSideEffects() || overwrites(A, B) ||
         overwrites(B, A) ||
         (A.mayLoadOrStore() && B.mayLoadOrStore() &&
          (A.hasOrderedMemoryRef() || B.hasOrderedMemoryRef() ||
           A.mayAlias(AA, B, /*UseTBAA=*/true)));
}

/// Whether \p A reads what \p B defines.
static bool needs(const MachineInstr &A, const MachineInstr &B) {
  return any_of(B.all_defs(), [&](const MachineOperand &MO) {
    return MO.getReg().isVirtual() && A.readsVirtualRegister(MO.getReg());
  });
}

/// Looks for a position to which \p First can sink and \p Last can rise. If
/// there is one, it moves \p Operation there, which is the one of the two that
/// is not the window move.
bool ARCWindows::bringTogether(MachineInstr &First, MachineInstr &Last,
                               MachineInstr &Operation) const {
  constexpr unsigned Reach = 200;
  if (First.getParent() != Last.getParent())
    return false;
  SmallVector<MachineInstr *> Between;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(First.getIterator()), Last.getIterator())) {
    if (Between.size() == Reach)
      return false;
    Between.push_back(&MI);
  }

  // The range of possible positions, each as the number of instructions of
  // Between that come before it.
  size_t Latest = find_if(Between,
                          [&](const MachineInstr *MI) {
                            return mustKeepOrder(First, *MI);
                          }) -
                  Between.begin();
  size_t Earliest =
      Between.rend() - find_if(reverse(Between), [&](const MachineInstr *MI) {
        return mustKeepOrder(Last, *MI) || needs(Last, *MI);
      });
  if (Earliest > Latest)
    return false;
  size_t Place = &Operation == &First ? Earliest : Latest;
  for (const MachineOperand &MO : Operation.all_uses())
    if (MO.getReg().isVirtual())
      MRI->clearKillFlags(MO.getReg());
  MachineInstr &Next = Place == Between.size() ? Last : *Between[Place];
  if (&Next != &Operation)
    Next.getParent()->insert(Next.getIterator(), Operation.removeFromParent());
  return true;
}

/// Makes operand \p Index of \p MI the window of \p Move, which it removes.
void ARCWindows::absorb(MachineInstr &MI, unsigned Index,
                        MachineInstr &Move) const {
  MachineFunction &MF = *MI.getMF();
  MachineOperand &Operand = MI.getOperand(Index);
  MRI->markUsesInDebugValueAsUndef(Operand.getReg());
  Operand.setReg(Move.getOperand(Operand.isDef() ? 0 : 1).getReg());
  if (Operand.isUse())
    Operand.setIsKill(false);

  if (MI.mayLoadOrStore())
    MI.cloneMergedMemRefs(MF, {&MI, &Move});
  else
    MI.cloneMemRefs(MF, Move);
  MI.setDesc(TII->get(ARC::getWindowOpcode(ARC::getPlainOpcode(MI))));
  for (const MachineOperand &Pointer :
       make_filter_range(Move.operands(), isPointer))
    addPointer(MI, Pointer.getReg());
  Move.eraseFromParent();
  ARC::WindowsPass.trace(MI, "folds a move");
}

/// Whether a window can take the place of \p MO.
static bool takesWindow(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  if (std::optional<xise::user::Definition> Def = xise::user::getDefinition(MI))
    return ARC::takesWindowOperand(
        *Def, MO.isDef()
                  ? std::nullopt
                  : std::optional(MO.getOperandNo() - MI.getNumExplicitDefs()));
  return ARC::getWindowOpcode(ARC::getPlainOpcode(MI));
}

/// Selection takes the sign of "x >> 8" from x. If that is the only other use
/// of what \p Read defines, this takes it from the shift.
void ARCWindows::shareShift(MachineInstr &Read) const {
  SmallVector<MachineInstr *, 2> Shifts;
  for (MachineInstr &User :
       MRI->use_nodbg_instructions(Read.getOperand(0).getReg())) {
    if (User.getOpcode() != ARC::ASR || !User.getOperand(2).isImm() ||
        TII->isPredicated(User) || User.getParent() != Read.getParent() ||
        !User.getOperand(0).getReg().isVirtual())
      return;
    Shifts.insert(User.getOperand(2).getImm() == 31 ? Shifts.end()
                                                    : Shifts.begin(),
                  &User);
  }
  if (Shifts.size() != 2 || Shifts.back()->getOperand(2).getImm() != 31)
    return;
  Register Shifted = Shifts.front()->getOperand(0).getReg();
  Read.getParent()->insertAfter(Read.getIterator(),
                                Shifts.front()->removeFromParent());
  Shifts.back()->getOperand(1).setReg(Shifted);
  MRI->clearKillFlags(Shifted);
}

// Reads are folded from the last to the first. So if the user already has a
// window operand, that read comes later in program order than this one.
void ARCWindows::foldRead(MachineInstr &Read) const {
  Register Value = Read.getOperand(0).getReg();
  shareShift(Read);
  if (!MRI->hasOneNonDBGUse(Value))
    return;
  MachineOperand &Use = *MRI->use_nodbg_begin(Value);
  MachineInstr &User = *Use.getParent();
  if (Use.isImplicit() || !takesWindow(Use) || !bringTogether(Read, User, User))
    return;

  // The core reads b before c.
  unsigned Index = Use.getOperandNo();
  bool IsC = Index > User.getNumExplicitDefs();
  if (IsC && overwrites(Read, User) && User.getOperand(Index - 1).isReg() &&
      User.getOperand(Index - 1).getReg().isPhysical()) {
    if (!TII->get(ARC::getPlainOpcode(User)).isCommutable() &&
        !ARC::getOpcodeWithDestination(User))
      return;
    Use.setReg(User.getOperand(--Index).getReg());
    Use.setIsKill(false);
    User.getOperand(Index).setReg(Value);
  }
  absorb(User, Index, Read);
}

/// If \p Copy reads the accumulator right after a mac, makes the mac define its
/// destination. Returns the instruction that now defines the value.
MachineInstr *ARCWindows::giveDestination(MachineInstr &Copy) const {
  MachineInstr *Mac = Copy.getPrevNode();
  if (Copy.getOperand(1).getReg() != ARC::R58 || !Mac ||
      ARC::getPlainOpcode(*Mac) != ARC::MAC)
    return &Copy;
  MachineInstr *New = ARC::addDestination(*Mac, Copy.getOperand(0).getReg());
  Copy.eraseFromParent();
  return New;
}

void ARCWindows::foldWrite(MachineInstr &Write) const {
  const MachineOperand &Source = Write.getOperand(1);
  if (!Source.isReg() || !Source.getReg().isVirtual() ||
      !MRI->hasOneNonDBGUse(Source.getReg()))
    return;
  MachineInstr *Def = MRI->getVRegDef(Source.getReg());
  if (Def && Def->isCopy())
    Def = giveDestination(*Def);
  if (Def && takesWindow(Def->getOperand(0)) &&
      bringTogether(*Def, Write, *Def))
    absorb(*Def, 0, Write);
}

static void checkWindowOperands(const MachineFunction &MF) {
  for (unsigned Window : seq(ARC::NumWindows))
    for (const MachineInstr &MI :
         MF.getRegInfo().reg_nodbg_instructions(ARC::U0 + Window))
      ARC::WindowsPass.check(
          MI.isInlineAsm() ||
              (ARC::hasWindow(MI) && any_of(MI.operands(), isPointer)),
          MI,
          "an instruction with a window has a window opcode, and names the "
          "pointers that it steps");
}

bool ARCWindows::runOnMachineFunction(MachineFunction &MF) {
  MRI = &MF.getRegInfo();
  if (MRI->reg_empty(ARC::XISE_AP0))
    return false;
  ARC::WindowsPass.checkIsSSA(MF);
  TII = MF.getSubtarget<ARCSubtarget>().getInstrInfo();
  AA = &getAnalysis<AAResultsWrapperPass>().getAAResults();

  for (MachineBasicBlock &MBB : MF) {
    SmallVector<MachineInstr *> Reads, Writes;
    for (MachineInstr &MI : make_early_inc_range(MBB))
      if (MI.getOpcode() == ARC::WINDOW_READ)
        Reads.push_back(lower(MI));
      else if (MI.getOpcode() == ARC::WINDOW_WRITE)
        Writes.push_back(lower(MI));
      else if (MI.getOpcode() == ARC::POINTER_WRITE)
        narrowPointerWrite(MI);
    if (MF.getFunction().hasOptNone())
      continue;
    for (MachineInstr *Read : reverse(Reads))
      foldRead(*Read);
    for (MachineInstr *Write : Writes)
      foldWrite(*Write);
  }
  checkWindowOperands(MF);
  return true;
}
