//===-- RISCVXUser.cpp - Users' instructions as text ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Encodes and decodes a user's instruction. Its MCInst has the whole encoding,
// then the name, and then the operands of the text.
//
//===----------------------------------------------------------------------===//

#include "RISCVXUser.h"
#include "RISCVMCTargetDesc.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::RISCVXUser {

using xise::user::Kind;

constexpr unsigned FieldPositions[] = {7, 15, 20}, FieldMask = 31;

/// R-type on custom-1 with funct3 7.
static uint32_t getFixedBits(unsigned Number) { return Number << 25 | 0x702B; }

namespace {

/// An operand that is only printed. A symbol would enter the object's table.
class Mnemonic final : public MCTargetExpr {
public:
  explicit Mnemonic(StringRef Text) : Text(Text) {}

  void printImpl(raw_ostream &OS, const MCAsmInfo *) const override {
    OS << Text;
  }
  bool evaluateAsRelocatableImpl(MCValue &, const MCAssembler *,
                                 const MCFixup *) const override {
    return false;
  }
  void visitUsedExpr(MCStreamer &) const override {}
  MCFragment *findAssociatedFragment() const override { return nullptr; }
  void fixELFSymbolsInTLSFixups(MCAssembler &) const override {}

private:
  StringRef Text;
};

} // namespace

MCInst Syntax::makeInst(ArrayRef<MCOperand> Operands, MCContext &Ctx) const {
  uint32_t Bits = getFixedBits(Number);
  const MCOperand *Next = Operands.begin();
  for (auto [Field, Position] : zip(Fields, FieldPositions))
    if (Field != Kind::None) {
      Bits |= (Next->isImm()
                   ? Next->getImm()
                   : Ctx.getRegisterInfo()->getEncodingValue(Next->getReg()))
              << Position;
      ++Next;
    }

  MCInst Inst;
  Inst.setOpcode(RISCV::USER_TEXT0 + Operands.size());
  Inst.addOperand(MCOperand::createImm(Bits));
  Inst.addOperand(
      MCOperand::createExpr(new (Ctx) Mnemonic(Ctx.allocateString(Name))));
  for (const MCOperand &Operand : Operands)
    Inst.addOperand(Operand);
  return Inst;
}

bool Syntax::decode(uint32_t Bits, const MCSubtargetInfo &STI, MCContext &Ctx,
                    MCInst &Inst) const {
  SmallVector<MCOperand, 3> Operands;
  for (auto [Field, Position] : zip(Fields, FieldPositions)) {
    if (Field == Kind::None)
      continue;
    unsigned Value = Bits >> Position & FieldMask;
    Bits &= ~(FieldMask << Position);
    if (Field == Kind::Constant)
      Operands.push_back(MCOperand::createImm(Value));
    else if (Field == Kind::CRF)
      Operands.push_back(MCOperand::createReg(RISCV::C0 + Value));
    else if (Value < 16 || !STI.hasFeature(RISCV::FeatureStdExtE))
      Operands.push_back(MCOperand::createReg(RISCV::X0 + Value));
    else
      return false;
  }
  if (Bits != getFixedBits(Number))
    return false;
  Inst = makeInst(Operands, Ctx);
  return true;
}

Error readSyntaxes(StringRef Section, std::vector<Syntax> &All) {
  auto Found = xise::user::readNotes(Section);
  if (!Found)
    return Found.takeError();
  for (const xise::user::Definition &Def : *Found)
    All.emplace_back(Def);
  return Error::success();
}

void Declarations::declare(const Syntax &New, MCStreamer &Streamer) {
  ByName[New.Name] = New;
  if (!Streamer.hasRawTextSupport())
    return;
  std::string Text =
      ("\t" + Directive + "\t" + New.Name + ", " + Twine(New.Number)).str();
  for (Kind Field : New.Fields)
    Text += (", " + KindNames[unsigned(Field)]).str();
  Streamer.emitRawText(Text);
}

} // namespace llvm::RISCVXUser
