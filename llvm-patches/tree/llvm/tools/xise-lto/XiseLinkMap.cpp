//===-- XiseLinkMap.cpp - GNU ld's map of a program -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// See XiseLinkMap.h.
//
//===----------------------------------------------------------------------===//

#include "XiseLinkMap.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using xise::LinkMap;

bool xise::isBankSection(StringRef Name) {
  return (Name.consume_front(".x_ccm") || Name.consume_front(".y_ccm")) &&
         (Name.empty() || Name.front() == '.');
}

static StringRef takeWord(StringRef &Text) {
  auto [Word, Rest] = getToken(Text, " \n");
  Text = Rest;
  return Word;
}

static std::optional<uint64_t> takeNumber(StringRef &Text) {
  StringRef Word = takeWord(Text);
  uint64_t Value = 0;
  if (!Word.consume_front("0x") || Word.getAsInteger(16, Value))
    return std::nullopt;
  return Value;
}

// The lines of interest are these. The headings are not, as ld translates them.
//
// .x_ccm          0xc0000000       0x40 load address 0x00011028
//  .x_ccm.data.a  0xc0000000       0x40 main.o
//                 0x00000014        0x4 LONG 0x2000 ABSOLUTE (__x_ccm_size)
//
// A long name has the rest on the next line.
LinkMap::LinkMap(StringRef Text) {
  StringRef Output;
  for (; !Text.empty(); Text = Text.split('\n').second) {
    StringRef Line = Text.split('\n').first;
    StringRef Rest = Text;
    StringRef First = takeWord(Rest);
    if (Line.empty())
      continue;
    if (Line.front() != ' ') {
      Output = takeNumber(Rest) ? First : "";
    } else if (!Output.empty() && isBankSection(First)) {
      std::optional<uint64_t> Address = takeNumber(Rest);
      std::optional<uint64_t> Size = takeNumber(Rest);
      if (Address && Size)
        Sections.push_back(
            {Output, First, Rest.split('\n').first.trim(), *Size});
    } else if (StringRef Data = Line.split(" LONG ").second;
               Output == ".note.xise.xy" && Data.consume_back("_size)")) {
      StringRef Bank = Data.split("(__").second;
      BankSizes[("." + Bank).str()] = takeNumber(Data).value_or(0);
    } else if (Line.contains("__xise_xy_ld_is_included =")) {
      PlacesBanks = true;
    }
  }
}
