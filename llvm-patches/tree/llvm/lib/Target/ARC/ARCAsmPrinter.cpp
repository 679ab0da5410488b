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
#include "ARCSubtarget.h"
#include "Banks/ARCBanks.h"
#include "MCTargetDesc/ARCInstPrinter.h"
#include "MCTargetDesc/ARCNames.h"
#include "MCTargetDesc/ARCTargetStreamer.h"
#include "TargetInfo/ARCTargetInfo.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/DebugHandlerBase.h"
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
  // GNU as would take the register and a symbol of its name for one thing.
  if (S.Op->Roles[1] & ARCAsm::Auxiliary)
    S.SpellsOutLast = !MF->getFunction().getParent()->getNamedValue(
        ARCAsm::findAuxRegister(S.Operands[1].Value)->Name);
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

void ARCAsmPrinter::emitInstruction(const MachineInstr *MI) {
  if (MI->getOpcode() == ARC::LOOP_END)
    return emitLoopEnd(*MI);

  Cycles.comment(*OutStreamer, *MI);
  EmitToStreamer(*OutStreamer, lower(*MI));

  if (!MI->isBundledWithSucc())
    return;
  // The delay slot has a source line of its own.
  for (const auto &Handler : DebugHandlers) {
    Handler->endInstruction();
    Handler->beginInstruction(MI->getNextNode());
  }
  emitInstruction(MI->getNextNode());
}

// %L is the low word of a 64-bit operand, and %H or %R the high one.
bool ARCAsmPrinter::PrintAsmOperand(const MachineInstr *MI, unsigned Index,
                                    const char *Modifier, raw_ostream &OS) {
  constexpr bool Failed = true;
  StringRef Letter = Modifier ? Modifier : "";
  bool IsHigh = Letter == "H" || Letter == "R";
  if (!Letter.empty() && !IsHigh && Letter != "L")
    return AsmPrinter::PrintAsmOperand(MI, Index, Modifier, OS);

  const MachineOperand &MO = MI->getOperand(Index);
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

// GCC's %U and %V add suffixes to a mnemonic, which a bare base never needs.
bool ARCAsmPrinter::PrintAsmMemoryOperand(const MachineInstr *MI,
                                          unsigned Index, const char *Modifier,
                                          raw_ostream &OS) {
  if (Modifier && *Modifier)
    return !is_contained({"U", "V"}, StringRef(Modifier));
  OS << '[' << ARCInstPrinter::getRegisterName(MI->getOperand(Index).getReg())
     << ']';
  return false;
}
