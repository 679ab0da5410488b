//===-- ARCStatement.cpp - An instruction as written ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds a statement's encoding, and converts it to and from an MCInst.
//
// An MCInst has the operands in the order of the text, which puts results first
// as llvm-mca needs them. Its flags hold the suffixes and the modifiers.
//
//===----------------------------------------------------------------------===//

#include "ARCStatement.h"
#include "ARCNames.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm::ARCAsm {

//===----------------------------------------------------------------------===//
// Encodings
//===----------------------------------------------------------------------===//

bool Statement::hasSuffixesOf(const Encoding &E) const {
  return !(Suffixes & Op->Refused) &&
         (Suffixes & ~Short & ~E.getOptionalSuffixes()) == E.Always;
}

static bool holdsRegister(const Field &F, int64_t Number) {
  if (F.Kind == Field::Compact)
    return Number < 4 || (Number >= 12 && Number < 16);
  return (F.Width == 6 || F.holds(Number)) &&
         !(F.hasEscape() && Number == F.getEscape());
}

static bool holdsSymbol(const Field &F, Modifier M) {
  if (M == NoModifier)
    return F.Kind == Field::Offset || F.PlainRelocation;
  return F.ModifiedRelocation && M == (F.Kind == Field::Offset ? PLT : SDA);
}

Fit Statement::fit(const Encoding &E, unsigned Index) const {
  const Field &F = getField(E.Fields[Index]);
  const Argument &A = Operands[Index];
  auto If = [](bool Fits) { return Fits ? Fit::InField : Fit::No; };
  if (F.Kind == Field::Number || F.Kind == Field::Offset)
    return If(A.isNumber() ? F.holds(A.Value)
                           : A.isSymbol() && holdsSymbol(F, A.Modified));
  if (F.Kind == Field::Same && Operands[0].isRegister())
    return If(A.isRegister(Operands[0].Value));
  if (A.isRegister())
    return If(F.Kind != Field::Long && F.Kind != Field::Same &&
              holdsRegister(F, A.Value));
  if (F.Kind == Field::Destination)
    return If(A.isNumber() && A.Value == 0);
  // A delay slot takes the long immediate's place. The linker counts from the
  // word before it, which after 16 bits is not the instruction.
  if (F.Kind == Field::Register || F.Kind == Field::Compact ||
      Suffixes & Delayed || (Suffixes & Short && A.Modified >= FromPCL))
    return Fit::No;
  return Fit::AsLong;
}

static bool isSameValue(const Argument &A, const Argument &B) {
  if (A.isNumber() || B.isNumber())
    return A.Kind == B.Kind && uint32_t(A.Value) == uint32_t(B.Value);
  const auto *First = dyn_cast_or_null<MCSymbolRefExpr>(A.Expression);
  const auto *Second = dyn_cast_or_null<MCSymbolRefExpr>(B.Expression);
  return First && Second && &First->getSymbol() == &Second->getSymbol() &&
         A.Modified == B.Modified;
}

Choice Statement::tryEncoding(const Encoding &E, unsigned &Failed) const {
  const Argument *Long = nullptr;
  for (Failed = 0; Failed != Op->Count; ++Failed) {
    Fit How = fit(E, Failed);
    if (How == Fit::No ||
        (How == Fit::AsLong && Long && !isSameValue(*Long, Operands[Failed])))
      return {};
    if (How == Fit::AsLong)
      Long = &Operands[Failed];
  }
  return {&E, Long, (Suffixes & Short ? 2U : 4U) + (Long ? 4 : 0)};
}

Choice Statement::choose() const {
  unsigned Failed;
  for (const Encoding &E : Op->getEncodings(Suffixes & Short))
    if (hasSuffixesOf(E))
      if (Choice C = tryEncoding(E, Failed))
        return C;
  return {};
}

// The bit reverses the core's own guess. That is "taken if backwards" for a
// comparison, and the opposite for the test of a bit.
bool Statement::hintsIfForward() const {
  return bool(Suffixes & Taken) == (Op->Opcode == ARC::BRCC);
}

uint32_t Statement::encodeHint(bool IfForward, int64_t Distance) {
  return (IfForward ? Distance > 0 : Distance < 0) ? 8 : 0;
}

bool hasLongImmediate(const MCInst &Inst) {
  return Statement(Inst).choose().Long;
}

//===----------------------------------------------------------------------===//
// MCInst
//===----------------------------------------------------------------------===//

namespace {

enum InstFlag : unsigned {
  AllSuffixes = 2 * Short - 1,
  SpellsOutLastFlag = 2 * Short,
  HasDeclaredNames = 4 * Short,
  /// Four bits for each operand.
  FirstModifierBit = 20,
};

/// The last operand of an instruction with a mnemonic or a condition that a
/// directive declared. It has no value.
class DeclaredNames final : public MCTargetExpr {
public:
  DeclaredNames(const Operation &Op, StringRef Condition)
      : Op(Op), Condition(Condition) {}

  void printImpl(raw_ostream &OS, const MCAsmInfo *) const override {
    OS << Op.Name;
  }
  bool evaluateAsRelocatableImpl(MCValue &, const MCAssembler *,
                                 const MCFixup *) const override {
    return false;
  }
  void visitUsedExpr(MCStreamer &) const override {}
  MCFragment *findAssociatedFragment() const override { return nullptr; }
  void fixELFSymbolsInTLSFixups(MCAssembler &) const override {}

  const Operation &Op;
  StringRef Condition;
};

} // namespace

static MCOperand toMCOperand(const Argument &A, unsigned Role) {
  if (A.isSymbol())
    return MCOperand::createExpr(A.Expression);
  if (A.isNumber())
    return Role & Result && A.Value == 0 ? MCOperand::createReg(ARC::DISCARD)
                                         : MCOperand::createImm(A.Value);
  // llvm-mca must not wait for the r0 that fills an unused field.
  if (Role & Unused && A.Value == 0)
    return MCOperand::createReg(ARC::NoRegister);
  return MCOperand::createReg(Role & InCRF && A.Value < 32
                                  ? ARC::C0 + A.Value
                                  : getCoreRegisters()[A.Value].Register);
}

MCInst Statement::toMCInst(MCContext &Ctx) const {
  MCInst Inst;
  Inst.setOpcode(Op->Opcode);
  unsigned Flags = Suffixes | (SpellsOutLast ? SpellsOutLastFlag : 0);
  // llvm-mca reads as many operands as the opcode has in the compiler, which
  // may be one more than the text has. Those beyond the text's are 0.
  for (unsigned I = 0; I != MaxOperands; ++I) {
    Inst.addOperand(toMCOperand(Operands[I], Op->Roles[I]));
    Flags |= Operands[I].Modified << (FirstModifierBit + 4 * I);
  }
  Inst.addOperand(MCOperand::createImm(0));
  if (Op != &getOperation(Op->Opcode) || !ConditionName.empty()) {
    Inst.addOperand(
        MCOperand::createExpr(new (Ctx) DeclaredNames(*Op, ConditionName)));
    Flags |= HasDeclaredNames;
  }
  Inst.setFlags(Flags);
  return Inst;
}

Statement::Statement(const MCInst &Inst)
    : Op(&getOperation(Inst.getOpcode())),
      Suffixes(Inst.getFlags() & AllSuffixes),
      SpellsOutLast(Inst.getFlags() & SpellsOutLastFlag) {
  if (Inst.getFlags() & HasDeclaredNames) {
    const auto *Names = static_cast<const DeclaredNames *>(
        Inst.getOperand(MaxOperands + 1).getExpr());
    Op = &Names->Op;
    ConditionName = Names->Condition;
  }
  for (unsigned I = 0; I != MaxOperands; ++I) {
    const MCOperand &MO = Inst.getOperand(I);
    if (MO.isImm())
      Operands[I] = Argument::number(MO.getImm());
    else if (MO.isExpr())
      Operands[I] = Argument::symbol(
          MO.getExpr(),
          Modifier(Inst.getFlags() >> (FirstModifierBit + 4 * I) & 15));
    else if (MO.getReg() != ARC::DISCARD)
      Operands[I] = Argument::core(getRegisterNumber(MO.getReg()));
  }
}

} // namespace llvm::ARCAsm
