//===-- XiseMulticall.cpp - One program for all the tools -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The tools share most of their code, so they are links to xise-clang, and the
// name under which it is started chooses the tool.
//
// Unlike LLVM's llvm-driver, this also serves llc, opt and the others whose
// static constructors register options of the same name. The linker keeps each
// tool's constructors in an array of their own, and only the chosen tool's are
// run. So no tool slows another's start.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"
#include <filesystem>
#include <sys/auxv.h>

using namespace llvm;

/// The stock libraries have copies of these inline functions, for Debian's list
/// of targets. This file is linked first, so its copies are the ones that
/// count.
[[gnu::used]] static constexpr void (*TargetLists[])() = {
    InitializeAllTargetInfos, InitializeAllTargets,
    InitializeAllTargetMCs,   InitializeAllAsmPrinters,
    InitializeAllAsmParsers,  InitializeAllDisassemblers,
    InitializeAllTargetMCAs};

using Constructor = void (*)();

/// A renamed main function.
using PlainMain = int(int, char **);
/// An entry point for llvm-driver, which leaves InitLLVM to its caller.
using DriverMain = int(int, char **, const ToolContext &);

#define XISE_TOOL(Id, MainType, ...)                                           \
  MainType Id##_main;                                                          \
  extern "C" const Constructor Id##_init_begin[], Id##_init_end[];
#include "XiseTools.def"

static int start(PlainMain *Main, int Argc, char **Argv) {
  return Main(Argc, Argv);
}

static int start(DriverMain *Main, int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  return Main(Argc, Argv, {Argv[0], nullptr, false});
}

template <typename MainType>
static int run(ArrayRef<Constructor> Constructors, MainType *Main, int Argc,
               char **Argv) {
  for (const Constructor Construct : Constructors)
    Construct();
  return start(Main, Argc, Argv);
}

/// Whether the file's name is one of \p Names, after any prefix such as "xise-"
/// or "riscv32-unknown-elf-".
static bool isCalled(StringRef Path, ArrayRef<StringRef> Names) {
  const StringRef File = sys::path::filename(Path);
  return is_contained(Names, File.substr(File.rfind('-') + 1));
}

/// \p Argv0 if that is a tool's name. Otherwise the first tool's name on the
/// way through a user's links, as from clangd-19 to xise-clangd.
static std::string findToolName(const char *Argv0) {
  static constexpr StringRef AllNames[] = {
#define XISE_TOOL(Id, MainType, ...) __VA_ARGS__,
#include "XiseTools.def"
  };
  if (isCalled(Argv0, AllNames))
    return Argv0;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  std::filesystem::path Link = reinterpret_cast<char *>(getauxval(AT_EXECFN));
  std::error_code NotALink;
  while (!NotALink && !isCalled(Link.native(), AllNames))
    Link = Link.parent_path() / std::filesystem::read_symlink(Link, NotALink);
  return NotALink ? "clang" : Link.native();
}

int main(int Argc, char **Argv) {
  std::string Name = findToolName(Argv[0]);
  // ranlib, strip and others also tell their job by the name. The compiler
  // reads a target and a language from the one that the user gave it.
  if (!isCalled(Name, {"clang", "clang++"}))
    Argv[0] = Name.data();
#define XISE_TOOL(Id, MainType, ...)                                           \
  if (isCalled(Name, {__VA_ARGS__}))                                           \
    return run({Id##_init_begin, Id##_init_end}, Id##_main, Argc, Argv);
#include "XiseTools.def"
  llvm_unreachable("every name has a tool");
}
