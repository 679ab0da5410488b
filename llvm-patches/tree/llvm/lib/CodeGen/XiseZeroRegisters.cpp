//===-- XiseZeroRegisters.cpp - Zero registers on return ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Chooses the registers to zero before each return. The targets zero them.
//
//===----------------------------------------------------------------------===//

#include "llvm/CodeGen/XiseZeroRegisters.h"
#include "llvm/CodeGen/LiveRegUnits.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/XiseWide.h"

using namespace llvm;
using namespace llvm::xise;

/// "used" or "all", then optionally "-gpr" and "-arg". Empty for no zeroing.
static StringRef getZeroingMode(const Function &F) {
  StringRef Mode = F.getFnAttribute("zero-call-used-regs").getValueAsString();
  // A handler restores what it changes, and a naked function is all assembly.
  if (Mode == "skip" || F.hasFnAttribute("interrupt") ||
      F.hasFnAttribute(Attribute::Naked))
    return "";
  return Mode;
}

bool xise::zeroesRegisters(const Function &F) {
  return !getZeroingMode(F).empty();
}

bool xise::inliningKeepsZeroing(const Function &Caller,
                                const Function &Callee) {
  return !zeroesRegisters(Callee) ||
         getZeroingMode(Caller) == getZeroingMode(Callee);
}

bool xise::prepareForZeroing(Function &F) {
  if (!zeroesRegisters(F))
    return false;
  F.addFnAttr("disable-tail-calls", "true");
  F.addFnAttr("nooutline");
  return true;
}

/// Whether \p MF replaces a routine such as memcpy. The compiler calls those by
/// itself, and expects the extensions' state to survive.
static bool isRuntimeRoutine(const MachineFunction &MF) {
  const TargetLowering &TLI = *MF.getSubtarget().getTargetLowering();
  return any_of(seq<unsigned>(RTLIB::UNKNOWN_LIBCALL), [&](unsigned Call) {
    const char *Name = TLI.getLibcallName(static_cast<RTLIB::Libcall>(Call));
    return Name && MF.getName() == Name;
  });
}

/// Whether \p MO names a routine that does a part of the function's own work.
static bool isCompilersCallee(const MachineOperand &MO) {
  return MO.isSymbol() ||
         (MO.isGlobal() &&
          MO.getGlobal()->getName().starts_with(WideRoutinePrefix));
}

/// The registers that bring an argument, that an instruction names, or that a
/// call of the compiler's own may change. Those that only the source's callees
/// change do not count.
static LiveRegUnits getUsedRegisters(const MachineFunction &MF,
                                     bool CountsCalls) {
  LiveRegUnits Used(*MF.getSubtarget().getRegisterInfo());
  for (const auto &LiveIn : MF.front().liveins())
    Used.addReg(LiveIn.PhysReg);
  for (const MachineBasicBlock &MBB : MF)
    for (const MachineInstr &MI : MBB.instrs())
      for (const MachineOperand &MO : MI.operands())
        if (MO.isReg() && MO.getReg() && !MO.isDebug())
          Used.addReg(MO.getReg());
        else if (MO.isRegMask() && CountsCalls &&
                 any_of(MI.operands(), isCompilersCallee))
          Used.addRegsInMask(MO.getRegMask());
  return Used;
}

/// The results, the callee-saved registers, and a forced tail call's operands.
static LiveRegUnits getKeptRegisters(const MachineInstr &Return) {
  const MachineFunction &MF = *Return.getMF();
  LiveRegUnits Kept(*MF.getSubtarget().getRegisterInfo());
  for (const MCPhysReg *Reg = MF.getRegInfo().getCalleeSavedRegs(); *Reg; ++Reg)
    Kept.addReg(*Reg);
  for (const MachineOperand &MO : Return.all_uses())
    if (MO.getReg() && !MO.isUndef())
      Kept.addReg(MO.getReg());
  return Kept;
}

bool ZeroRegistersPass::runOnMachineFunction(MachineFunction &MF) {
  StringRef Mode = getZeroingMode(MF.getFunction());
  if (Mode.empty())
    return false;

  Self.checkIsAllocated(MF);
  Self.check(MF.getFunction().hasFnAttribute("nooutline"), MF,
             "xise-prepare has forbidden tail calls and outlining");

  bool KeepsExtensions = isRuntimeRoutine(MF);
  LiveRegUnits Used = getUsedRegisters(MF, !KeepsExtensions);
  SmallVector<CallUsedRegister> Chosen = getCandidates(MF);
  erase_if(Chosen, [&](const CallUsedRegister &R) {
    bool OnlyIfUsed =
        Mode.starts_with("used") ||
        (KeepsExtensions && R.File == CallUsedRegister::Extension);
    return (OnlyIfUsed && Used.available(R.Reg)) ||
           (Mode.contains("-gpr") && R.File != CallUsedRegister::General) ||
           (Mode.ends_with("-arg") && !R.IsArgument);
  });

  for (MachineBasicBlock &MBB : MF) {
    if (!MBB.isReturnBlock())
      continue;
    LiveRegUnits Kept = getKeptRegisters(MBB.back());
    SmallVector<MCRegister> Regs;
    for (const CallUsedRegister &R : Chosen)
      if (Kept.available(R.Reg))
        Regs.push_back(R.Reg);
    MachineInstr &Return = MBB.back();
    const MachineInstr *LastOld = Return.getPrevNode();
    Self.trace(Return, "zeros ", Regs.size(), " registers");
    zero(Return, Regs);
    for (const MachineInstr *New = Return.getPrevNode(); New != LastOld;
         New = New->getPrevNode())
      for (const MachineOperand &Written : New->defs())
        Self.check(Kept.available(Written.getReg()), *New,
                   "results and callee-saved registers keep their values");
  }
  return true;
}
