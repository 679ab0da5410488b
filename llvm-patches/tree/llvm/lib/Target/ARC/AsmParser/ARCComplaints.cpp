//===-- ARCComplaints.cpp - Why a statement is wrong ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Checks a statement against the roles of its operands and against the
// encodings, and words the error. The roles also refuse what has an encoding,
// but is an illegal instruction by docs/isa.md.
//
//===----------------------------------------------------------------------===//

#include "ARCAsmParser.h"
#include "MCTargetDesc/ARCInstPrinter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace llvm::ARCAsm {

static auto getEncodingsWithSuffixes(const Statement &S) {
  return make_filter_range(
      S.Op->getEncodings(S.Suffixes & Short),
      [&S](const Encoding &E) { return S.hasSuffixesOf(E); });
}

static std::string explainSuffixes(const Statement &S) {
  bool IsShort = S.Suffixes & Short;
  std::string Name = ("'" + S.Op->Name + (IsShort ? "_s'" : "'")).str();
  ArrayRef<Encoding> All = S.Op->getEncodings(IsShort);
  if (All.empty())
    return formatv(IsShort ? "'{0}' has no 16-bit form"
                           : "'{0}' has only a 16-bit form, '{0}_s'",
                   S.Op->Name);

  unsigned Possible = Short, Needed = ~0U;
  for (const Encoding &E : All) {
    Possible |= (E.Always | E.getOptionalSuffixes()) & ~S.Op->Refused;
    Needed &= E.Always;
  }
  if (S.Suffixes & Conditional & ~Possible)
    return Name + " cannot have a condition";
  if (Needed & Conditional & ~S.Suffixes)
    return Name + " needs a condition";
  for (const auto &[Suffix, Mask, Value] : getSuffixNames())
    if ((S.Suffixes & Mask) == Value && Value & ~Possible)
      return formatv("{0} cannot have the suffix '.{1}'", Name, Suffix);

  std::string Text;
  raw_string_ostream OS(Text);
  ARCInstPrinter::printMnemonic(S, OS);
  return "no encoding of " + Name + " has the suffixes of '" + Text + "'";
}

/// What is wrong with an operand in any encoding, or null.
static const char *checkRole(const Statement &S, unsigned Index) {
  const Argument &A = S.Operands[Index];
  unsigned Role = S.Op->Roles[Index];
  auto IsUpTo = [&](int64_t Highest) {
    return A.isNumber() && A.Value >= 0 && A.Value <= Highest;
  };
  if (Role & InCRF && !(A.isRegister() && A.Value < 32))
    return "expected a CRF register, written r0 to r31";
  if (Role & Lane && !IsUpTo(3))
    return "expected a lane from 0 to 3";
  if (Role & ByteOffset && !IsUpTo(getField(Unsigned6).getHighest()))
    return "expected an offset from 0 to 63";
  if (Role & Discarded && !IsUpTo(0))
    return "expected 0, as the instruction is declared with OP1_MUST_BE_IMM";
  if (Role & NoDiscard && !A.isRegister())
    return "expected a register";
  if (Role & RegisterList &&
      (!A.isNumber() || (A.Value & ListedCount) == ListedCount))
    return "expected a list of registers, such as {r13-r15, blink}";
  if (Role & RegisterList && S.Op->Opcode == ARC::ENTER && A.Value & ListedPCL)
    return "only leave_s can have pcl in its list";

  if (Role & JumpAddress && A.Modified >= FromPCL)
    return "a jump needs an address, and this modifier gives a distance";

  unsigned Mode = S.Suffixes & AddressMode;
  if ((Mode == UpdatesBefore || Mode == UpdatesAfter) && Role & InBrackets &&
      !(Role & Optional) && (!A.isRegister() || A.Value == NumberOfPCL))
    return "a base that is updated must be a register other than pcl";
  if (!A.isRegister())
    return nullptr;
  if (Role & Result && A.Value == NumberOfPCL)
    return "pcl cannot be written";
  if (Role & NotLoopCount && A.Value == NumberOfLoopCount)
    return "this instruction cannot write lp_count";
  if (Role & Pair && A.Value % 2)
    return "a pair starts at an even register";
  return nullptr;
}

/// Whether the operand is a window where \p C cannot have one.
static bool isMisplacedWindow(const Statement &S, const Choice &C,
                              unsigned Index) {
  const Argument &A = S.Operands[Index];
  if (!A.isRegister() || getCoreRegisters()[A.Value].Extension.empty())
    return false;
  return S.Op->Roles[Index] & NoWindow ||
         is_contained(C.Chosen->Fields, Signed9);
}

static std::string describe(const Field &F) {
  auto NameOf = [](int32_t Number) { return getCoreRegisters()[Number].Name; };
  switch (F.Kind) {
  case Field::Same:
    return "the same as the first operand";
  case Field::Compact:
    return "one of r0 to r3 and r12 to r15";
  case Field::Long:
    return "a number";
  case Field::Offset:
  case Field::Number:
    if (!F.Width)
      return "0";
    return formatv("{0}{1} from {2} to {3}",
                   F.Kind == Field::Offset ? "a label, or " : "",
                   F.Step == 1 ? "a number" : "a multiple of " + utostr(F.Step),
                   F.Lowest, F.getHighest());
  default:
    if (!F.hasEscape())
      return F.Width ? ("one of r0 to " + NameOf(F.getHighest())).str()
                     : NameOf(F.Lowest).str();
    return std::string(F.Width == 6 ? "a register"
                                    : "one of r0 to r29 and blink") +
           (F.Kind == Field::Destination ? ", or 0" : "");
  }
}

/// Blames the last operand up to which some encoding fits.
static Complaint explainOperands(const Statement &S) {
  unsigned Last = 0, Failed;
  for (const Encoding &E : getEncodingsWithSuffixes(S))
    if (!S.tryEncoding(E, Failed))
      Last = std::max(Last, Failed);

  const Argument &A = S.Operands[Last];
  std::vector<std::string> Expected;
  for (const Encoding &E : getEncodingsWithSuffixes(S)) {
    if (S.tryEncoding(E, Failed) || Failed != Last)
      continue;
    const Field &F = getField(E.Fields[Last]);
    if (S.fit(E, Last) == Fit::AsLong)
      return {Last, "an instruction has room for only one long immediate"};
    if (F.Kind == Field::Source && !A.isRegister() && S.Suffixes & Delayed)
      return {Last, "a jump with a delay slot cannot have a long immediate"};
    if (std::string Text = describe(F); !is_contained(Expected, Text))
      Expected.push_back(Text);
  }
  if (A.Modified)
    return {Last,
            ("this operand cannot have @" + getModifierName(A.Modified)).str()};
  return {Last, "expected " + join(Expected, ", or ")};
}

std::optional<Complaint> check(const Statement &S, bool HasWindows) {
  if (getEncodingsWithSuffixes(S).empty())
    return Complaint{std::nullopt, explainSuffixes(S)};
  for (unsigned I = 0; I != S.Op->Count; ++I)
    if (const char *Message = checkRole(S, I))
      return Complaint{I, Message};
  Choice C = S.choose();
  if (!C)
    return explainOperands(S);
  for (unsigned I = 0; HasWindows && I != S.Op->Count; ++I)
    if (isMisplacedWindow(S, C, I))
      return Complaint{I, "a window cannot stand here"};
  return std::nullopt;
}

} // namespace llvm::ARCAsm
