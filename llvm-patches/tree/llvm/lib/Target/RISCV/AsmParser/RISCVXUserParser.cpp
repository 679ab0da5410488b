//===-- RISCVXUserParser.cpp - Parse users' instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   .user_instruction spread, 1, word, word, constant
//   user.spread a0, a1, 5
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/RISCVMCTargetDesc.h"
#include "MCTargetDesc/RISCVXUser.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::RISCVXUser {

using xise::user::Kind;

static bool parseBelow(MCAsmParser &Parser, unsigned Limit, StringRef What,
                       int64_t &Value) {
  SMLoc Start = Parser.getTok().getLoc();
  return Parser.parseAbsoluteExpression(Value) ||
         Parser.check(Value < 0 || Value >= Limit, Start,
                      What + " must be from 0 to " + Twine(Limit - 1));
}

bool Declarations::parseDirective(MCTargetAsmParser &Target) {
  MCAsmParser &Parser = Target.getParser();
  StringRef Name;
  int64_t Number;
  if (Parser.check(Parser.parseIdentifier(Name), "expected a name") ||
      Parser.parseComma() ||
      parseBelow(Parser, xise::user::Numbers, "the number", Number))
    return true;

  Syntax New;
  New.Name = Name.lower();
  New.Number = Number;
  for (Kind &Field : New.Fields) {
    if (Parser.parseToken(AsmToken::Comma,
                          "expected the kinds of rd, rs1 and rs2"))
      return true;
    bool IsLast = &Field == &New.Fields.back();
    ArrayRef<StringRef> Allowed = ArrayRef(KindNames).drop_back(!IsLast);
    const StringRef *Found = find(Allowed, Parser.getTok().getString().lower());
    if (Found == Allowed.end())
      return Parser.TokError(IsLast ? "expected none, word, crf or constant"
                                    : "expected none, word or crf");
    Field = Kind(Found - Allowed.begin());
    Parser.Lex();
  }
  if (Parser.parseEOL())
    return true;
  declare(New, Parser.getStreamer());
  return false;
}

static bool parseUserOperand(MCTargetAsmParser &Target, Kind Wanted,
                             MCOperand &Operand) {
  MCAsmParser &Parser = Target.getParser();
  if (Wanted == Kind::Constant) {
    int64_t Value = 0;
    bool Failed =
        parseBelow(Parser, xise::user::Constants, "the constant", Value);
    Operand = MCOperand::createImm(Value);
    return Failed;
  }

  SMLoc Start = Parser.getTok().getLoc(), End;
  bool IsCRF = Wanted == Kind::CRF;
  if (IsCRF && !Target.getSTI().hasFeature(RISCV::FeatureVendorXCRF))
    return Parser.Error(Start, "a CRF register needs the extension xcrf");
  MCRegister Reg;
  const MCRegisterClass &Class =
      Parser.getContext().getRegisterInfo()->getRegClass(
          IsCRF ? RISCV::CRFRegClassID : RISCV::GPRRegClassID);
  if (!Target.tryParseRegister(Reg, Start, End).isSuccess() ||
      !Class.contains(Reg))
    return Parser.Error(Start, IsCRF
                                   ? "operand must be a CRF register, c0 to c31"
                                   : "operand must be an integer register");
  Operand = MCOperand::createReg(Reg);
  return false;
}

bool Declarations::parseInstruction(MCTargetAsmParser &Target,
                                    StringRef Mnemonic, SMLoc Start,
                                    MCInst &Inst) const {
  MCAsmParser &Parser = Target.getParser();
  if (!Target.getSTI().hasFeature(RISCV::FeatureVendorXUser))
    return Parser.Error(Start, "'" + Mnemonic + "' needs the extension xuser");
  auto Found = ByName.find(Mnemonic.drop_front(Prefix.size()));
  if (Found == ByName.end())
    return Parser.Error(Start, "no XISE_INSTRUCTION or " + Directive +
                                   " has declared '" + Mnemonic + "'");

  SmallVector<MCOperand, 3> Operands;
  for (Kind Field : Found->second.Fields)
    if (Field != Kind::None &&
        ((!Operands.empty() &&
          Parser.parseToken(AsmToken::Comma,
                            "too few operands for instruction")) ||
         parseUserOperand(Target, Field, Operands.emplace_back())))
      return true;
  Inst = Found->second.makeInst(Operands, Parser.getContext());
  Inst.setLoc(Start);
  return Parser.parseEOL("too many operands for instruction");
}

} // namespace llvm::RISCVXUser
