//===-- XiseBankUses.cpp - The section .xise.banks ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The section is a version and then the members of BankUses, in their order.
// A number is in ULEB128, a list starts with its length, a name ends with a
// zero byte, and a frequency is a number of 1/256.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/XiseBankUses.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/raw_ostream.h"
#include <algorithm>
#include <cmath>

using namespace llvm;
using namespace llvm::xy;

namespace {

constexpr unsigned UsesVersion = 1;
constexpr double RunsScale = 256, MostRuns = 1e12;

/// The layout of each type, for both reading and writing.
template <typename Coder> class UsesLayout {
  friend Coder;
  UsesLayout() = default;

public:
  template <typename... Types> void code(Types &...Members) {
    (static_cast<Coder *>(this)->visit(Members), ...);
  }
  void visit(Origin &O) { code(O.Is, O.Number, O.Symbol, O.Offsets); }
  void visit(PointerEvent &E) { code(E.Is, E.Runs, E.Callee, E.Pointers); }
  void visit(FunctionUses &F) { code(F.Symbol, F.Events); }
  void visit(BankUses &File) { code(File.Movable, File.Functions); }
};

struct UsesWriter : UsesLayout<UsesWriter> {
  using UsesLayout::visit;
  explicit UsesWriter(raw_ostream &Out) : Out(Out) {}

  void visit(uint64_t Number) { encodeULEB128(Number, Out); }
  void visit(uint32_t Number) { visit(uint64_t(Number)); }
  void visit(Origin::Kind Is) { visit(uint64_t(Is)); }
  void visit(PointerEvent::Kind Is) { visit(uint64_t(Is)); }
  void visit(double Runs) {
    visit(uint64_t(std::ceil(std::min(Runs, MostRuns) * RunsScale)));
  }
  void visit(const std::string &Name) { Out << Name << '\0'; }
  template <typename Type> void visit(std::vector<Type> &List) {
    visit(uint64_t(List.size()));
    for (Type &Member : List)
      visit(Member);
  }

  raw_ostream &Out;
};

struct UsesReader : UsesLayout<UsesReader> {
  using UsesLayout::visit;
  explicit UsesReader(StringRef Section) : Data(Section, true, 4) {}

  uint64_t next() { return Data.getULEB128(At); }
  template <typename Kind> Kind nextUpTo(Kind Last) {
    return Kind(std::min<uint64_t>(next(), Last));
  }
  void visit(uint32_t &Number) { Number = next(); }
  void visit(Origin::Kind &Is) { Is = nextUpTo(Origin::Temporary); }
  void visit(PointerEvent::Kind &Is) { Is = nextUpTo(PointerEvent::Call); }
  void visit(double &Runs) { Runs = double(next()) / RunsScale; }
  void visit(std::string &Name) { Name = Data.getCStrRef(At); }
  template <typename Type> void visit(std::vector<Type> &List) {
    for (uint64_t Left = next(); Left != 0 && At; --Left)
      visit(List.emplace_back());
  }

  DataExtractor Data;
  DataExtractor::Cursor At{0};
};

} // namespace

std::string BankUses::write() const {
  std::string Section;
  raw_string_ostream Out(Section);
  UsesWriter Writer(Out);
  Writer.visit(UsesVersion);
  Writer.visit(const_cast<BankUses &>(*this));
  return Section;
}

Expected<BankUses> BankUses::read(StringRef Section) {
  BankUses Uses;
  UsesReader Reader(Section);
  while (Reader.At && !Reader.Data.eof(Reader.At) &&
         Reader.next() == UsesVersion)
    Reader.visit(Uses);
  if (Error Problem = Reader.At.takeError())
    return Problem;
  return Uses;
}
