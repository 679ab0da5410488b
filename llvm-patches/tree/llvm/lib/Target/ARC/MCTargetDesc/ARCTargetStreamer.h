//===-- ARCTargetStreamer.h - ARC's directives ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Emits declarations and attributes, and remembers the declared names. Each
// statement of inline assembly gets a new parser, so the parser could not.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCTARGETSTREAMER_H
#define LLVM_LIB_TARGET_ARC_MCTARGETDESC_ARCTARGETSTREAMER_H

#include "ARCDeclarations.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/MC/MCStreamer.h"

namespace llvm {

class formatted_raw_ostream;

/// By itself it writes nothing, and serves to find the symbols of a module's
/// assembly.
class ARCTargetStreamer : public MCTargetStreamer {
public:
  struct Declared {
    ARCAsm::Declaration What;
    /// Set for an instruction.
    const ARCAsm::Operation *Op;
  };

  using MCTargetStreamer::MCTargetStreamer;

  /// A later declaration of a name replaces an earlier one.
  void declare(const ARCAsm::Declaration &What);
  const Declared *find(ARCAsm::Declaration::Kinds Kind, StringRef Name) const;

  /// Declares the names of the extensions of \p STI that are still free, and
  /// lists the extensions in the note from which xise-run takes the core.
  void declareExtensions(const MCSubtargetInfo &STI);

  /// Whether the extensions that the parser is told of may be too few.
  virtual bool assumesEveryExtension() const { return true; }
  virtual void emitAttribute(unsigned, unsigned) {}
  virtual void emitTextAttribute(unsigned, StringRef) {}

protected:
  virtual void emitDeclaration(const ARCAsm::Declaration &) {}

private:
  StringMap<Declared> Names[std::size(ARCAsm::Declaration::Directives)];
  StringSet<> Extensions;
};

MCTargetStreamer *createARCTextStreamer(MCStreamer &S,
                                        formatted_raw_ostream &OS,
                                        MCInstPrinter *);
MCTargetStreamer *createARCObjectStreamer(MCStreamer &S,
                                          const MCSubtargetInfo &STI);

} // namespace llvm

#endif
