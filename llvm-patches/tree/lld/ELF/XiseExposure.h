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
//   %...          private to its file: a node's number, a bank's section, or
//                 after '=' a variable that may move into a bank
//
// Rules from the name %code, which is never exposed, list the file's functions.
// A file without rules comes from assembly or from another compiler, and one
// with other functions has such a part. It is taken to expose every address
// that it can get, and so is a name that the link itself defines or redirects.
//
//===----------------------------------------------------------------------===//

#ifndef LLD_ELF_XISEEXPOSURE_H
#define LLD_ELF_XISEEXPOSURE_H

#include "InputSection.h"
#include "llvm/ADT/DenseSet.h"

namespace lld::elf::xise {

class Exposure {
public:
  /// Follows the rules of all objects in the program.
  Exposure();
  bool includes(const InputSectionBase &sec) const;
  bool includes(const InputFile *file, StringRef movable) const;

private:
  /// A name, with its file if it is private.
  using Node = std::pair<const InputFile *, StringRef>;

  llvm::DenseSet<Node> exposed;
};

} // namespace lld::elf::xise

#endif
