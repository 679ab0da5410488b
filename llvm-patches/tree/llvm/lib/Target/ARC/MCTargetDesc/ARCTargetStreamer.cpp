//===-- ARCTargetStreamer.cpp - ARC's directives --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes them as text that GNU as takes too, or into an object file.
//
//===----------------------------------------------------------------------===//

#include "ARCTargetStreamer.h"
#include "ARCNames.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/XiseARCAttributes.h"
#include "llvm/TargetParser/XiseARCExtensions.h"

using namespace llvm;
using ARCAsm::Declaration;

void ARCTargetStreamer::declare(const Declaration &What) {
  if (const Declared *Before = find(What.Kind, What.Name);
      Before && Before->What == What)
    return;
  Names[What.Kind][What.Name] = {What,
                                 What.Kind == Declaration::Instruction
                                     ? &What.getOperation(Streamer.getContext())
                                     : nullptr};
  emitDeclaration(What);
}

const ARCTargetStreamer::Declared *
ARCTargetStreamer::find(Declaration::Kinds Kind, StringRef Name) const {
  auto Found = Names[Kind].find(Name);
  return Found == Names[Kind].end() ? nullptr : &Found->second;
}

static void emitExtensionNote(MCStreamer &S, StringRef Extension) {
  constexpr StringRef Owner = "xise";
  constexpr unsigned Type = 1;
  S.pushSection();
  S.switchSection(S.getContext().getELFSection(".note.xise", ELF::SHT_NOTE, 0));
  for (size_t Word : {Owner.size() + 1, Extension.size() + 1, size_t(Type)})
    S.emitInt32(Word);
  for (StringRef Text : {Owner, Extension}) {
    S.emitBytes(Text.str() + '\0');
    S.emitValueToAlignment(Align(4));
  }
  S.popSection();
}

void ARCTargetStreamer::declareExtensions(const MCSubtargetInfo &STI) {
  for (StringRef Extension : ARC::getExtensions()) {
    if (!ARCAsm::hasExtension(STI, Extension) ||
        !Extensions.insert(Extension).second)
      continue;
    for (const Declaration &What : ARCAsm::getDeclarations(Extension))
      if (!find(What.Kind, What.Name))
        declare(What);
    emitExtensionNote(Streamer, Extension);
  }
}

namespace {

class TextStreamer final : public ARCTargetStreamer {
public:
  TextStreamer(MCStreamer &S, formatted_raw_ostream &OS)
      : ARCTargetStreamer(S), OS(OS) {}

  bool assumesEveryExtension() const override { return false; }
  void emitDeclaration(const Declaration &What) override { What.print(OS); }
  void emitAttribute(unsigned Tag, unsigned Value) override {
    OS << "\t.arc_attribute\t" << Tag << ", " << Value << '\n';
  }
  void emitTextAttribute(unsigned Tag, StringRef Value) override {
    OS << "\t.arc_attribute\t" << Tag << ", \"";
    OS.write_escaped(Value) << "\"\n";
  }

  // In sr, GNU as takes a symbol for the auxiliary register of that name, in
  // any letter case and even after an @. It leaves a difference of symbols
  // alone, so this subtracts one that only the end of the file defines, as 0.
  void prettyPrintAsm(MCInstPrinter &Printer, uint64_t Address,
                      const MCInst &Inst, const MCSubtargetInfo &STI,
                      raw_ostream &Out) override {
    MCInst Written = Inst;
    if (MCOperand &Source = Written.getOperand(0);
        Inst.getOpcode() == ARC::SR && Source.isExpr()) {
      MCContext &Ctx = Streamer.getContext();
      if (!Zero)
        Zero = Ctx.createNamedTempSymbol("zero");
      Source.setExpr(MCBinaryExpr::createSub(
          Source.getExpr(), MCSymbolRefExpr::create(Zero, Ctx), Ctx));
    }
    Printer.printInst(&Written, Address, "", STI, Out);
  }

  void finish() override {
    if (Zero)
      Streamer.emitAssignment(Zero,
                              MCConstantExpr::create(0, Streamer.getContext()));
  }

private:
  formatted_raw_ostream &OS;
  MCSymbol *Zero = nullptr;
};

class ObjectStreamer final : public ARCTargetStreamer {
public:
  ObjectStreamer(MCStreamer &S, const MCSubtargetInfo &STI)
      : ARCTargetStreamer(S), ELFStreamer(static_cast<MCELFStreamer &>(S)),
        STI(STI) {}

  bool assumesEveryExtension() const override { return false; }
  void emitDeclaration(const Declaration &What) override {
    ExtensionMap += What.getRecord();
  }
  void emitAttribute(unsigned Tag, unsigned Value) override {
    ELFStreamer.setAttributeItem(Tag, Value, /*OverwriteExisting=*/true);
  }
  void emitTextAttribute(unsigned Tag, StringRef Value) override {
    ELFStreamer.setAttributeItem(Tag, Value, /*OverwriteExisting=*/true);
  }

  void finish() override {
    declareExtensions(STI);
    if (!ExtensionMap.empty()) {
      Streamer.switchSection(Streamer.getContext().getELFSection(
          ".arcextmap", ELF::SHT_PROGBITS, 0));
      Streamer.emitBytes(ExtensionMap);
    }
    emitAttributes();
    ELFStreamer.getWriter().setELFHeaderEFlags(ELF::EF_ARC_CPU_ARCV2EM |
                                               ELF::E_ARC_OSABI_V4);
  }

private:
  // The defaults are those of GNU as for the core that GCC calls em4_dmips.
  void emitAttributes() {
    using namespace ARCAttrs;
    constexpr unsigned BaseEM = 3;
    ELFStreamer.setAttributeItem(CoreBase, BaseEM, false);
    ELFStreamer.setAttributeItem(CoreName, ARC::CPUWithoutAccumulator, false);
    ELFStreamer.setAttributeItem(VersionOfABI, ELF::E_ARC_OSABI_V4 >> 8, false);
    ELFStreamer.setAttributeItem(VersionOfTags, 1, false);
    sort(ELFStreamer.Contents,
         [](const auto &A, const auto &B) { return A.Tag < B.Tag; });
    MCSection *Section = nullptr;
    ELFStreamer.emitAttributesSection("ARC", ".ARC.attributes", SectionType,
                                      Section);
  }

  MCELFStreamer &ELFStreamer;
  const MCSubtargetInfo &STI;
  std::string ExtensionMap;
};

} // namespace

MCTargetStreamer *llvm::createARCTextStreamer(MCStreamer &S,
                                              formatted_raw_ostream &OS,
                                              MCInstPrinter *) {
  return new TextStreamer(S, OS);
}

MCTargetStreamer *llvm::createARCObjectStreamer(MCStreamer &S,
                                                const MCSubtargetInfo &STI) {
  return new ObjectStreamer(S, STI);
}
