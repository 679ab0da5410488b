//===-- ARCInstPrinter.cpp - Print ARC instructions -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints a statement by the roles of its operands.
//
//===----------------------------------------------------------------------===//

#include "ARCInstPrinter.h"
#include "ARCNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/Casting.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

StringRef ARCInstPrinter::getRegisterName(MCRegister Reg) {
  return ARCAsm::getCoreRegisters()[ARCAsm::getRegisterNumber(Reg)].Name;
}

void ARCInstPrinter::printRegName(raw_ostream &OS, MCRegister Reg) const {
  OS << getRegisterName(Reg);
}

std::pair<const char *, uint64_t>
ARCInstPrinter::getMnemonic(const MCInst *MI) {
  return {ARCAsm::getOperation(MI->getOpcode()).Name.data(), 0};
}

// A jump's condition is a part of its name, as in "bne_s".
void ARCInstPrinter::printMnemonic(const ARCAsm::Statement &S,
                                   raw_ostream &OS) {
  StringRef Condition = S.ConditionName;
  if (S.Suffixes & ARCAsm::Conditional && Condition.empty())
    Condition = ARCAsm::getConditionName(S.Suffixes & ARCAsm::ConditionCode);
  bool IsJoined = S.Op->isJump() && S.ConditionName.empty();
  OS << S.Op->Name << (IsJoined ? Condition : "")
     << (S.Suffixes & ARCAsm::Short ? "_s" : "");
  if (!IsJoined && !Condition.empty())
    OS << '.' << Condition;

  unsigned Left = S.Suffixes;
  for (const auto &[Name, Mask, Value] : ARCAsm::getSuffixNames())
    if (Value && (Left & Mask) == Value) {
      OS << '.' << Name;
      Left &= ~Mask;
    }
}

static void printRegisterList(unsigned List, raw_ostream &OS) {
  ArrayRef<ARCAsm::CoreRegister> Registers = ARCAsm::getCoreRegisters();
  unsigned Count = List & ARCAsm::ListedCount;
  ListSeparator Comma;
  OS << '{';
  if (Count)
    OS << Comma << Registers[ARCAsm::FirstListed].Name;
  if (Count > 1)
    OS << '-' << Registers[ARCAsm::FirstListed + Count - 1].Name;
  for (auto [Bit, Number] :
       {std::pair(ARCAsm::ListedFP, ARCAsm::NumberOfFP),
        std::pair(ARCAsm::ListedBlink, ARCAsm::NumberOfBlink),
        std::pair(ARCAsm::ListedPCL, ARCAsm::NumberOfPCL)})
    if (List & Bit)
      OS << Comma << Registers[Number].Name;
  OS << '}';
}

/// GNU as drops an addend that stands before the modifier.
static void printSymbol(const MCExpr &Value, ARCAsm::Modifier M,
                        const MCAsmInfo &MAI, raw_ostream &OS) {
  const auto *Sum = dyn_cast<MCBinaryExpr>(&Value);
  int64_t Addend;
  if (M && Sum &&
      is_contained({MCBinaryExpr::Add, MCBinaryExpr::Sub}, Sum->getOpcode()) &&
      Sum->getRHS()->evaluateAsAbsolute(Addend)) {
    printSymbol(*Sum->getLHS(), M, MAI, OS);
    OS << (Sum->getOpcode() == MCBinaryExpr::Add ? '+' : '-') << Addend;
    return;
  }
  Value.print(OS, &MAI);
  if (M)
    OS << '@' << getModifierName(M);
}

void ARCInstPrinter::printOperand(const ARCAsm::Statement &S, unsigned Index,
                                  uint64_t Address, const MCSubtargetInfo &STI,
                                  raw_ostream &OS) const {
  const ARCAsm::Argument &A = S.Operands[Index];
  unsigned Role = S.Op->Roles[Index];
  if (A.isSymbol()) {
    // The @ tells a symbol from a register of the same name.
    OS << '@';
    printSymbol(*A.Expression, A.Modified, MAI, OS);
  } else if (A.isRegister()) {
    const ARCAsm::CoreRegister &Core = ARCAsm::getCoreRegisters()[A.Value];
    if (Role & ARCAsm::InCRF || !ARCAsm::hasExtension(STI, Core.Extension))
      OS << 'r' << A.Value;
    else
      OS << Core.Name;
  } else if (Role & ARCAsm::Auxiliary && S.SpellsOutLast) {
    OS << ARCAsm::findAuxRegister(A.Value)->Name;
  } else if (Role & ARCAsm::Label && PrintBranchImmAsAddress) {
    OS << formatHex(uint64_t(uint32_t(alignDown(Address, 4) + A.Value)));
  } else if (Role & ARCAsm::RegisterList && A.Value &&
             (A.Value & ARCAsm::ListedCount) != ARCAsm::ListedCount) {
    printRegisterList(A.Value, OS);
  } else if (A.Value == 0) {
    OS << '0';
  } else {
    OS << formatImm(A.Value);
  }
}

/// Whether the last operand is a 0 that GNU as can do without.
static bool omitsLast(const ARCAsm::Statement &S) {
  unsigned Count = S.Op->Count;
  if (!Count || S.SpellsOutLast ||
      !(S.Op->Roles[Count - 1] & ARCAsm::Optional) ||
      !S.Operands[Count - 1].isNumber() || S.Operands[Count - 1].Value)
    return false;
  return !(S.Suffixes & ARCAsm::Short) ||
         !(S.Operands[1].isRegister(ARCAsm::NumberOfGP) ||
           S.Operands[1].isRegister(ARCAsm::NumberOfPCL));
}

void ARCInstPrinter::printInst(const MCInst *MI, uint64_t Address,
                               StringRef Annotation, const MCSubtargetInfo &STI,
                               raw_ostream &OS) {
  ARCAsm::Statement S(*MI);
  OS << '\t';
  printMnemonic(S, OS);

  bool IsInBrackets = false;
  for (unsigned I = 0, End = S.Op->Count - omitsLast(S); I != End; ++I) {
    unsigned Role = S.Op->Roles[I];
    OS << (I ? ", " : "\t");
    if (!IsInBrackets &&
        (Role & ARCAsm::InBrackets ||
         (Role & ARCAsm::JumpAddress && S.Operands[I].isRegister()))) {
      OS << '[';
      IsInBrackets = true;
    }
    printOperand(S, I, Address, STI, OS);
  }
  if (IsInBrackets)
    OS << ']';
  printAnnotation(OS, Annotation);
}
