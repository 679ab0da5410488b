//===-- ARCDirectives.cpp - Parse ARC's directives ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Those that GNU as has for ARC, and the part of its .loc that LLVM lacks.
//
//===----------------------------------------------------------------------===//

#include "ARCAsmParser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSymbol.h"
#include "llvm/Support/XiseARCAttributes.h"

namespace llvm::ARCAsm {

ParseStatus Parser::parseDirective(AsmToken Directive) {
  std::string Name = Directive.getString().lower();
  if (Name == ".loc")
    return takeView();
  // Data may fill a delay slot, and the section may change.
  if (!StringRef(Name).starts_with(".cfi_")) {
    IsInDelaySlot = false;
    Views = 0;
  }

  for (auto [Kind, Spelling] : enumerate(Declaration::Directives))
    if (Spelling.equals_insensitive(Name))
      return parseDeclaration(Declaration::Kinds(Kind));
  if (Name == ".cpu")
    return parseCPU();
  if (Name == ".arc_attribute")
    return parseAttribute();
  if (Name == ".lcomm" || Name == ".lcommon")
    return parseLocalCommon();
  if (Name == ".tls_gd_ld" || Name == ".tls_gd_call")
    return parseMarker("R_ARC_" + StringRef(Name).drop_front().upper());
  return ParseStatus::NoMatch;
}

/// Parses a comma, and then a constant.
bool Parser::parseNumber(int32_t &Number, int64_t Lowest, int64_t Highest,
                         const Twine &What) {
  if (parseToken(AsmToken::Comma, "expected a comma, and then " + What))
    return true;
  SMLoc Start = getTok().getLoc();
  int64_t Value;
  if (getParser().parseAbsoluteExpression(Value))
    return true;
  Number = int32_t(Value);
  return check(Value < Lowest || Value > Highest, Start,
               What + " must be from " + Twine(Lowest) + " to " +
                   Twine(Highest));
}

/// Parses a comma, and then words with a | between them. Bit I of \p Allowed
/// and of \p Found stands for Known[I].
bool Parser::parseWords(ArrayRef<StringRef> Known, unsigned Allowed,
                        unsigned &Found) {
  SmallVector<StringRef> Choices;
  for (auto [Bit, Word] : enumerate(Known))
    if (Allowed >> Bit & 1)
      Choices.push_back(Word);
  std::string Expected = "one of " + join(Choices, ", ");
  if (parseToken(AsmToken::Comma, "expected a comma, and then " + Expected))
    return true;
  do {
    size_t Bit = find_if(Known,
                         [&](StringRef Word) {
                           return Word.equals_insensitive(getTok().getString());
                         }) -
                 Known.begin();
    if (Bit == Known.size() || !(Allowed >> Bit & 1))
      return TokError("expected " + Expected);
    Found |= 1 << Bit;
    Lex();
  } while (parseOptionalToken(AsmToken::Pipe));
  return false;
}

bool Parser::parseInstructionClasses(Declaration &What) {
  // The others are taken by branches, loads and stores, or have 16 bits.
  constexpr int FirstMajor = 4, LastMajor = 7;
  int32_t Major;
  if (parseNumber(Major, FirstMajor, LastMajor, "the major opcode") ||
      parseNumber(What.Number, 0, 63, "the sub-opcode") ||
      parseWords(Declaration::WordNames, Declaration::SuffixClasses,
                 What.Words))
    return true;
  What.MajorOpcode = Major;
  SMLoc Start = getTok().getEndLoc();
  return parseWords(Declaration::WordNames, ~Declaration::SuffixClasses,
                    What.Words) ||
         check(!has_single_bit(What.Words & Declaration::SyntaxClasses), Start,
               "expected exactly one of the classes SYNTAX_3OP, SYNTAX_2OP, "
               "SYNTAX_1OP and SYNTAX_NOP");
}

bool Parser::parseDeclaration(Declaration::Kinds Kind) {
  if (getTok().isNot(AsmToken::Identifier))
    return TokError("expected a name");
  StringRef Name = getTok().getString();
  if (Name.size() > Declaration::MaxNameLength)
    return TokError("a name can have at most " +
                    Twine(Declaration::MaxNameLength) + " characters");
  if (Kind != Declaration::CoreRegister && Kind != Declaration::AuxRegister &&
      Name.contains('.'))
    return TokError("this name cannot have a dot, which starts a suffix");
  Lex();

  Declaration What{Kind, Kind == Declaration::CoreRegister ? Name.str()
                                                           : Name.lower()};
  // GNU as checks neither a register's mode nor its shortcut.
  auto Skip = [&](ArrayRef<StringRef> Words) {
    unsigned Unused = 0;
    return parseWords(Words, ~0U, Unused);
  };
  bool Failed = false;
  switch (Kind) {
  case Declaration::Instruction:
    Failed = parseInstructionClasses(What);
    break;
  case Declaration::CoreRegister:
    Failed = parseNumber(What.Number, 0, 63, "the register's number") ||
             Skip({"r", "w"}) || Skip({"can_shortcut", "cannot_shortcut"});
    break;
  case Declaration::AuxRegister:
    Failed = parseNumber(What.Number, INT32_MIN, UINT32_MAX, "the address") ||
             Skip({"r", "w"});
    break;
  case Declaration::Condition:
    Failed = parseNumber(What.Number, 0, ConditionCode, "the code");
  }
  if (Failed || parseEOL())
    return true;
  getTargetStreamer().declare(What);
  return false;
}

// The cores of the EM family differ in nothing that this assembler checks.
bool Parser::parseCPU() {
  constexpr StringRef Cores[] = {"em",        "arcem",     "em_mini",
                                 "em4",       "em4_dmips", "em4_fpus",
                                 "em4_fpuda", "quarkse_em"};
  StringRef Name = getTok().getString();
  if (!is_contained(Cores, Name.lower()))
    return TokError("the core must be an ARCv2 EM, such as em4_dmips");
  Lex();
  return parseEOL();
}

bool Parser::parseAttribute() {
  SMLoc Start = getTok().getLoc();
  int64_t Tag;
  if (StringRef Name = getTok().getString(); Name.starts_with("Tag_ARC_")) {
    Tag = ELFAttrs::attrTypeFromString(Name, ARCAttrs::Names).value_or(0);
    Lex();
  } else if (getParser().parseAbsoluteExpression(Tag)) {
    return true;
  }
  if (!isUInt<32>(Tag) ||
      ELFAttrs::attrTypeAsString(Tag, ARCAttrs::Names).empty())
    return Error(Start, "unknown attribute");

  if (ARCAttrs::holdsText(Tag)) {
    std::string Text;
    if (getParser().parseComma() || getParser().parseEscapedString(Text) ||
        check(StringRef(Text).contains('\0'), Start,
              "an attribute cannot hold a zero byte") ||
        parseEOL())
      return true;
    getTargetStreamer().emitTextAttribute(Tag, Text);
    return false;
  }
  int32_t Value;
  if (parseNumber(Value, 0, INT32_MAX, "the value") || parseEOL())
    return true;
  getTargetStreamer().emitAttribute(Tag, Value);
  return false;
}

// GNU as aligns the object by its size, up to 8 bytes.
bool Parser::parseLocalCommon() {
  SMLoc Start = getTok().getLoc();
  StringRef Name;
  int32_t Size;
  if (check(getParser().parseIdentifier(Name), Start, "expected a name") ||
      parseNumber(Size, 0, INT32_MAX, "the size") || parseEOL())
    return true;
  MCSymbol *Symbol = getContext().getOrCreateSymbol(Name);
  if (Symbol->isVariable() || Symbol->isCommon() || Symbol->isDefined())
    return Error(Start, "'" + Name + "' is already defined");
  getStreamer().emitLocalCommonSymbol(
      Symbol, Size, Align(bit_floor(uint32_t(std::clamp(Size, 1, 8)))));
  return false;
}

/// Puts a relocation, which only marks it, on the next instruction.
bool Parser::parseMarker(StringRef Relocation) {
  SMLoc Start = getTok().getLoc();
  const MCExpr *Symbol;
  if (getParser().checkForValidSection() ||
      getParser().parseExpression(Symbol) || parseEOL())
    return true;
  MCSymbol *Here = getContext().createTempSymbol();
  getStreamer().emitLabel(Here);
  if (auto Failure = getStreamer().emitRelocDirective(
          *MCSymbolRefExpr::create(Here, getContext()), Relocation, Symbol,
          Start, getSTI()))
    return Error(Start, Failure->second);
  return false;
}

// GCC's debug information numbers the rows of the line table that share an
// address, with "view SYMBOL". This defines the symbol, and puts the other
// words back for the generic parser.
ParseStatus Parser::takeView() {
  SmallVector<AsmToken> Others;
  for (; getTok().isNot(AsmToken::EndOfStatement) &&
         getTok().isNot(AsmToken::Eof);
       Lex()) {
    if (getTok().getString() != "view") {
      Others.push_back(getTok());
      continue;
    }
    Lex();
    parseOptionalToken(AsmToken::Minus);
    if (getTok().is(AsmToken::Integer)) {
      Views = 0;
      continue;
    }
    if (getTok().isNot(AsmToken::Identifier))
      return TokError("expected a symbol or 0 after 'view'");
    MCSymbol *View = getContext().getOrCreateSymbol(getTok().getString());
    if (View->isVariable() || View->isCommon() || View->isDefined())
      return TokError("'" + View->getName() + "' is already defined");
    getStreamer().emitAssignment(View,
                                 MCConstantExpr::create(Views, getContext()));
  }
  ++Views;
  for (const AsmToken &Token : reverse(Others))
    getLexer().UnLex(Token);
  return ParseStatus::NoMatch;
}

} // namespace llvm::ARCAsm
