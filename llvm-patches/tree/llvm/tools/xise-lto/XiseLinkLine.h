//===-- XiseLinkLine.h - A linker's command line ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds the files that a linker would read, and the names that it might ask
// for.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISELINKLINE_H
#define LLVM_TOOLS_XISE_LTO_XISELINKLINE_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"
#include <vector>

namespace llvm::xise {

struct LinkLine {
  /// An object file, a bitcode file or an archive.
  struct Input {
    std::unique_ptr<MemoryBuffer> Content;
    /// The index of the argument that names it.
    size_t Argument;
    /// Two for "-l name".
    size_t NumArguments;
    bool IsWholeArchive;
  };

  /// Leaves a missing or malformed file for the linker to report.
  explicit LinkLine(ArrayRef<StringRef> Arguments);

  /// The file that -Map has GNU ld write, if any.
  std::string getMapPath() const;

  std::vector<Input> Inputs;
  /// The files that scripts name by INPUT, GROUP or STARTUP.
  std::vector<std::unique_ptr<MemoryBuffer>> ScriptInputs;
  /// Every word of the options and linker scripts, as any may be a symbol.
  StringSet<> Words;
  /// Those of them that count as references: an entry, -u, an assigned value.
  StringSet<> Roots;
  /// The symbols that --wrap, --defsym or a script give another meaning.
  StringSet<> Redefined;
  /// The values of --wrap.
  StringSet<> Wrapped;
  StringRef Emulation;
  StringRef Output = "a.out";
  StringRef DependencyFile;
  bool ExportsAll = false;
  bool IsRelocatable = false;

private:
  std::unique_ptr<MemoryBuffer> search(const Twine &Name) const;
  std::unique_ptr<MemoryBuffer> searchLibrary(StringRef Name) const;
  void addWords(StringRef Text, bool AreRoots = false, StringRef Script = "");
  void addScriptInput(StringRef Name, StringRef Script);
  void addScript(StringRef Name);

  StringRef Map;
  std::vector<std::string> Folders;
  StringSet<> Scripts;
};

} // namespace llvm::xise

#endif
