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
#include "XiseBitcode.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/MC/MCTargetOptionsCommandFlags.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

static cl::list<std::string> Command(cl::Positional, cl::OneOrMore,
                                     cl::desc("-- <linker> <arguments>"));

/// Returns whether the linker succeeds.
static Expected<bool> fitAndLink(ArrayRef<StringRef> Link,
                                 xise::Workspace &Work) {
  using xise::BankFitter;
  BankFitter Sharer(BankFitter::Step::Share, Link, Work);
  auto Shared = Sharer.fit();
  if (!Shared)
    return Shared.takeError();
  BankFitter Fitter(BankFitter::Step::Spill, *Shared, Work);
  auto Fitted = Fitter.fit();
  if (!Fitted)
    return Fitted.takeError();
  if (DiagnosticHandler().isMissedOptRemarkEnabled("xy"))
    for (const auto &[File, Section] : Fitter.Moved)
      errs() << "xise-lto: remark: " << Section << " of "
             << sys::path::filename(File) << " goes to ordinary memory, as "
             << Fitter.whyMoved({File, Section}) << " [-Rpass-missed=xy]\n";
  if (auto HasLinked = Work.run(*Fitted); !HasLinked || !*HasLinked)
    return HasLinked;
  if (Error E = Fitter.checkOutput())
    return E;
  return true;
}

/// Has a file that the linker wrote name the originals of copies, and \p
/// Sources in place of each of \p Objects.
static Error restorePaths(StringRef Path, const xise::Workspace &Work,
                          ArrayRef<StringRef> Objects = {},
                          StringRef Sources = "") {
  if (!sys::fs::is_regular_file(Path))
    return Error::success();
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return Error::success();
  std::string Text = Work.restorePaths((*File)->getBuffer());
  for (StringRef Object : Objects) {
    SmallVector<StringRef> Parts;
    StringRef(Text).split(Parts, Object);
    Text = join(Parts, Sources);
  }
  return Text == (*File)->getBuffer() ? Error::success()
                                      : xise::writeFile(Path, Text);
}

/// The drivers give ARC's linker an emulation, and this tool RISC-V's ABI.
static xise::Machine getMachine(const xise::LinkLine &Line) {
  if (Line.Emulation.starts_with("arc"))
    return {Triple::arc, ""};
  std::string ABI = mc::getABIName();
  if (ABI.empty())
    return {};
  return {StringRef(ABI).starts_with("lp64") ? Triple::riscv64
                                             : Triple::riscv32,
          ABI};
}

static Expected<bool> compileAndLink() {
  std::vector<StringRef> Arguments(Command.begin() + 1, Command.end());
  xise::LinkLine Line(Arguments);
  xise::Symbols Symbols(Line, getMachine(Line));
  if (Error E = Symbols.readInputs())
    return E;

  xise::Workspace Work;
  std::vector<StringRef> Objects;
  if (Symbols.FirstArgument)
    if (Error E = xise::compileBitcode(Symbols, Work).moveInto(Objects))
      return E;

  std::vector<StringRef> Link{Command.front()}, Sources;
  for (size_t I = 0; I != Arguments.size(); ++I) {
    if (I == Symbols.FirstArgument)
      append_range(Link, Objects);
    if (!is_contained(Symbols.BitcodeArguments, I))
      Link.push_back(Arguments[I]);
  }
  for (const xise::LinkLine::Input &Input : Line.Inputs)
    if (Input.Argument == Symbols.FirstArgument ||
        is_contained(Symbols.BitcodeArguments, Input.Argument))
      Sources.push_back(Input.Content->getBufferIdentifier());

  bool HasLinked = false;
  Error E = fitAndLink(Link, Work).moveInto(HasLinked);
  E = joinErrors(std::move(E), restorePaths(Line.getMapPath(), Work));
  E = joinErrors(std::move(E), restorePaths(Line.DependencyFile, Work, Objects,
                                            join(Sources, " ")));
  if (E)
    return E;
  return HasLinked;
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
