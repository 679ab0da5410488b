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

using namespace llvm;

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

/// Whether \p Program is one of \p Names, after any prefix such as "xise-" or
/// "riscv32-unknown-elf-".
static bool isCalled(StringRef Program, ArrayRef<StringRef> Names) {
  return is_contained(Names, Program.substr(Program.rfind('-') + 1));
}

template <typename MainType>
static int run(ArrayRef<Constructor> Constructors, MainType *Main, int Argc,
               char **Argv) {
  for (const Constructor Construct : Constructors)
    Construct();
  return start(Main, Argc, Argv);
}

int main(int Argc, char **Argv) {
  const StringRef Program = sys::path::filename(Argv[0]);
#define XISE_TOOL(Id, MainType, ...)                                           \
  if (isCalled(Program, {__VA_ARGS__}))                                        \
    return run({Id##_init_begin, Id##_init_end}, Id##_main, Argc, Argv);
#include "XiseTools.def"
  // Users link to the compiler under any name, such as cc.
  return run({clang_init_begin, clang_init_end}, clang_main, Argc, Argv);
}
