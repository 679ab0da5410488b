//===-- ARCCodeEmitter.cpp - Encode ARC instructions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Fills the fields of a statement's encoding, and leaves a fixup for each
// symbol.
//
//===----------------------------------------------------------------------===//

#include "ARCObjects.h"
#include "ARCStatement.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"

using namespace llvm;

namespace {

class ARCCodeEmitter final : public MCCodeEmitter {
public:
  explicit ARCCodeEmitter(MCContext &Ctx) : Ctx(Ctx) {}
  void encodeInstruction(const MCInst &Inst, SmallVectorImpl<char> &Bytes,
                         SmallVectorImpl<MCFixup> &Fixups,
                         const MCSubtargetInfo &) const override;

private:
  MCContext &Ctx;
};

} // namespace

MCCodeEmitter *llvm::createARCCodeEmitter(const MCInstrInfo &, MCContext &Ctx) {
  return new ARCCodeEmitter(Ctx);
}

namespace llvm::ARCAsm {

static unsigned getFixupOfLong(Modifier M) {
  constexpr unsigned Literal = FirstLiteralRelocationKind;
  constexpr unsigned Kinds[] = {FixupLong,
                                Literal + ELF::R_ARC_SDA32_ME,
                                Literal + ELF::R_ARC_GOTOFF,
                                Literal + ELF::R_ARC_TLS_LE_32,
                                Literal + ELF::R_ARC_TLS_DTPOFF,
                                FixupLongFromPCL,
                                Literal + ELF::R_ARC_PLT32,
                                Literal + ELF::R_ARC_GOTPC32,
                                Literal + ELF::R_ARC_TLS_GD_GOT,
                                Literal + ELF::R_ARC_TLS_IE_GOT};
  return Kinds[M];
}

static unsigned getFixupOfField(const Statement &S, const Field &F,
                                Modifier M) {
  if (M == NoModifier && F.Kind == Field::Offset)
    return FixupOffset + F.ID;
  unsigned Relocation =
      M == NoModifier ? F.PlainRelocation : F.ModifiedRelocation;
  unsigned Opcode = S.Op->Opcode;
  if (F.ID == Signed9 && (S.Suffixes & AddressMode) == Scaled &&
      Opcode != ARC::LDB && Opcode != ARC::STB)
    Relocation = Opcode == ARC::LDH || Opcode == ARC::STH
                     ? ELF::R_ARC_SDA_LDST1
                     : ELF::R_ARC_SDA_LDST2;
  return FirstLiteralRelocationKind + Relocation;
}

/// All but the operands that are symbols, and a hint.
static uint32_t encodeKnownBits(const Statement &S, const Encoding &E) {
  uint32_t Bits = E.Bits | (S.Suffixes & Short ? 0 : S.Op->Bits);
  for (auto [Mask, Position] : E.Places)
    if (Mask && Mask != Hints)
      Bits |= (S.Suffixes & Mask) >> countr_zero(Mask) << Position;
  for (unsigned I = 0; I != S.Op->Count; ++I) {
    const Field &F = getField(E.Fields[I]);
    const Argument &A = S.Operands[I];
    Bits |= F.insert(F.hasEscape() && !A.isRegister() ? F.getEscape()
                                                      : int32_t(A.Value));
  }
  return Bits;
}

} // namespace llvm::ARCAsm

void ARCCodeEmitter::encodeInstruction(const MCInst &Inst,
                                       SmallVectorImpl<char> &Bytes,
                                       SmallVectorImpl<MCFixup> &Fixups,
                                       const MCSubtargetInfo &) const {
  const ARCAsm::Statement S(Inst);
  ARCAsm::Choice C = S.choose();
  if (!C)
    return Ctx.reportError(Inst.getLoc(), "no encoding of '" + S.Op->Name +
                                              "' has these operands");
  auto AddFixup = [&](unsigned At, const ARCAsm::Argument &A, unsigned Kind) {
    Fixups.push_back(
        MCFixup::create(At, A.Expression, MCFixupKind(Kind), Inst.getLoc()));
  };

  uint32_t Bits = ARCAsm::encodeKnownBits(S, *C.Chosen);
  for (unsigned I = 0; I != S.Op->Count; ++I)
    if (const ARCAsm::Argument &A = S.Operands[I];
        A.isSymbol() && S.fit(*C.Chosen, I) == ARCAsm::Fit::InField)
      AddFixup(0, A,
               getFixupOfField(S, getField(C.Chosen->Fields[I]), A.Modified));
  if (S.Suffixes & ARCAsm::Hints) {
    const ARCAsm::Argument &Target = S.Operands[S.Op->Count - 1];
    if (Target.isSymbol())
      AddFixup(0, Target,
               S.hintsIfForward() ? ARCAsm::FixupHintIfForward
                                  : ARCAsm::FixupHintIfBackward);
    else
      Bits |= ARCAsm::Statement::encodeHint(S.hintsIfForward(), Target.Value);
  }

  unsigned Size = S.Suffixes & ARCAsm::Short ? 2 : 4;
  size_t Start = Bytes.size();
  Bytes.resize(Start + C.Size);
  ARCAsm::writeHalves(&Bytes[Start], Size, Bits);
  if (!C.Long)
    return;
  ARCAsm::writeHalves(&Bytes[Start + Size], 4, C.Long->Value);
  if (C.Long->isSymbol())
    AddFixup(Size, *C.Long, getFixupOfLong(C.Long->Modified));
}
