// A fuzz target for ARC's assembly parser, and for all that follows it. An
// input is a source. If it assembles, then so must the text that is printed for
// it. The disassembler reads the same bytes as code and as .arcextmap.

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/XiseARCDisassembler.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

extern "C" {
void LLVMInitializeARCTargetInfo();
void LLVMInitializeARCTargetMC();
void LLVMInitializeARCAsmParser();
void LLVMInitializeARCDisassembler();
}

namespace {

const Target &getTarget() {
  LLVMInitializeARCTargetInfo();
  LLVMInitializeARCTargetMC();
  LLVMInitializeARCAsmParser();
  LLVMInitializeARCDisassembler();
  return *TargetRegistry::targets().begin();
}

const Target &ARC = getTarget();
constexpr StringRef Name = "arc-unknown-elf";
const MCTargetOptions Options;
const std::unique_ptr<MCRegisterInfo> Registers(ARC.createMCRegInfo(Name));
const std::unique_ptr<MCAsmInfo> Syntax(ARC.createMCAsmInfo(*Registers, Name,
                                                            Options));
const std::unique_ptr<MCInstrInfo> Instructions(ARC.createMCInstrInfo());
const std::unique_ptr<MCSubtargetInfo>
    Core(ARC.createMCSubtargetInfo(Name, "em", "+xcrf,+xmmul,+xpresent,+xy"));

MCInstPrinter *createPrinter() {
  return ARC.createMCInstPrinter(Triple(Name), 0, *Syntax, *Instructions,
                                 *Registers);
}

/// The object or the text, unless the source has an error.
std::optional<std::string> assemble(StringRef Source, bool ToText) {
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(Source), SMLoc());
  Sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  MCContext Ctx(Triple(Name), Syntax.get(), Registers.get(), Core.get(),
                &Sources, &Options);
  Ctx.setDiagnosticHandler([](auto &&...) {});
  std::unique_ptr<MCObjectFileInfo> Sections(
      ARC.createMCObjectFileInfo(Ctx, /*PIC=*/false));
  Ctx.setObjectFileInfo(Sections.get());

  SmallString<0> Output;
  raw_svector_ostream OS(Output);
  std::unique_ptr<MCStreamer> Streamer;
  if (ToText) {
    Ctx.setUseNamesOnTempLabels(true);
    Streamer.reset(
        ARC.createAsmStreamer(Ctx, std::make_unique<formatted_raw_ostream>(OS),
                              createPrinter(), nullptr, nullptr));
  } else {
    std::unique_ptr<MCAsmBackend> Backend(
        ARC.createMCAsmBackend(*Core, *Registers, Options));
    auto Writer = Backend->createObjectWriter(OS);
    Streamer.reset(ARC.createMCObjectStreamer(
        Triple(Name), Ctx, std::move(Backend), std::move(Writer),
        std::unique_ptr<MCCodeEmitter>(
            ARC.createMCCodeEmitter(*Instructions, Ctx)),
        *Core));
  }
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Ctx, *Streamer, *Syntax));
  std::unique_ptr<MCTargetAsmParser> Own(
      ARC.createMCAsmParser(*Core, *Parser, *Instructions, Options));
  Parser->setTargetParser(*Own);
  if (Parser->Run(/*NoInitialTextSection=*/false))
    return std::nullopt;
  Parser.reset();
  Streamer.reset();
  return std::string(Output);
}

void disassemble(StringRef Bytes) {
  MCContext Ctx(Triple(Name), Syntax.get(), Registers.get(), Core.get());
  std::unique_ptr<MCDisassembler> Decoder(ARC.createMCDisassembler(*Core, Ctx));
  static_cast<XiseARCDisassembler &>(*Decoder).addExtensionMap(Bytes);
  std::unique_ptr<MCInstPrinter> Printer(createPrinter());
  for (uint64_t Size; !Bytes.empty(); Bytes = Bytes.drop_front(Size))
    if (MCInst Inst; Decoder->getInstruction(
            Inst, Size, arrayRefFromStringRef(Bytes), 0, nulls()))
      Printer->printInst(&Inst, 0, "", *Core, nulls());
}

/// These are LLVM's own directives that read files, print, or may be told to
/// take any time and memory.
bool leavesTheParser(StringRef Source) {
  constexpr StringRef Directives[] = {
      ".inc",  ".print", ".rep",  ".irp", ".macro", ".fill", ".space", ".skip",
      ".zero", ".org",   "align", ".ds",  ".dcb",   ".file", ".cv_"};
  return any_of(Directives, [&](StringRef Directive) {
    return Source.contains_insensitive(Directive);
  });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  StringRef Input = toStringRef(ArrayRef(Data, Size));
  if (leavesTheParser(Input))
    return -1;
  // Making a disassembler takes longer than all the rest.
  if (Size % 16 == 0)
    disassemble(Input);
  if (!assemble(Input, /*ToText=*/false))
    return 0;
  if (auto Text = assemble(Input, /*ToText=*/true);
      Text && !assemble(*Text, /*ToText=*/false))
    report_fatal_error("the printed text does not assemble:\n" + Twine(*Text));
  return 0;
}
