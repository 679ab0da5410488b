//===-- ARCDisassembler.cpp - Decode ARC instructions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the encoding whose fixed bits an instruction has. Of several it takes
// the one that fixes most, so that nop wins over mov, and neg over rsub.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/ARCDeclarations.h"
#include "MCTargetDesc/ARCNames.h"
#include "MCTargetDesc/ARCObjects.h"
#include "TargetInfo/ARCTargetInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/XiseDisassembler.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

namespace llvm::ARCAsm {
namespace {

/// The top five bits of the first half. From this one on, that is all.
constexpr unsigned FirstShortMajor = 8, Majors = 32;

/// An encoding of an operation, and the bits that tell it from others.
struct Pattern {
  uint32_t Mask, Bits;
  const Operation *Op;
  const Encoding *Form;

  Pattern(const Operation &Op, const Encoding &E, bool IsShort)
      : Mask(~0U), Bits(E.Bits | (IsShort ? 0 : Op.Bits)), Op(&Op), Form(&E) {
    for (auto [Suffixes, Position] : E.Places)
      if (Suffixes & ~Op.Refused)
        Mask &= ~((Suffixes == Hints ? 1U : Suffixes >> countr_zero(Suffixes))
                  << Position);
    for (FieldID ID : ArrayRef(E.Fields, Op.Count)) {
      const Field &F = getField(ID);
      if (F.Kind == Field::Long)
        Bits |= F.insert(F.getEscape());
      else
        Mask &= ~F.insert(-F.Step);
    }
  }
};

class Decoder final : public XiseDisassembler {
public:
  Decoder(const MCSubtargetInfo &STI, MCContext &Ctx)
      : XiseDisassembler(STI, Ctx) {
    for (const Operation &Op : getOperations())
      if (!Op.Name.empty() && hasExtension(STI, Op.Extension))
        add(Op);
  }

  Error addDeclarations(StringRef Section) override;
  DecodeStatus getInstruction(MCInst &Inst, uint64_t &Size,
                              ArrayRef<uint8_t> Bytes, uint64_t,
                              raw_ostream &) const override;

private:
  void add(const Operation &Op);
  bool decodeSuffixes(Statement &S, const Encoding &E, uint32_t Bits) const;

  /// The more specific come first, and of equals the one that was added last.
  std::vector<Pattern> Patterns[Majors];
  StringRef ConditionNames[ConditionCode + 1];
};

} // namespace

void Decoder::add(const Operation &Op) {
  for (bool IsShort : {false, true})
    for (const Encoding &E : Op.getEncodings(IsShort)) {
      if (E.Always & Op.Refused)
        continue;
      Pattern New(Op, E, IsShort);
      std::vector<Pattern> &List = Patterns[New.Bits >> (IsShort ? 11 : 27)];
      auto Place = partition_point(List, [&](const Pattern &Old) {
        return popcount(Old.Mask) > popcount(New.Mask);
      });
      List.insert(Place, New);
    }
}

Error Decoder::addDeclarations(StringRef Section) {
  // A program repeats the records for each of its objects.
  std::vector<Declaration> Seen;
  for (const Declaration &What : readExtensionMap(Section)) {
    if (is_contained(Seen, What))
      continue;
    Seen.push_back(What);
    if (What.Kind == Declaration::Condition)
      ConditionNames[What.Number & ConditionCode] =
          getContext().allocateString(What.Name);
    else if (What.MajorOpcode < FirstShortMajor)
      add(What.getOperation(getContext()));
  }
  return Error::success();
}

/// False for a condition that has no name.
bool Decoder::decodeSuffixes(Statement &S, const Encoding &E,
                             uint32_t Bits) const {
  S.Suffixes |= E.Always;
  for (auto [Mask, Position] : E.Places) {
    if (!Mask)
      continue;
    if (Mask != Hints) {
      S.Suffixes |=
          Bits >> Position << countr_zero(Mask) & Mask & ~S.Op->Refused;
    } else if (Bits >> Position & 1) {
      S.Suffixes |= Taken;
      if (S.hintsIfForward() != (S.Operands[S.Op->Count - 1].Value > 0))
        S.Suffixes ^= Hints;
    }
  }
  unsigned Code = S.Suffixes & ConditionCode;
  if (Code >= BuiltInConditions)
    S.ConditionName = ConditionNames[Code];
  return Code < BuiltInConditions || !S.ConditionName.empty();
}

/// False if an escape stands where none may, or \p Long is needed but is not
/// there. Sets \p HasLong if it is needed.
static bool decodeOperands(Statement &S, const Encoding &E, uint32_t Bits,
                           std::optional<uint32_t> Long, bool &HasLong) {
  for (unsigned I = 0; I != S.Op->Count; ++I) {
    const Field &F = getField(E.Fields[I]);
    int32_t Value = F.extract(Bits);
    Argument &A = S.Operands[I];
    if (F.Kind == Field::Number || F.Kind == Field::Offset) {
      A = Argument::number(Value);
    } else if (F.Kind == Field::Same && S.Operands[0].isRegister()) {
      A = S.Operands[0];
    } else if (F.Kind != Field::Same &&
               !(F.hasEscape() && Value == F.getEscape())) {
      A = Argument::core(Value);
    } else if (F.Kind != Field::Destination) {
      HasLong = true;
      if (!Long || F.Kind == Field::Register)
        return false;
      A = Argument::number(*Long);
    }
  }
  return true;
}

MCDisassembler::DecodeStatus
Decoder::getInstruction(MCInst &Inst, uint64_t &Size, ArrayRef<uint8_t> Bytes,
                        uint64_t, raw_ostream &) const {
  Size = Bytes.size();
  if (Size < 2)
    return Fail;
  unsigned Major = Bytes[1] >> 3, Length = Major < FirstShortMajor ? 4 : 2;
  if (Size < Length)
    return Fail;
  Size = Length;
  uint32_t Bits = readHalves(Bytes.data(), Length);
  std::optional<uint32_t> Long;
  if (Bytes.size() >= Length + 4)
    Long = readHalves(&Bytes[Length], 4);

  for (const Pattern &P : Patterns[Major]) {
    if ((Bits & P.Mask) != P.Bits)
      continue;
    Statement S;
    S.Op = P.Op;
    S.Suffixes = Length == 2 ? Short : 0;
    bool HasLong = false;
    if (!decodeOperands(S, *P.Form, Bits, Long, HasLong) ||
        !decodeSuffixes(S, *P.Form, Bits))
      continue;
    const Argument &Address = S.Operands[1];
    if (S.Op->Roles[1] & Auxiliary) {
      const AuxRegister *Aux =
          Address.isNumber() ? findAuxRegister(Address.Value) : nullptr;
      S.SpellsOutLast = Aux && hasExtension(STI, Aux->Extension);
    } else {
      // In an object, a long offset of 0 awaits its relocation.
      S.SpellsOutLast = HasLong && S.Operands[S.Op->Count - 1].isNumber() &&
                        getField(P.Form->Fields[S.Op->Count - 1]).hasEscape();
    }
    Size += HasLong ? 4 : 0;
    Inst = S.toMCInst(getContext());
    return Success;
  }
  return Fail;
}

} // namespace llvm::ARCAsm

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeARCDisassembler() {
  TargetRegistry::RegisterMCDisassembler(
      getTheARCTarget(),
      [](const Target &, const MCSubtargetInfo &STI, MCContext &Ctx)
          -> MCDisassembler * { return new ARCAsm::Decoder(STI, Ctx); });
}
