//===-- ARCAsmPrinter.cpp - Write ARC assembly ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Hands machine instructions to the streamer, and prints the operands of inline
// assembly.
//
//===----------------------------------------------------------------------===//

#include "ARCEncoding.h"
#include "ARCFrameRules.h"
#include "ARCSlotDebugInfo.h"
#include "ARCSubtarget.h"
#include "Banks/ARCBanks.h"
#include "MCTargetDesc/ARCInstPrinter.h"
#include "MCTargetDesc/ARCNames.h"
#include "MCTargetDesc/ARCTargetStreamer.h"
#include "TargetInfo/ARCTargetInfo.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/XiseCycleComments.h"
#include "llvm/CodeGen/XiseUser.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace {

class ARCAsmPrinter : public AsmPrinter {
public:
  ARCAsmPrinter(TargetMachine &TM, std::unique_ptr<MCStreamer> Streamer)
      : AsmPrinter(TM, std::move(Streamer)) {}

  StringRef getPassName() const override { return "ARC assembly printer"; }
  void emitStartOfAsmFile(Module &M) override;
  void emitEndOfAsmFile(Module &M) override;
  void emitFunctionBodyStart() override;
  void emitBasicBlockStart(const MachineBasicBlock &MBB) override;
  void emitInstruction(const MachineInstr *MI) override;
  bool PrintAsmOperand(const MachineInstr *MI, unsigned Index,
                       const char *Modifier, raw_ostream &OS) override;
  bool PrintAsmMemoryOperand(const MachineInstr *MI, unsigned Index,
                             const char *Modifier, raw_ostream &OS) override;

private:
  MCSymbol *getSymbolOf(const MachineOperand &MO) const;
  const MCExpr *lowerSymbol(const MachineOperand &MO) const;
  MCInst lower(const MachineInstr &MI);
  void emitLoopEnd(const MachineInstr &End);

  XiseCycleComments Cycles;
  /// Unless the function has no call-frame information.
  std::optional<ARCFrameRules> FrameRules;
};

} // namespace

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeARCAsmPrinter() {
  RegisterAsmPrinter<ARCAsmPrinter> Entry(getTheARCTarget());
}

static ARCAsm::Declaration getDeclaration(const xise::user::Definition &Def) {
  using ARCAsm::Declaration;
  constexpr unsigned APEX = 7, PerRange = 8;
  constexpr int32_t FirstSubOpcodes[] = {0x38, 0x30, 0x24};
  return {Declaration::Instruction, "user_" + Def.Name.lower(),
          FirstSubOpcodes[Def.Number / PerRange] +
              int32_t(Def.Number % PerRange),
          APEX, Declaration::ThreeOperands | Declaration::TakesNothing};
}

// Inline assembly may use any instruction of an extension.
void ARCAsmPrinter::emitStartOfAsmFile(Module &M) {
  if (OutStreamer->hasRawTextSupport())
    OutStreamer->emitRawText("\t.cpu\tem4_dmips");

  SetVector<const MCSubtargetInfo *> Cores;
  Cores.insert(TM.getMCSubtargetInfo());
  for (const Function &F : M)
    if (!F.isDeclaration())
      Cores.insert(TM.getSubtargetImpl(F));
  auto &Directives =
      static_cast<ARCTargetStreamer &>(*OutStreamer->getTargetStreamer());
  for (const MCSubtargetInfo *Core : Cores)
    Directives.declareExtensions(*Core);
  xise::user::Catalog Own = xise::user::getCatalog(M);
  for (const xise::user::Definition &Def : Own.definitions())
    Directives.declare(getDeclaration(Def));
}

void ARCAsmPrinter::emitEndOfAsmFile(Module &M) {
  xise::user::emitNotes(M, *OutStreamer);

  // A linker script that knows nothing of the banks would put their sections
  // anywhere, and leave them uninitialised.
  if (none_of(M.globals(), [](const GlobalVariable &Variable) {
        return !Variable.isDeclaration() &&
               ARC::getPlacement(Variable) != ARC::Bank::None;
      }))
    return;
  OutStreamer->switchSection(OutContext.getELFSection(
      ".xise.xy", ELF::SHT_PROGBITS, ELF::SHF_GNU_RETAIN));
  OutStreamer->emitSymbolValue(
      OutContext.getOrCreateSymbol("__xise_xy_ld_is_included"), 4);
}

MCSymbol *ARCAsmPrinter::getSymbolOf(const MachineOperand &MO) const {
  switch (MO.getType()) {
  case MachineOperand::MO_MachineBasicBlock:
    return MO.getMBB()->getSymbol();
  case MachineOperand::MO_GlobalAddress:
    return getSymbol(MO.getGlobal());
  case MachineOperand::MO_ExternalSymbol:
    return GetExternalSymbolSymbol(MO.getSymbolName());
  case MachineOperand::MO_BlockAddress:
    return GetBlockAddressSymbol(MO.getBlockAddress());
  case MachineOperand::MO_JumpTableIndex:
    return GetJTISymbol(MO.getIndex());
  case MachineOperand::MO_ConstantPoolIndex:
    return GetCPISymbol(MO.getIndex());
  default:
    return MO.getMCSymbol();
  }
}

const MCExpr *ARCAsmPrinter::lowerSymbol(const MachineOperand &MO) const {
  const MCExpr *Value = MCSymbolRefExpr::create(getSymbolOf(MO), OutContext);
  if (MO.isGlobal() && MO.getOffset())
    Value = MCBinaryExpr::createAdd(
        Value, MCConstantExpr::create(MO.getOffset(), OutContext), OutContext);
  return Value;
}

MCInst ARCAsmPrinter::lower(const MachineInstr &MI) {
  ARCAsm::Statement S = ARC::getStatement(
      MI, [this](const MachineOperand &MO) { return lowerSymbol(MO); });
  if (std::optional<xise::user::Definition> Def = xise::user::getDefinition(MI))
    S.Op = &getDeclaration(*Def).getOperation(OutContext);
  if (S.Op->Roles[1] & ARCAsm::Auxiliary && S.Operands[1].isNumber()) {
    const auto *Named = ARCAsm::findAuxRegister(S.Operands[1].Value);
    // GNU as would take the register and a symbol of its name for one thing.
    S.SpellsOutLast =
        Named && ARCAsm::hasExtension(MF->getSubtarget(), Named->Extension) &&
        !MF->getFunction().getParent()->getNamedValue(Named->Name);
  }
  return S.toMCInst(OutContext);
}

// The core repeats a zero-overhead loop only when it falls through to the end
// address, and not when it jumps there. So a nop is needed if the last thing in
// the loop may be a label: that of an empty block, or one in inline assembly.
void ARCAsmPrinter::emitLoopEnd(const MachineInstr &End) {
  const MachineInstr *Last = End.getPrevNode();
  while (Last && Last->isMetaInstruction())
    Last = Last->getPrevNode();
  if (!Last || Last->isInlineAsm()) {
    ARCAsm::Statement Nop;
    Nop.Op = &ARCAsm::getOperation(ARC::NOP);
    Nop.Suffixes = ARCAsm::Short;
    EmitToStreamer(*OutStreamer, Nop.toMCInst(OutContext));
  }
  OutStreamer->emitLabel(End.getOperand(1).getMCSymbol());
}

void ARCAsmPrinter::emitFunctionBodyStart() {
  FrameRules.reset();
  if (OutStreamer->hasUnfinishedDwarfFrameInfo())
    FrameRules.emplace(*MF, *OutStreamer);
}

void ARCAsmPrinter::emitBasicBlockStart(const MachineBasicBlock &MBB) {
  AsmPrinter::emitBasicBlockStart(MBB);
  if (FrameRules)
    FrameRules->describeStart(MBB);
}

void ARCAsmPrinter::emitInstruction(const MachineInstr *MI) {
  if (MI->getOpcode() == ARC::LOOP_END)
    return emitLoopEnd(*MI);
  if (ARC::isStandIn(*MI))
    MI = MI->getPrevNode();

  Cycles.comment(*OutStreamer, *MI);
  EmitToStreamer(*OutStreamer, lower(*MI));
  if (FrameRules)
    FrameRules->describeEffect(*MI);

  if (!ARC::hasDelaySlot(*MI))
    return;
  const MachineInstr *Slot = MI->getNextNode(), *Next = Slot->getNextNode();
  if (!Next || !ARC::isStandIn(*Next))
    emitInstruction(Slot);
}

/// The number of a bit that GCC's modifier \p Letter finds in \p Value.
static std::optional<unsigned> getBitNumber(char Letter, uint32_t Value) {
  switch (Letter) {
  case 'z':
    return isPowerOf2_32(Value) ? std::optional(Log2_32(Value)) : std::nullopt;
  case 'Z':
    return isMask_32(Value) ? std::optional(Log2_32(Value)) : std::nullopt;
  case 'M':
    return getBitNumber('z', ~Value);
  case 'p':
    return getBitNumber('z', Value & -Value);
  default:
    return std::nullopt;
  }
}

// %L is the low word of a 64-bit operand, and %H or %R the high one. An address
// or a label, for %a, %S or %B, needs nothing special.
bool ARCAsmPrinter::PrintAsmOperand(const MachineInstr *MI, unsigned Index,
                                    const char *Modifier, raw_ostream &OS) {
  constexpr bool Failed = true;
  StringRef Letter = Modifier ? Modifier : "";
  if (is_contained({"a", "B", "S"}, Letter))
    Letter = "";
  const MachineOperand &MO = MI->getOperand(Index);
  if (auto Bit = MO.isImm() && Letter.size() == 1
                     ? getBitNumber(Letter.front(), MO.getImm())
                     : std::nullopt) {
    OS << *Bit;
    return !Failed;
  }
  bool IsHigh = Letter == "H" || Letter == "R";
  if (!Letter.empty() && !IsHigh && Letter != "L")
    return AsmPrinter::PrintAsmOperand(MI, Index, Modifier, OS);

  if (MO.isReg()) {
    InlineAsm::Flag Group(MI->getOperand(Index - 1).getImm());
    if (IsHigh && Group.getNumOperandRegisters() != 2)
      return Failed;
    OS << ARCInstPrinter::getRegisterName(
        MI->getOperand(Index + IsHigh).getReg());
  } else if (MO.isImm()) {
    OS << (Letter.empty() ? MO.getImm()
                          : SignExtend64<32>(MO.getImm() >> 32 * IsHigh));
  } else if (Letter.empty()) {
    OS << '@';
    lowerSymbol(MO)->print(OS, MAI);
  } else {
    return Failed;
  }
  return !Failed;
}

// GCC's %U and %V add suffixes to a mnemonic. A bare base never needs the
// first, and Clang has replaced the second where the operand is uncached. %R is
// the next word.
bool ARCAsmPrinter::PrintAsmMemoryOperand(const MachineInstr *MI,
                                          unsigned Index, const char *Modifier,
                                          raw_ostream &OS) {
  StringRef Letter = Modifier ? Modifier : "";
  if (!Letter.empty() && Letter != "R")
    return !is_contained({"U", "V"}, Letter);
  OS << '[' << ARCInstPrinter::getRegisterName(MI->getOperand(Index).getReg())
     << (Letter.empty() ? "]" : ", 4]");
  return false;
}
