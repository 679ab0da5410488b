//===-- XiseBankFitter.cpp - Make a program fit its banks -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See XiseBankFitter.h.
//
//===----------------------------------------------------------------------===//

#include "XiseBankFitter.h"
#include "XiseBank.h"
#include "XiseBankImage.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using xise::BankFitter;

BankFitter::~BankFitter() {
  if (!Folder.empty())
    std::ignore = sys::fs::remove_directories(Folder);
}

/// Null if the linker does not get that far. The real link then says why.
std::unique_ptr<MemoryBuffer> BankFitter::makeMap() const {
  std::string Program = (Folder + "/trial").str(), Path = Program + ".map";
  std::vector<StringRef> Trial = Command;
  Trial.insert(Trial.end(), {"--noinhibit-exec", "--no-check-sections", "-Map",
                             Path, "-o", Program});
  sys::ExecuteAndWait(Trial.front(), Trial, std::nullopt, {"", "", ""});
  auto Map = MemoryBuffer::getFile(Path);
  return Map ? std::move(*Map) : nullptr;
}

Error BankFitter::chooseMoved(const BankInputs &Inputs) {
  if (std::error_code EC = sys::fs::createUniqueDirectory("xise-lto", Folder))
    return createStringError(EC, "cannot create a temporary folder: " +
                                     EC.message());
  std::unique_ptr<MemoryBuffer> Text = makeMap();
  if (!Text)
    return Error::success();

  LinkMap Map(Text->getBuffer());
  if (!Map.PlacesBanks && !Map.Sections.empty())
    return createStringError(
        sys::path::filename(Map.Sections.front().File) +
        " has objects for the X and Y banks, which the linker script does not "
        "place; add 'INCLUDE xy.ld' to its SECTIONS, and have the start-up "
        "code call xise_xy_init");
  if (Map.BankSizes.empty())
    return Error::success();
  Bank X('x', Map, Inputs), Y('y', Map, Inputs);
  if (Task == Step::Share) {
    X.share(Y, Moved);
    Y.share(X, Moved);
    return Error::success();
  }
  Error InX = X.fit(Moved);
  return joinErrors(std::move(InX), Y.fit(Moved));
}

/// The copy's path ends like the original's, for the script's patterns.
Expected<StringRef> BankFitter::writeCopy(StringRef Original,
                                          StringRef Content) {
  SmallString<128> Tail(Original);
  if (std::error_code EC = sys::fs::make_absolute(Tail))
    return createFileError(Original, EC);
  sys::path::remove_dots(Tail, /*remove_dot_dot=*/true);
  StringRef Path = Copies.insert((Folder + Tail).str()).first->getKey();
  if (std::error_code EC =
          sys::fs::create_directories(sys::path::parent_path(Path)))
    return createFileError(Path, EC);
  if (Error E = writeToOutput(Path, [&](raw_ostream &OS) {
        OS << Content;
        return Error::success();
      }))
    return E;
  return Path;
}

Error BankFitter::removeOutputOnError(Error E) const {
  if (E && sys::fs::is_regular_file(Line.Output))
    std::ignore = sys::fs::remove(Line.Output);
  return E;
}

Error BankFitter::checkOutput() const {
  return removeOutputOnError(checkBankImage(Line.Output));
}

Expected<std::vector<StringRef>> BankFitter::fit() {
  std::vector<StringRef> Fitted = Command;
  BankInputs Inputs(Line);
  if (Line.IsRelocatable ||
      !Inputs.has(Task == Step::Share ? takesEitherBank : isBankSection))
    return Fitted;
  if (Error E = removeOutputOnError(chooseMoved(Inputs)))
    return E;
  if (Moved.empty())
    return Fitted;

  // Backwards, as one path may take the place of two arguments.
  for (const LinkLine::Input &Input : reverse(Line.Inputs)) {
    auto Content = BankInputs::moveOut(Input, Moved);
    if (!Content)
      return Content.takeError();
    if (!*Content)
      continue;
    auto Argument = Fitted.begin() + 1 + Input.Argument;
    if (Error E = writeCopy(Input.Content->getBufferIdentifier(),
                            (*Content)->getBuffer())
                      .moveInto(*Argument))
      return E;
    Fitted.erase(Argument + 1, Argument + Input.NumArguments);
  }
  return Fitted;
}
