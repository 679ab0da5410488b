//===-- Xise.h - What xise adds to lld --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions that upstream's files call, by the file that defines them.
//
//===----------------------------------------------------------------------===//

#ifndef LLD_ELF_XISE_H
#define LLD_ELF_XISE_H

#include "lld/Common/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace llvm {
class DiagnosticInfo;
namespace xise::user {
class Catalog;
} // namespace xise::user
} // namespace llvm

namespace lld::elf {

class BitcodeCompiler;
class InputFile;
class OutputSection;
class TargetInfo;

// Arch/ARC.cpp and Arch/ARCAttributes.cpp

TargetInfo *getARCTargetInfo();
void mergeARCAttributesSections();

namespace xise {

// XiseMachines.cpp

/// Ends the link with one line if \p file is not for the program's machine.
void checkMachine(const InputFile &file);
/// The same if \p file is too short to be recognised, and is no script.
void checkNotCut(MemoryBufferRef file);

// XiseLTO.cpp

/// The program's bitcode, in the groups that are optimised together.
class BitcodeGroups {
public:
  /// \p together gets all bitcode that need not stay apart. \p inputs has the
  /// archives' members too.
  BitcodeGroups(BitcodeCompiler &together, ArrayRef<InputFile *> inputs);
  std::vector<InputFile *> compile();

private:
  SmallVector<BitcodeCompiler *, 1> compilers;
};

/// Moves the objects from index \p first on, which compiling the bitcode has
/// added, to their inputs' places on the command line.
void orderCompiledObjects(size_t first);
void reportCompilerDiagnostic(const llvm::DiagnosticInfo &info);

// XiseInstructions.cpp

/// Fails unless the objects agree on the users' instructions and their state.
void checkInstructions();

// XiseCoreContext.cpp

/// Fails unless xise_core_context has one size, which fits the program's state.
/// \p stateInMemory is the bytes of the XISE_STATE variables without xuser.
void checkCoreContext(const llvm::xise::user::Catalog &instructions,
                      uint64_t stateInMemory);

// XiseScripts.cpp

/// For the file that a script's STARTUP has just added.
void noteStartupFile();
void putStartupFileFirst(std::vector<InputFile *> &files);
void noteReadOnly(const OutputSection &osec);
/// The names by which a script's pattern may match \p file.
SmallVector<StringRef, 4> getNamesForScript(const InputFile *file);
/// Completes what the script says of each output section, once all have their
/// place in its order.
void completeOutputSections();

/// The value of a script's symbol, before any section has an address.
uint64_t evaluateEarly(StringRef name);
/// Whether the script's expressions must get their symbols from the above.
bool isEvaluatingEarly();

// XiseBankFitter.cpp

/// Renames the input sections that must leave their bank, before the script
/// places them.
void fitBanks();

// XiseBankLayout.cpp

/// Makes a script's size for a bank hold from the start, even if it comes after
/// the default of xy.ld.
void dropDefaultBankSizes();
/// These two enclose the placing of orphan sections.
void prepareBankSections();
void finishBankSections();
/// Fails if a section lies on what xise_xy_init reads, or if that is not loaded
/// where it reads it.
void checkBankImage();

} // namespace xise
} // namespace lld::elf

#endif
