//===-- XiseLTO.cpp - The link-time compiler ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// usage: xise-lto [OPTION...] -- LINKER ARGUMENT...
//
// A stock linker would compile bitcode with an LLVM that lacks the xise
// intrinsics. This compiles the bitcode that the arguments name, and runs the
// linker with the objects in its place. The options are those of llc.
//
// On ARC it runs every link, as it also makes the program fit the X and Y
// banks.
//
//===----------------------------------------------------------------------===//

#include "XiseBankFitter.h"
#include "XiseSymbols.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/TargetSelect.h"
#include <list>

using namespace llvm;

static codegen::RegisterCodeGenFlags CodeGenFlags;
static cl::opt<unsigned> OptLevel("O", cl::Prefix, cl::init(2),
                                  cl::desc("Optimization level, 0 to 3"));
static cl::opt<std::string>
    Assembler("assembler", cl::desc("For a target that writes only assembly"));
static cl::list<std::string> Command(cl::Positional, cl::OneOrMore,
                                     cl::desc("-- <linker> <arguments>"));

/// LTO starts each file's top-level assembly with a directive that only LLVM's
/// assembler knows. Its list of symbols is empty, as LLVM cannot read the rest.
static bool dropDiscardDirectives(unsigned, const Module &M) {
  SmallVector<StringRef> Lines;
  StringRef(M.getModuleInlineAsm()).split(Lines, '\n');
  erase(Lines, ".lto_discard");
  const_cast<Module &>(M).setModuleInlineAsm(join(Lines, "\n"));
  return true;
}

/// In the form of Clang's, with the flag that asks for it.
static void printRemark(const DiagnosticInfoOptimizationBase &Remark) {
  errs() << (Remark.isLocationAvailable() ? Remark.getLocationStr()
                                          : "xise-lto")
         << ": remark: " << Remark.getMsg() << " [-Rpass"
         << (Remark.isPassed()   ? ""
             : Remark.isMissed() ? "-missed"
                                 : "-analysis")
         << '=' << Remark.getPassName() << "]\n";
}

static lto::Config makeConfig(bool &Failed) {
  lto::Config Config;
  Config.Options = codegen::InitTargetOptionsFromCodeGenFlags(Triple());
  // So that --gc-sections removes what was kept only to be safe.
  Config.Options.FunctionSections = Config.Options.DataSections = true;
  Config.CPU = codegen::getMCPU();
  Config.MAttrs = codegen::getMAttrs();
  Config.RelocModel = Reloc::Static;
  if (!Assembler.empty()) {
    Config.CGFileType = CodeGenFileType::AssemblyFile;
    Config.Options.DisableIntegratedAS = true;
    Config.PreCodeGenModuleHook = dropDiscardDirectives;
  }
  Config.OptLevel = std::min(OptLevel.getValue(), 3U);
  Config.CGOptLevel = static_cast<CodeGenOptLevel>(Config.OptLevel);
  Config.DiagHandler = [&Failed](const DiagnosticInfo &Info) {
    if (const auto *Remark = dyn_cast<DiagnosticInfoOptimizationBase>(&Info);
        Remark && Info.getSeverity() == DS_Remark) {
      printRemark(*Remark);
      return;
    }
    std::string Text;
    raw_string_ostream OS(Text);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer);
    Failed |= Info.getSeverity() == DS_Error;
    errs() << "xise-lto: "
           << LLVMContext::getDiagnosticMessagePrefix(Info.getSeverity())
           << ": " << StringRef(Text).rtrim() << '\n';
  };
  return Config;
}

/// Returns the output files' contents; ThinLTO makes several.
static Expected<std::vector<SmallString<0>>> compile(xise::Symbols &Symbols) {
  bool Failed = false;
  lto::LTO Optimizer(makeConfig(Failed),
                     lto::createInProcessThinBackend(hardware_concurrency(1)));
  if (Error E = Symbols.addTo(Optimizer))
    return E;
  std::vector<SmallString<0>> Objects(Optimizer.getMaxTasks());
  if (Error E = Optimizer.run([&](size_t Task, const Twine &) {
        return std::make_unique<CachedFileStream>(
            std::make_unique<raw_svector_ostream>(Objects[Task]));
      }))
    return E;
  if (Failed)
    return createStringError("the bitcode does not compile");
  erase_if(Objects,
           [](const SmallString<0> &Object) { return Object.empty(); });
  return Objects;
}

/// Whether the command succeeds. Otherwise it has said why, or this does.
static bool run(ArrayRef<StringRef> Command) {
  std::string Failure;
  int Status = sys::ExecuteAndWait(Command.front(), Command, std::nullopt, {},
                                   0, 0, &Failure);
  if (Status < 0)
    errs() << "xise-lto: error: " << Command.front() << ": " << Failure << '\n';
  return Status == 0;
}

namespace {

/// Object files that last as long as this does.
class Objects {
public:
  Error add(StringRef Output);

  std::vector<std::string> Paths;

private:
  Expected<std::string> write(StringRef Content, StringRef Suffix);

  std::list<FileRemover> Removers;
};

} // namespace

Expected<std::string> Objects::write(StringRef Content, StringRef Suffix) {
  SmallString<128> Path;
  if (std::error_code EC =
          sys::fs::createTemporaryFile("xise-lto", Suffix, Path))
    return createStringError(EC,
                             "cannot create a temporary file: " + EC.message());
  Removers.emplace_back(Path);
  if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
        OS << Content;
        return Error::success();
      }))
    return E;
  return Path.str().str();
}

Error Objects::add(StringRef Output) {
  std::string &Object = Paths.emplace_back();
  if (Assembler.empty())
    return write(Output, "o").moveInto(Object);

  std::string Source;
  if (Error E = joinErrors(write(Output, "s").moveInto(Source),
                           write("", "o").moveInto(Object)))
    return E;
  SmallVector<StringRef> Assemble{Assembler, "-o", Object, Source};
  // With several compilation units, no ".file 0" tells it of the version.
  if (Output.contains("\n\t.file\t1 "))
    Assemble.push_back("--gdwarf-5");
  return run(Assemble)
             ? Error::success()
             : createStringError("the compiled bitcode does not assemble");
}

/// Returns whether the linker succeeds.
static Expected<bool> fitAndLink(ArrayRef<StringRef> Link) {
  using xise::BankFitter;
  BankFitter Sharer(BankFitter::Step::Share, Link);
  auto Shared = Sharer.fit();
  if (!Shared)
    return Shared.takeError();
  BankFitter Fitter(BankFitter::Step::Spill, *Shared);
  auto Fitted = Fitter.fit();
  if (!Fitted)
    return Fitted.takeError();
  if (DiagnosticHandler().isMissedOptRemarkEnabled("xy"))
    for (const auto &[File, Section] : Fitter.Moved)
      errs() << "xise-lto: remark: " << Section << " of "
             << sys::path::filename(File)
             << " goes to ordinary memory, as the bank is full "
                "[-Rpass-missed=xy]\n";
  if (!run(*Fitted))
    return false;
  if (Error E = Fitter.checkOutput())
    return E;
  return true;
}

static Expected<bool> compileAndLink() {
  std::vector<StringRef> Arguments(Command.begin() + 1, Command.end());
  xise::LinkLine Line(Arguments);
  xise::Symbols Symbols(Line);
  if (Error E = Symbols.readInputs())
    return E;

  Objects Compiled;
  if (Symbols.FirstArgument) {
    auto Outputs = compile(Symbols);
    if (!Outputs)
      return Outputs.takeError();
    for (StringRef Output : *Outputs)
      if (Error E = Compiled.add(Output))
        return E;
  }

  std::vector<StringRef> Link{Command.front()};
  for (size_t I = 0; I != Arguments.size(); ++I) {
    if (I == Symbols.FirstArgument)
      append_range(Link, Compiled.Paths);
    if (!is_contained(Symbols.BitcodeArguments, I))
      Link.push_back(Arguments[I]);
  }
  return fitAndLink(Link);
}

int main(int argc, char **argv) {
  InitLLVM Init(argc, argv);
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
  cl::ParseCommandLineOptions(argc, argv, "the xise link-time compiler\n");
  bool HasLinked = false;
  handleAllErrors(compileAndLink().moveInto(HasLinked),
                  [](const ErrorInfoBase &E) {
                    errs() << "xise-lto: error: " << E.message() << '\n';
                  });
  return !HasLinked;
}
