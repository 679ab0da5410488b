//===-- XiseWorkspace.h - Temporary files and commands ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Holds the link's temporary files in one folder, and runs the commands that
// use them. While the folder exists, a signal that would end the process only
// ends the commands, and takes effect once the folder is gone.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TOOLS_XISE_LTO_XISEWORKSPACE_H
#define LLVM_TOOLS_XISE_LTO_XISEWORKSPACE_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/StringSaver.h"
#include <vector>

namespace llvm::xise {

Error writeFile(StringRef Path, StringRef Content);

class Workspace {
public:
  enum class Messages { Show, Hide };

  ~Workspace();

  /// A new path that ends in \p Tail, and is valid as long as this lasts.
  Expected<StringRef> makePath(const Twine &Tail);
  /// Makes a file at such a path.
  Expected<StringRef> write(const Twine &Tail, StringRef Content);
  /// The copy's path ends like the original's, for a script's patterns.
  Expected<StringRef> writeCopy(StringRef Original, StringRef Content);

  /// \p Text with the originals' paths in place of the copies'.
  std::string restorePaths(StringRef Text) const;

  /// Whether the command succeeds. Its messages name no copies.
  Expected<bool> run(ArrayRef<StringRef> Command,
                     Messages Output = Messages::Show);

private:
  struct Copy {
    StringRef Path;
    std::string Original;
  };

  SmallString<128> Folder;
  unsigned NumPaths = 0;
  std::vector<Copy> Copies;
  BumpPtrAllocator Allocator;
  StringSaver Paths{Allocator};
};

} // namespace llvm::xise

#endif
