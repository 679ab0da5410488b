//===-- ARCAsmParser.cpp - Parse ARC instructions -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Parses the operands of an instruction, and emits it. A name is a register if
// it can be one, and a symbol if it cannot or if an @ precedes it.
//
//===----------------------------------------------------------------------===//

#include "ARCAsmParser.h"
#include "TargetInfo/ARCTargetInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SaveAndRestore.h"

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeARCAsmParser() {
  llvm::RegisterMCAsmParser<llvm::ARCAsm::Parser> Entry(
      llvm::getTheARCTarget());
}

namespace llvm::ARCAsm {

Parser::Parser(const MCSubtargetInfo &STI, MCAsmParser &Generic,
               const MCInstrInfo &MII, const MCTargetOptions &Options)
    : MCTargetAsmParser(Options, STI, MII) {
  Generic.addAliasForDirective(".word", ".4byte");
  Generic.addAliasForDirective(".hword", ".2byte");
}

bool Parser::has(StringRef Extension) {
  return getTargetStreamer().assumesEveryExtension() ||
         hasExtension(getSTI(), Extension);
}

//===----------------------------------------------------------------------===//
// Registers
//===----------------------------------------------------------------------===//

/// Whether the source has given \p Name a value or an address.
static bool isDefined(MCContext &Ctx, StringRef Name) {
  const MCSymbol *Symbol = Ctx.lookupSymbol(Name);
  return Symbol && (Symbol->isVariable() || Symbol->isDefined());
}

ParseStatus Parser::parseCoreRegister(unsigned &Number) {
  if (getTok().isNot(AsmToken::Identifier))
    return ParseStatus::NoMatch;
  StringRef Written = getTok().getIdentifier();
  std::string Name = HasCapitals && !isDefined(getContext(), Written)
                         ? Written.lower()
                         : Written.str();
  if (const auto *Own =
          getTargetStreamer().find(Declaration::CoreRegister, Written)) {
    Number = Own->What.Number;
  } else if (const CoreRegister *Core = findCoreRegister(Name)) {
    Number = Core->Number;
    if (Core->Name == Name && !has(Core->Extension)) {
      if (isDefined(getContext(), Written))
        return ParseStatus::NoMatch;
      return TokError("'" + Name + "' needs the extension " + Core->Extension +
                      "; a symbol of that name is written with an @");
    }
  } else {
    return ParseStatus::NoMatch;
  }
  if (Number == NumberOfDiscard)
    return TokError("r62 is no register, but the code for a long immediate; "
                    "write the constant, or 0 to discard a result");
  Lex();
  return ParseStatus::Success;
}

ParseStatus Parser::tryParseRegister(MCRegister &Reg, SMLoc &Start,
                                     SMLoc &End) {
  Start = getTok().getLoc();
  parseOptionalToken(AsmToken::Percent);
  End = getTok().getEndLoc();
  unsigned Number;
  ParseStatus Status = parseCoreRegister(Number);
  if (Status.isSuccess())
    Reg = getCoreRegisters()[Number].Register;
  return Status;
}

bool Parser::parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) {
  ParseStatus Status = tryParseRegister(Reg, Start, End);
  return Status.isNoMatch() ? Error(Start, "expected a register")
                            : Status.isFailure();
}

// As in GNU as, its letter case is free, and a constant of the name hides it.
ParseStatus Parser::parseAuxRegister(const MCExpr *&Address) {
  if (getTok().isNot(AsmToken::Identifier))
    return ParseStatus::NoMatch;
  if (const MCSymbol *Symbol = getContext().lookupSymbol(getTok().getString());
      Symbol && Symbol->isVariable())
    return ParseStatus::NoMatch;
  std::string Name = getTok().getString().lower();
  const auto *Own = getTargetStreamer().find(Declaration::AuxRegister, Name);
  const AuxRegister *BuiltIn = findAuxRegister(Name);
  if (!Own && !BuiltIn)
    return ParseStatus::NoMatch;
  if (!Own && !has(BuiltIn->Extension))
    return TokError("'" + Name + "' needs the extension " + BuiltIn->Extension +
                    "; a symbol of that name is written with an @");
  int64_t Number = Own ? Own->What.Number : BuiltIn->getAddress();
  // Another spelling than the source's may be a symbol's name to GNU as.
  Current.SpellsOutLast = BuiltIn && getTok().getString() == Name &&
                          BuiltIn->getAddress() == Number &&
                          getLexer().peekTok().is(AsmToken::RBrac) &&
                          Operands.back().Start == getTok().getLoc();
  Address = MCConstantExpr::create(Number, getContext());
  Lex();
  return ParseStatus::Success;
}

/// As in {r13-r15, fp, blink, pcl}, or the same in brackets.
bool Parser::parseRegisterList(Argument &List) {
  auto Closing =
      getTok().is(AsmToken::LCurly) ? AsmToken::RCurly : AsmToken::RBrac;
  Lex();
  auto ParseOne = [&](unsigned &Number) {
    MCRegister Reg;
    SMLoc Start, End;
    bool Failed = parseRegister(Reg, Start, End);
    Number = getRegisterNumber(Reg);
    return Failed;
  };
  do {
    SMLoc Start = getTok().getLoc();
    unsigned First, Last;
    if (ParseOne(First))
      return true;
    Last = First;
    if (parseOptionalToken(AsmToken::Minus) && ParseOne(Last))
      return true;
    unsigned Bits = 0;
    if (First == FirstListed && Last >= First && Last <= NumberOfGP &&
        !(List.Value & ListedCount))
      Bits = Last - First + 1;
    else if (First == Last)
      Bits = First == NumberOfFP      ? ListedFP
             : First == NumberOfBlink ? ListedBlink
             : First == NumberOfPCL   ? ListedPCL
                                      : 0;
    if (!Bits || List.Value & Bits)
      return Error(Start, "the list may have one range from r13 to at most "
                          "r26, and once each fp, blink and pcl");
    List.Value |= Bits;
  } while (parseOptionalToken(AsmToken::Comma));
  return parseToken(Closing, "expected the end of the list of registers");
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

// A modifier may follow any term, and holds for the whole operand.
bool Parser::parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) {
  if (!parseOptionalToken(AsmToken::At) && Open && OpenRole & Auxiliary)
    if (ParseStatus Status = parseAuxRegister(Result); !Status.isNoMatch())
      return Status.isFailure();

  // The generic parser knows other modifiers than ARC's.
  AsmToken First = getTok();
  bool IsQuoted = First.is(AsmToken::String);
  if (First.is(AsmToken::At) || (IsQuoted && First.getStringContents().empty()))
    return TokError("expected a symbol");
  if (IsQuoted ||
      (First.is(AsmToken::Identifier) && First.getString().contains('@'))) {
    auto [Name, After] = First.getString().split('@');
    Result = MCSymbolRefExpr::create(
        getContext().getOrCreateSymbol(IsQuoted ? First.getStringContents()
                                                : Name),
        getContext());
    if (!IsQuoted)
      return parseModifier(After, End);
    End = First.getEndLoc();
    Lex();
  } else if (getParser().parsePrimaryExpr(Result, End, nullptr)) {
    return true;
  }
  return parseOptionalToken(AsmToken::At) &&
         parseModifier(getTok().getString(), End);
}

/// \p Name ends the current token.
bool Parser::parseModifier(StringRef Name, SMLoc &End) {
  SMLoc Start = SMLoc::getFromPointer(Name.begin());
  std::optional<Modifier> Found = findModifier(Name.lower());
  if (!Found || *Found == NoModifier)
    return Error(Name.empty() ? getTok().getLoc() : Start,
                 "expected sda, pcl, plt, gotpc, gotoff, tpoff, dtpoff, "
                 "tlsgd or tlsie after the @");
  if (!Open)
    return Error(Start, "only an instruction's operand can have a modifier");
  if (Open->Modified)
    return Error(Start, "an operand can have only one modifier");
  Open->Modified = *Found;
  End = getTok().getEndLoc();
  Lex();
  return false;
}

bool Parser::parseArgument(unsigned Role, Argument &A) {
  parseOptionalToken(AsmToken::Percent);
  SMLoc Start = getTok().getLoc();
  unsigned Number;
  if (ParseStatus Status = parseCoreRegister(Number); !Status.isNoMatch()) {
    A = Argument::core(Number);
    return Status.isFailure();
  }
  if (getTok().is(AsmToken::EndOfStatement) || getTok().is(AsmToken::Comma) ||
      getTok().is(AsmToken::RBrac))
    return TokError("expected an operand");

  SaveAndRestore Opened(Open, &A);
  OpenRole = Role;
  const MCExpr *Value;
  if (getParser().parseExpression(Value))
    return true;
  if (!Value->evaluateAsAbsolute(A.Value, getStreamer().getAssemblerPtr())) {
    A = Argument::symbol(Value, A.Modified);
    return false;
  }
  if (A.Modified)
    return Error(Start, "a modifier needs a symbol, and this is a constant");
  if (!isInt<32>(A.Value) && !isUInt<32>(A.Value))
    return Error(Start, Twine(A.Value) + " does not fit into 32 bits");
  return false;
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

bool Parser::parseOperands(const Candidates &Ops) {
  if (parseOptionalToken(AsmToken::EndOfStatement))
    return false;
  bool IsInBrackets = false;
  do {
    unsigned Index = Operands.size();
    unsigned Role =
        Index < Ops.back()->Count ? Ops.back()->Roles[Index] : Plain;
    if (Role & RegisterList &&
        (getTok().is(AsmToken::LCurly) || getTok().is(AsmToken::LBrac))) {
      Operands.push_back({{}, getTok().getLoc()});
      if (parseRegisterList(Operands.back().Value))
        return true;
      continue;
    }
    IsInBrackets = IsInBrackets || parseOptionalToken(AsmToken::LBrac);
    Operands.push_back({{}, getTok().getLoc(), IsInBrackets});
    if (parseArgument(Role, Operands.back().Value))
      return true;
    // Brackets are always the last thing.
    if (IsInBrackets && parseOptionalToken(AsmToken::RBrac))
      return getParser().parseEOL("expected the end of the instruction");
  } while (parseOptionalToken(AsmToken::Comma));
  return IsInBrackets ? TokError("expected a comma or ']'")
                      : getParser().parseEOL(
                            "expected a comma or the end of the instruction");
}

static bool takes(const Operation &Op, size_t Count) {
  return Count == Op.Count ||
         (Count + 1 == Op.Count && Op.Roles[Count] & Optional);
}

/// Chooses the operation, and fills Current with the operands. Only B and BCC
/// have the same name and number of operands.
bool Parser::takeOperands(const Candidates &Ops, SMLoc Start) {
  const Operation *Best = nullptr;
  for (const Operation *Op : Ops)
    if (takes(*Op, Operands.size()) &&
        (Op->Opcode != ARC::BCC || Current.Suffixes & Conditional))
      Best = Op;
  if (!Best) {
    SmallVector<std::string> Counts;
    for (unsigned Count = 0; Count <= MaxOperands; ++Count)
      if (any_of(Ops, [&](const Operation *Op) { return takes(*Op, Count); }))
        Counts.push_back(utostr(Count));
    return Error(Start, "'" + Ops.front()->Name + "' takes " +
                            join(Counts, " or ") +
                            (Counts.back() == "1" ? " operand" : " operands") +
                            ", and not " + Twine(Operands.size()));
  }

  Current.Op = Best;
  for (auto [Written, A, Role] : zip(Operands, Current.Operands, Best->Roles)) {
    A = Written.Value;
    bool NeedsBrackets =
        Role & InBrackets || (Role & JumpAddress && A.isRegister());
    if (Written.IsInBrackets != NeedsBrackets)
      return Error(Written.Start, NeedsBrackets
                                      ? "this operand must be in brackets"
                                      : "this operand must not be in brackets");
  }
  return false;
}

bool Parser::checkDelaySlot(SMLoc Start) {
  if (!std::exchange(IsInDelaySlot, Current.Suffixes & Delayed))
    return false;
  const MCInstrDesc &Desc = MII.get(Current.Op->Opcode);
  if (Desc.isBranch() || Desc.isCall() ||
      is_contained({ARC::LP, ARC::ENTER, ARC::LEAVE}, Current.Op->Opcode))
    return Error(Start, "this instruction cannot stand in a delay slot");
  if (Current.choose().Long)
    return Error(Start,
                 "an instruction in a delay slot cannot have a long immediate");
  return false;
}

bool Parser::ParseInstruction(ParseInstructionInfo &, StringRef Name,
                              SMLoc Start, OperandVector &) {
  Current = {};
  Operands.clear();
  SaveAndRestore Capitals(HasCapitals,
                          Name != StringRef(Start.getPointer(), Name.size()));
  Candidates Ops;
  bool Failed = parseMnemonic(Name, Start, Ops) || parseOperands(Ops);
  if (!Failed) {
    expandShorthand(Ops);
    Failed = takeOperands(Ops, Start);
  }
  if (!Failed)
    if (auto Wrong = ARCAsm::check(Current, hasExtension(getSTI(), "xy")))
      Failed = Error(Wrong->Operand && *Wrong->Operand < Operands.size()
                         ? Operands[*Wrong->Operand].Start
                         : Start,
                     Wrong->Message);
  IsInDelaySlot &= !Failed;
  return Failed || checkDelaySlot(Start);
}

bool Parser::MatchAndEmitInstruction(SMLoc Start, unsigned &Opcode,
                                     OperandVector &, MCStreamer &Out,
                                     uint64_t &, bool) {
  MCInst Inst = Current.toMCInst(getContext());
  Inst.setLoc(Start);
  Opcode = Inst.getOpcode();
  Out.emitInstruction(Inst, getSTI());
  Views = 0;
  return false;
}

} // namespace llvm::ARCAsm
