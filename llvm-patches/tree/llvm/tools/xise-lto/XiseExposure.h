//===-- XiseExposure.h - Buffers that other files expose --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One file passes its array to a driver, and another gives that address to a
// device. Neither sees the whole path, so each object file has rules, and the
// link follows them. A rule is two zero-terminated names: if the first is
// exposed, so is the second. The empty name always is.
//
//   buffer        the address of a variable
//   start(0)      a function's parameter; -1 is its result, -2 what is variadic
//   void (ptr)(0) the same for every function of a type, called by pointer
//   start(0)*     the addresses that are stored there
//   %...          private to its file: a node's number, or a bank's section
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEEXPOSURE_H
#define LLVM_TOOLS_XISE_LTO_XISEEXPOSURE_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <string>

namespace llvm::xise {

class Exposure {
public:
  static constexpr StringRef SectionName = ".xise.exposed";

  void addRules(StringRef File, StringRef Rules);
  /// Follows the rules, once all are added.
  void propagate();
  bool includes(StringRef File, StringRef Section) const;

private:
  StringMap<SmallVector<std::string, 1>> Effects;
  StringSet<> Exposed;
};

} // namespace llvm::xise

#endif
