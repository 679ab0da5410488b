//===-- XiseBankChoice.cpp - Banks for the whole program ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Poses the compiler's problem of llvm/Support/XiseBankSolver.h once more, with
// the sections of all files and the costs that XiseBankDemand.cpp finds.
//
//===----------------------------------------------------------------------===//

#include "XiseBankChoice.h"
#include <cmath>

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using llvm::xy::BankProblem;

static int64_t roundCycles(double cost) {
  constexpr double most = 1e12;
  return std::llround(std::min(cost, most));
}

static BankProblem::Object pose(const elf::xise::BankOption &option,
                                double loss, size_t count) {
  using elf::xise::BankOption;
  // More than all other costs together.
  constexpr int64_t pinned = int64_t(1) << 52;
  BankProblem::Object object;
  object.Cost.fill(BankProblem::Never);
  object.Cost[unsigned(option.bank)] = 0;
  if (option.freedom == BankOption::Fixed)
    return object;

  // The costs of 1 and 2 keep a section where it is, if nothing else matters.
  object.Size = int64_t(alignTo(option.sec->getSize(), option.sec->addralign));
  for (xy::Bank bank : {xy::Bank::X, xy::Bank::Y})
    object.Cost[unsigned(bank)] = bank != option.bank;
  object.Cost.front() =
      option.freedom == BankOption::EitherBank
          ? pinned / int64_t(count)
          : roundCycles(loss) + (option.bank == xy::Bank::None ? 0 : 2);
  return object;
}

std::vector<xy::Bank> elf::xise::chooseBanks(ArrayRef<BankOption> options,
                                             const BankDemand &demand,
                                             int64_t bytesInX,
                                             int64_t bytesInY) {
  BankProblem problem;
  problem.RoomInX = bytesInX;
  problem.RoomInY = bytesInY;
  std::vector<xy::Bank> present;
  DenseMap<const InputSectionBase *, unsigned> numbers;
  for (const BankOption &option : options) {
    numbers[option.sec] = present.size();
    present.push_back(option.bank);
    problem.Objects.push_back(
        pose(option, demand.losses.lookup(option.sec), options.size()));
    if (option.freedom == BankOption::Fixed) {
      int64_t &room =
          option.bank == xy::Bank::X ? problem.RoomInX : problem.RoomInY;
      room = std::max<int64_t>(
          room - int64_t(alignTo(option.sec->getSize(), option.sec->addralign)),
          0);
    }
  }
  for (auto [pair, cost] : demand.conflicts)
    if (numbers.contains(pair.first) && numbers.contains(pair.second))
      problem.Conflicts.push_back(
          {numbers[pair.first], numbers[pair.second], roundCycles(cost)});

  // With many objects the solver may miss what the compiler has found.
  std::vector<xy::Bank> chosen = problem.solve();
  return problem.getCost(present) <= problem.getCost(chosen) ? present : chosen;
}
