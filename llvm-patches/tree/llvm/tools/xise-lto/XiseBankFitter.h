//===-- XiseBankFitter.h - Make a program fit its banks ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each file's automatic placements fit the X and Y banks, but those of all
// files together may not. A trial link shows which sections the program keeps
// and how large the banks are, and the real link then gets copies of the files
// whose sections must leave. A copy has another path, so a second trial checks
// that the script treats it alike. If not, that file's sections stay.
//
// GNU ld's own --enable-non-contiguous-regions would need MEMORY regions, with
// which a script that has none no longer links. It also spills every section
// after the first that is too large, and cannot know where the script's RAM is.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEBANKFITTER_H
#define LLVM_TOOLS_XISE_LTO_XISEBANKFITTER_H

#include "XiseBankInputs.h"

namespace llvm::xise {

class BankFitter {
public:
  /// The first evens out what is pinned to either bank, and the second moves
  /// automatic placements to ordinary memory.
  enum class Step { Share, Spill };

  /// \p Command is the linker and its arguments.
  BankFitter(Step Task, ArrayRef<StringRef> Command, Workspace &Work)
      : Task(Task), Command(Command), Work(Work), Line(Command.drop_front()),
        Inputs(Line) {}

  /// The command to run instead. On failure, an earlier output of the command
  /// is gone.
  Expected<std::vector<StringRef>> fit();

  /// Checks the program that this command has made, and removes a faulty one.
  Error checkOutput() const;

  /// The sections that have left their bank.
  std::set<BankInputs::Key> Moved;
  StringRef whyMoved(const BankInputs::Key &Section) const {
    return Inputs.isExposed(Section)
               ? "another file may give its address to a device"
               : "the bank is full";
  }

private:
  Error removeOutputOnError(Error E) const;
  Expected<std::string> makeMap(std::vector<StringRef> Trial) const;
  Error chooseMoved(const LinkMap &Map);
  Error replaceInputs(const LinkMap &Map);
  bool findObstacles(const LinkMap &Before, const LinkMap &After);
  Error tryLinks();

  Step Task;
  ArrayRef<StringRef> Command;
  Workspace &Work;
  LinkLine Line;
  BankInputs Inputs;
  /// The command with the copies, and the normalized inputs that they replace.
  std::vector<StringRef> Fitted;
  StringSet<> Replaced;
  bool LacksInitializer = false;
};

} // namespace llvm::xise

#endif
