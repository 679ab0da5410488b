//===-- ARCAsmBackend.cpp - Resolve ARC's fixups --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Resolves what the assembler knows, and makes relocations of the rest. No
// instruction changes its size here: only the compiler chooses short forms.
//
//===----------------------------------------------------------------------===//

#include "ARCObjects.h"
#include "ARCStatement.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCFixupKindInfo.h"
#include "llvm/MC/MCSymbolELF.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;

static const ARCAsm::Field &getFieldOfFixup(unsigned Kind) {
  return getField(ARCAsm::FieldID(Kind - ARCAsm::FixupOffset));
}

/// Whether it lies in an instruction of 16 bits.
static bool isShortField(const ARCAsm::Field &F) {
  return is_contained({ARCAsm::Ahead10, ARCAsm::Branch7, ARCAsm::Branch8,
                       ARCAsm::Branch10, ARCAsm::Call13},
                      F.ID);
}

namespace {

class ARCObjectWriter final : public MCELFObjectTargetWriter {
public:
  ARCObjectWriter()
      : MCELFObjectTargetWriter(/*Is64Bit=*/false, ELF::ELFOSABI_NONE,
                                ELF::EM_ARC_COMPACT2,
                                /*HasRelocationAddend=*/true) {}

  unsigned getRelocType(MCContext &Ctx, const MCValue &Target,
                        const MCFixup &Fixup, bool IsPCRel) const override;

  bool needsRelocateWithSymbol(const MCValue &, const MCSymbol &,
                               unsigned Type) const override {
    return Type == ELF::R_ARC_GOTPC32 || Type == ELF::R_ARC_JLI_SECTOFF;
  }
};

class ARCAsmBackend final : public MCAsmBackend {
public:
  ARCAsmBackend() : MCAsmBackend(endianness::little) {}

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return std::make_unique<ARCObjectWriter>();
  }
  unsigned getNumFixupKinds() const override {
    return ARCAsm::FixupOffset - FirstTargetFixupKind + ARCAsm::countFields();
  }
  bool shouldForceRelocation(const MCAssembler &, const MCFixup &Fixup,
                             const MCValue &,
                             const MCSubtargetInfo *) override {
    return Fixup.getKind() >= FirstLiteralRelocationKind;
  }
  std::optional<MCFixupKind> getFixupKind(StringRef Name) const override;
  const MCFixupKindInfo &getFixupKindInfo(MCFixupKind Kind) const override;
  bool evaluateTargetFixup(const MCAssembler &Asm, const MCFixup &Fixup,
                           const MCFragment *Fragment, const MCValue &Target,
                           const MCSubtargetInfo *, uint64_t &Value,
                           bool &) override;
  void applyFixup(const MCAssembler &Asm, const MCFixup &Fixup, const MCValue &,
                  MutableArrayRef<char> Data, uint64_t Value, bool IsResolved,
                  const MCSubtargetInfo *) const override;
  bool writeNopData(raw_ostream &OS, uint64_t Count,
                    const MCSubtargetInfo *) const override;
};

} // namespace

MCAsmBackend *llvm::createARCAsmBackend(const Target &, const MCSubtargetInfo &,
                                        const MCRegisterInfo &,
                                        const MCTargetOptions &) {
  return new ARCAsmBackend;
}

unsigned ARCObjectWriter::getRelocType(MCContext &Ctx, const MCValue &Target,
                                       const MCFixup &Fixup,
                                       bool IsPCRel) const {
  auto Fail = [&](const char *Message) {
    Ctx.reportError(Fixup.getLoc(), Message);
    return ELF::R_ARC_NONE;
  };
  unsigned Kind = Fixup.getKind();
  if (Target.getAccessVariant() != MCSymbolRefExpr::VK_None)
    return Fail("a modifier cannot follow a numbered label or a sign");
  if (Target.getSymB() && Kind != FK_Data_4)
    return Fail("only a .word can hold a difference of symbols that the linker "
                "must compute");
  if (Kind >= FirstLiteralRelocationKind) {
    unsigned Type = Kind - FirstLiteralRelocationKind;
    if (Target.getSymA() && Type >= ELF::R_ARC_TLS_DTPMOD &&
        Type <= ELF::R_ARC_TLS_LE_32)
      cast<MCSymbolELF>(Target.getSymA()->getSymbol()).setType(ELF::STT_TLS);
    return Type;
  }

  switch (Kind) {
  case FK_Data_1:
    return ELF::R_ARC_8;
  case FK_Data_2:
    return ELF::R_ARC_16;
  case FK_Data_4:
    return IsPCRel ? ELF::R_ARC_32_PCREL : ELF::R_ARC_32;
  case ARCAsm::FixupLong:
    return ELF::R_ARC_32_ME;
  case ARCAsm::FixupLongFromPCL:
    return ELF::R_ARC_PC32;
  case ARCAsm::FixupHintIfForward:
  case ARCAsm::FixupHintIfBackward:
    // The branch's own fixup reports the error.
    return ELF::R_ARC_NONE;
  default:
    if (Kind < ARCAsm::FixupOffset)
      return Fail("an address has at most 4 bytes");
    if (unsigned Type = getFieldOfFixup(Kind).PlainRelocation)
      return Type;
    return Fail("the label must be in the same section, and not weak, as this "
                "instruction has no relocation");
  }
}

std::optional<MCFixupKind> ARCAsmBackend::getFixupKind(StringRef Name) const {
  std::optional<unsigned> Type = StringSwitch<std::optional<unsigned>>(Name)
#define ELF_RELOC(NAME, NUMBER) .Case(#NAME, NUMBER)
#include "llvm/BinaryFormat/ELFRelocs/ARC.def"
#undef ELF_RELOC
                                     .Case("BFD_RELOC_NONE", ELF::R_ARC_NONE)
                                     .Default(std::nullopt);
  if (!Type)
    return std::nullopt;
  return MCFixupKind(FirstLiteralRelocationKind + *Type);
}

const MCFixupKindInfo &ARCAsmBackend::getFixupKindInfo(MCFixupKind Kind) const {
  constexpr unsigned FromPCL =
      MCFixupKindInfo::FKF_IsPCRel | MCFixupKindInfo::FKF_IsTarget;
  static constexpr MCFixupKindInfo Infos[] = {
      {"fixup_arc_long", 0, 32, 0},
      {"fixup_arc_long_from_pcl", 0, 32, FromPCL},
      {"fixup_arc_hint_if_forward", 0, 0, FromPCL},
      {"fixup_arc_hint_if_backward", 0, 0, FromPCL},
      {"fixup_arc_offset", 0, 0, FromPCL}};
  if (Kind >= FirstLiteralRelocationKind)
    return MCAsmBackend::getFixupKindInfo(FK_NONE);
  if (Kind < FirstTargetFixupKind)
    return MCAsmBackend::getFixupKindInfo(Kind);
  return Infos[std::min<unsigned>(Kind, ARCAsm::FixupOffset) -
               FirstTargetFixupKind];
}

// As in GNU as, a global symbol of the same section needs no relocation either.
bool ARCAsmBackend::evaluateTargetFixup(
    const MCAssembler &Asm, const MCFixup &Fixup, const MCFragment *Fragment,
    const MCValue &Target, const MCSubtargetInfo *, uint64_t &Value, bool &) {
  Value = Target.getConstant();
  if (!Target.getSymA() || Target.getSymB())
    return false;
  const auto &Symbol = cast<MCSymbolELF>(Target.getSymA()->getSymbol());
  MCSection &Section = *Fragment->getParent();
  if (!Symbol.isInSection() || &Symbol.getSection() != &Section ||
      Symbol.getBinding() == ELF::STB_WEAK ||
      Symbol.getType() == ELF::STT_GNU_IFUNC)
    return false;

  // At any other address, pcl would not be what it is here.
  Section.ensureMinAlignment(Align(4));
  uint64_t Instruction = Asm.getFragmentOffset(*Fragment) + Fixup.getOffset();
  if (unsigned(Fixup.getKind()) == ARCAsm::FixupLongFromPCL)
    Instruction -= 4;
  Value += Asm.getSymbolOffset(Symbol) - alignDown(Instruction, 4);
  return true;
}

void ARCAsmBackend::applyFixup(const MCAssembler &Asm, const MCFixup &Fixup,
                               const MCValue &, MutableArrayRef<char> Data,
                               uint64_t Value, bool IsResolved,
                               const MCSubtargetInfo *) const {
  unsigned Kind = Fixup.getKind();
  if (!IsResolved || Kind >= FirstLiteralRelocationKind)
    return;
  char *At = &Data[Fixup.getOffset()];
  auto Signed = int64_t(Value);
  auto Fail = [&](const Twine &Message) {
    Asm.getContext().reportError(Fixup.getLoc(), Message);
  };
  auto Add = [&](unsigned Size, uint32_t Bits) {
    ARCAsm::writeHalves(At, Size, ARCAsm::readHalves(At, Size) | Bits);
  };

  if (Kind == ARCAsm::FixupHintIfForward || Kind == ARCAsm::FixupHintIfBackward)
    return Add(4, ARCAsm::Statement::encodeHint(
                      Kind == ARCAsm::FixupHintIfForward, Signed));
  if (Kind >= ARCAsm::FixupOffset) {
    const ARCAsm::Field &F = getFieldOfFixup(Kind);
    if (Signed % F.Step)
      return Fail("the label must be aligned to " + Twine(int(F.Step)) +
                  " bytes");
    if (!F.holds(Signed))
      return Fail("the label is " + Twine(Signed) +
                  " bytes away, but this instruction reaches only from " +
                  Twine(F.Lowest) + " to " + Twine(F.getHighest()));
    return Add(isShortField(F) ? 2 : 4, F.insert(int32_t(Signed)));
  }

  unsigned Bits = getFixupKindInfo(Fixup.getKind()).TargetSize;
  if (Bits && !isIntN(Bits, Signed) && !isUIntN(Bits, Value))
    return Fail("the value " + Twine(Signed) + " does not fit into " +
                Twine(Bits) + " bits");
  if (Kind >= FirstTargetFixupKind)
    return Add(4, Value);
  for (unsigned I = 0; I != Bits / 8; ++I)
    At[I] = char(Value >> 8 * I);
}

bool ARCAsmBackend::writeNopData(raw_ostream &OS, uint64_t Count,
                                 const MCSubtargetInfo *) const {
  char Nop[2];
  ARCAsm::writeHalves(
      Nop, 2, ARCAsm::getOperation(ARC::NOP).getEncodings(true).front().Bits);
  OS.write_zeros(Count % 2);
  for (Count /= 2; Count; --Count)
    OS.write(Nop, 2);
  return true;
}
