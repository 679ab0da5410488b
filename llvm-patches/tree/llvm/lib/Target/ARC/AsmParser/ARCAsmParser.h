//===-- ARCAsmParser.h - Parse ARC assembly ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Takes what GCC and users write for GNU as. It never shortens an instruction,
// and picks among the encodings as GNU as does.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ASMPARSER_ARCASMPARSER_H
#define LLVM_LIB_TARGET_ARC_ASMPARSER_ARCASMPARSER_H

#include "MCTargetDesc/ARCNames.h"
#include "MCTargetDesc/ARCTargetStreamer.h"
#include "llvm/MC/MCParser/MCAsmLexer.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"

namespace llvm::ARCAsm {

/// Why a statement is wrong.
struct Complaint {
  /// Empty for the mnemonic and its suffixes.
  std::optional<unsigned> Operand;
  std::string Message;
};

/// \p HasWindows tells whether r32 to r43 are those of xy.
std::optional<Complaint> check(const Statement &S, bool HasWindows);

/// As in all of LLVM's parsers, a result of true means an error.
class Parser final : public MCTargetAsmParser {
public:
  Parser(const MCSubtargetInfo &STI, MCAsmParser &Generic,
         const MCInstrInfo &MII, const MCTargetOptions &Options);

  bool ParseInstruction(ParseInstructionInfo &, StringRef Name, SMLoc Start,
                        OperandVector &) override;
  bool MatchAndEmitInstruction(SMLoc Start, unsigned &Opcode, OperandVector &,
                               MCStreamer &Out, uint64_t &, bool) override;
  ParseStatus parseDirective(AsmToken Directive) override;
  bool parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) override;
  bool parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) override;
  ParseStatus tryParseRegister(MCRegister &Reg, SMLoc &Start,
                               SMLoc &End) override;
  void convertToMapAndConstraints(unsigned, const OperandVector &) override {}

private:
  using Candidates = SmallVector<const Operation *, 2>;
  struct Parsed {
    Argument Value;
    SMLoc Start;
    bool IsInBrackets = false;
  };

  ARCTargetStreamer &getTargetStreamer() {
    return static_cast<ARCTargetStreamer &>(*getStreamer().getTargetStreamer());
  }
  bool has(StringRef Extension);

  // ARCMnemonics.cpp
  Candidates findOperations(StringRef Name);
  bool addCondition(StringRef Name);
  bool parseSuffix(StringRef Name, SMLoc At, unsigned &Seen);
  bool parseMnemonic(StringRef Text, SMLoc Start, Candidates &Ops);
  void expandShorthand(Candidates &Ops);

  // ARCAsmParser.cpp
  ParseStatus parseCoreRegister(unsigned &Number);
  ParseStatus parseAuxRegister(const MCExpr *&Address);
  bool parseRegisterList(Argument &List);
  bool parseModifier(StringRef Name, SMLoc &End);
  bool parseArgument(unsigned Role, Argument &A);
  bool parseOperands(const Candidates &Ops);
  bool takeOperands(const Candidates &Ops, SMLoc Start);
  bool checkDelaySlot(SMLoc Start);

  // ARCDirectives.cpp
  bool parseNumber(int32_t &Number, int64_t Lowest, int64_t Highest,
                   const Twine &What);
  bool parseWords(ArrayRef<StringRef> Known, unsigned Allowed, unsigned &Found);
  bool parseInstructionClasses(Declaration &What);
  bool parseDeclaration(Declaration::Kinds Kind);
  bool parseCPU();
  bool parseAttribute();
  bool parseLocalCommon();
  bool parseMarker(StringRef Relocation);
  ParseStatus takeView();

  /// The instruction that is being parsed.
  Statement Current;
  SmallVector<Parsed, MaxOperands> Operands;
  /// Whether it has capitals, in which case its registers may too.
  bool HasCapitals = false;
  /// The operand that is being parsed, and its role.
  Argument *Open = nullptr;
  unsigned OpenRole = 0;

  bool IsInDelaySlot = false;
  /// The number of .loc directives since the last instruction.
  unsigned Views = 0;
};

} // namespace llvm::ARCAsm

#endif
