//===-- XiseBankSolver.cpp - Choosing banks -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Makes a greedy choice, and improves it by moving one or two objects at a
// time. For few objects, a branch-and-bound search then finds the optimum, with
// that result as its first bound.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/XiseBankSolver.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <set>

using namespace llvm;
using xy::Bank;
using xy::BankProblem;

namespace {

constexpr Bank Choices[] = {Bank::None, Bank::X, Bank::Y, Bank::XY};

/// A choice for every object, which starts with all in ordinary memory.
class Assignment {
public:
  explicit Assignment(const BankProblem &Problem);

  /// What \p Object costs in \p B, beside the others where they are.
  int64_t getCost(unsigned Object, Bank B) const {
    return Costs[Object][unsigned(B)];
  }
  int64_t getSize(unsigned Object) const {
    return Problem.Objects[Object].Size;
  }
  int64_t getRoom() const { return RoomInX + RoomInY; }
  bool allows(unsigned Object, Bank B) const;
  Bank findBest(unsigned Object) const;
  void move(unsigned Object, Bank To);

  std::vector<Bank> Banks;
  std::vector<SmallVector<std::pair<unsigned, int64_t>>> Neighbours;
  int64_t Total = 0;

private:
  void count(unsigned Object, int Sign);

  const BankProblem &Problem;
  std::vector<std::array<int64_t, 4>> Costs;
  int64_t RoomInX, RoomInY;
};

} // namespace

static bool takes(Bank Choice, Bank B) {
  return Choice == B || Choice == Bank::XY;
}

Assignment::Assignment(const BankProblem &Problem)
    : Banks(Problem.Objects.size(), Bank::None), Neighbours(Banks.size()),
      Problem(Problem), RoomInX(Problem.RoomInX), RoomInY(Problem.RoomInY) {
  for (const BankProblem::Object &Object : Problem.Objects) {
    Costs.push_back(Object.Cost);
    Total += Object.Cost.front();
  }
  for (auto [First, Second, Cost] : Problem.Conflicts) {
    if (First == Second) {
      for (Bank B : {Bank::X, Bank::Y})
        Costs[First][unsigned(B)] += Cost;
    } else {
      Neighbours[First].emplace_back(Second, Cost);
      Neighbours[Second].emplace_back(First, Cost);
    }
  }
}

bool Assignment::allows(unsigned Object, Bank B) const {
  auto Fits = [&](Bank In, int64_t Room) {
    return !takes(B, In) || takes(Banks[Object], In) || getSize(Object) <= Room;
  };
  return Problem.Objects[Object].Cost[unsigned(B)] != BankProblem::Never &&
         Fits(Bank::X, RoomInX) && Fits(Bank::Y, RoomInY);
}

/// The cheapest choice, and of two equal banks the emptier.
Bank Assignment::findBest(unsigned Object) const {
  std::array<Bank, 4> Order{Bank::None, Bank::X, Bank::Y, Bank::XY};
  if (RoomInY > RoomInX)
    std::swap(Order[1], Order[2]);
  std::optional<Bank> Best;
  for (Bank B : Order)
    if (allows(Object, B) &&
        (!Best || getCost(Object, B) < getCost(Object, *Best)))
      Best = B;
  return Best.value_or(Bank::None);
}

void Assignment::count(unsigned Object, int Sign) {
  Bank B = Banks[Object];
  Total += Sign * getCost(Object, B);
  RoomInX -= takes(B, Bank::X) ? Sign * getSize(Object) : 0;
  RoomInY -= takes(B, Bank::Y) ? Sign * getSize(Object) : 0;
  if (B == Bank::X || B == Bank::Y)
    for (auto [Other, Cost] : Neighbours[Object])
      Costs[Other][unsigned(B)] += Sign * Cost;
}

void Assignment::move(unsigned Object, Bank To) {
  count(Object, -1);
  Banks[Object] = To;
  count(Object, 1);
}

//===----------------------------------------------------------------------===//
// Many objects
//===----------------------------------------------------------------------===//

/// \p Free is sorted by gain per byte. This takes as many from its front as the
/// room holds, and always places next the one whose costs in X and Y differ
/// most. So along a chain of conflicts the banks alternate.
static void placeGreedily(Assignment &A, ArrayRef<unsigned> Free) {
  // The largest difference comes first, and ties go by the order of Free.
  std::vector<unsigned> Ranks(A.Banks.size());
  auto GetKey = [&](unsigned Object) {
    return std::tuple(
        -std::abs(A.getCost(Object, Bank::X) - A.getCost(Object, Bank::Y)),
        Ranks[Object], Object);
  };
  std::set<std::tuple<int64_t, unsigned, unsigned>> Waiting;
  int64_t Room = A.getRoom();
  for (auto [Rank, Object] : enumerate(Free))
    if (A.findBest(Object) != Bank::None && A.getSize(Object) <= Room) {
      Ranks[Object] = Rank;
      Waiting.insert(GetKey(Object));
      Room -= A.getSize(Object);
    }

  while (!Waiting.empty()) {
    unsigned Next = std::get<2>(*Waiting.begin());
    Waiting.erase(Waiting.begin());
    SmallVector<unsigned> Affected;
    for (unsigned Other : make_first_range(A.Neighbours[Next]))
      if (Waiting.erase(GetKey(Other)))
        Affected.push_back(Other);
    A.move(Next, A.findBest(Next));
    for (unsigned Other : Affected)
      Waiting.insert(GetKey(Other));
  }
}

/// Moves \p Object to \p Other's bank, and that to its best, if it is a gain.
static void displace(Assignment &A, unsigned Object, unsigned Other) {
  Bank From = A.Banks[Object], To = A.Banks[Other];
  int64_t Before = A.Total;
  A.move(Other, Bank::None);
  if (A.allows(Object, To)) {
    A.move(Object, To);
    A.move(Other, A.findBest(Other));
    if (A.Total < Before)
      return;
    A.move(Object, From);
  }
  A.move(Other, To);
}

static void improve(Assignment &A, ArrayRef<unsigned> Free) {
  constexpr unsigned MostRounds = 8;
  // Each object tries to displace its neighbours, and the placed objects with
  // the least gain per byte.
  constexpr unsigned MostToDisplace = 32;
  // Moving an object takes time for each of its neighbours. One with more than
  // this is never displaced, as each neighbour would try to move it.
  constexpr unsigned MostNeighbours = 256;
  std::vector<bool> MayDisplace(A.Banks.size());
  for (unsigned Object : Free)
    MayDisplace[Object] = A.Neighbours[Object].size() <= MostNeighbours;

  for (int64_t Round = 0, Before = INT64_MAX;
       Round != MostRounds && A.Total < Before; ++Round) {
    Before = A.Total;
    SmallVector<unsigned> Weakest;
    for (unsigned Object : reverse(Free))
      if (A.Banks[Object] != Bank::None && Weakest.size() < MostToDisplace)
        Weakest.push_back(Object);

    for (unsigned Object : Free) {
      if (Bank Best = A.findBest(Object);
          A.getCost(Object, Best) < A.getCost(Object, A.Banks[Object]))
        A.move(Object, Best);
      SmallVector<unsigned> Rivals(Weakest);
      append_range(
          Rivals,
          make_first_range(
              ArrayRef(A.Neighbours[Object]).take_front(MostToDisplace)));
      for (unsigned Other : Rivals)
        if (MayDisplace[Other] && A.Banks[Other] != Bank::None &&
            A.Banks[Other] != A.Banks[Object])
          displace(A, Object, Other);
    }
  }
}

//===----------------------------------------------------------------------===//
// Few objects
//===----------------------------------------------------------------------===//

static int64_t getBestGain(const Assignment &A, unsigned Object) {
  return A.getCost(Object, Bank::None) - A.getCost(Object, A.findBest(Object));
}

/// Tries all choices for \p Rest, which lie in ordinary memory.
static void search(Assignment &A, ArrayRef<unsigned> Rest,
                   std::vector<Bank> &Best, int64_t &BestTotal) {
  if (A.Total < BestTotal) {
    Best = A.Banks;
    BestTotal = A.Total;
  }
  // Placing one object only lessens what another can gain.
  int64_t Bound = A.Total;
  for (unsigned Object : Rest)
    Bound -= getBestGain(A, Object);
  if (Bound >= BestTotal)
    return;

  unsigned Object = Rest.front();
  for (Bank B : reverse(Choices))
    if (A.allows(Object, B) &&
        (B == Bank::None ||
         A.getCost(Object, B) < A.getCost(Object, Bank::None))) {
      A.move(Object, B);
      search(A, Rest.drop_front(), Best, BestTotal);
      A.move(Object, Bank::None);
    }
}

std::vector<Bank> BankProblem::solve() const {
  Assignment Fixed(*this);
  SmallVector<unsigned> Free;
  for (unsigned Object : seq<unsigned>(Objects.size()))
    if (!Fixed.allows(Object, Bank::None))
      Fixed.move(Object, Fixed.findBest(Object));
    else if (getBestGain(Fixed, Object) > 0)
      Free.push_back(Object);

  auto Density = [&](unsigned Object) {
    return double(getBestGain(Fixed, Object)) /
           double(std::max<int64_t>(Objects[Object].Size, 1));
  };
  stable_sort(Free, [&](unsigned First, unsigned Second) {
    return Density(First) > Density(Second);
  });

  Assignment Good = Fixed;
  placeGreedily(Good, Free);
  improve(Good, Free);
  if (Free.size() <= MostForSearch)
    search(Fixed, Free, Good.Banks, Good.Total);
  return Good.Banks;
}

int64_t BankProblem::getCost(ArrayRef<Bank> Choice) const {
  Assignment A(*this);
  for (auto [Object, B] : enumerate(Choice)) {
    if (!A.allows(Object, B))
      return INT64_MAX;
    A.move(Object, B);
  }
  return A.Total;
}
