//===-- XiseBankDemand.cpp - What the banks would save --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A function is interpreted once for each set of arguments that it is called
// with, so that two filters that share their code keep their arrays apart. The
// order of statements is ignored: a word of memory holds every pointer that is
// ever stored there. Limits keep the time linear, and only cost precision.
//
//===----------------------------------------------------------------------===//

#include "XiseBankDemand.h"
#include "InputFiles.h"
#include "SymbolTable.h"
#include "Symbols.h"
#include "XiseBanks.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Support/XiseBankUses.h"
#include "llvm/Support/xxhash.h"
#include <deque>

using namespace llvm;
using namespace lld;
using namespace lld::elf;
using elf::xise::BankDemand;
using xy::BankUses;
using xy::Origin;
using xy::Origins;
using xy::PointerEvent;

namespace {

/// The number of a variable or a temporary, and an offset in it.
using Address = std::pair<uint32_t, uint32_t>;
/// Sorted.
using Addresses = SmallVector<Address, 1>;

struct Routine {
  ELFFileBase *file;
  const xy::FunctionUses *uses;
  /// How many calls name it.
  size_t callers = 0;
  /// How many activations it has in this round.
  size_t activations = 0;
};

/// All the calls of a function that have the same arguments.
struct Activation {
  Routine *routine = nullptr;
  std::vector<Addresses> arguments;
  /// What it calls, and how often in one run of its own.
  SmallVector<Activation *, 0> callees;
  SmallVector<double, 0> frequencies;
  double runs = 0;
  bool isCounted = false;
};

class Interpreter {
public:
  Interpreter();
  BankDemand run();

private:
  /// A name, with its file if it is local.
  using Name = std::pair<const InputFile *, StringRef>;
  static Name getName(const InputFile *file, StringRef symbol) {
    return {symbol.starts_with(StringRef(&xy::LocalMark, 1)) ? file : nullptr,
            symbol};
  }

  const Defined *findDefinition(ELFFileBase *file, StringRef symbol);
  uint32_t getObject(const Origin &origin, const Routine &routine);
  Addresses evaluate(const Origins &pointer, const Activation &in);
  Activation &activate(Routine &routine, std::vector<Addresses> arguments);
  void interpret(Activation &in);
  void runRound();
  void addCosts(const Activation &in, BankDemand &demand);
  void addMovable(BankDemand &demand);

  std::vector<std::pair<ELFFileBase *, BankUses>> files;
  std::deque<Routine> routines;
  DenseMap<Name, Routine *> routineByName;
  /// Each file's local symbols. One is null if two have its name.
  DenseMap<const InputFile *, DenseMap<StringRef, const Defined *>> locals;

  /// For each object its section, which is null for a temporary.
  std::vector<InputSectionBase *> sections;
  DenseMap<Name, uint32_t> variables;
  DenseMap<std::pair<const Routine *, uint32_t>, uint32_t> temporaries;
  DenseMap<Address, Addresses> memory;
  bool hasStoredMore = false;

  /// The first calls all functions that have no caller.
  std::deque<Activation> activations;
  /// By a hash of the arguments. A collision only costs precision.
  DenseMap<std::pair<Routine *, size_t>, Activation *> known;
  /// How many events a round may interpret, and how many of those are left.
  int64_t budget = 0, budgetLeft = 0;
};

} // namespace

template <> struct llvm::GraphTraits<Activation *> {
  using NodeRef = Activation *;
  using ChildIteratorType = Activation **;
  static NodeRef getEntryNode(NodeRef node) { return node; }
  static Activation **child_begin(NodeRef node) {
    return node->callees.begin();
  }
  static Activation **child_end(NodeRef node) { return node->callees.end(); }
};

/// Returns whether \p address is new, and has found room.
static bool insertAddress(Addresses &set, Address address) {
  constexpr unsigned mostAddresses = 16;
  auto *place = lower_bound(set, address);
  if (set.size() == mostAddresses || (place != set.end() && *place == address))
    return false;
  set.insert(place, address);
  return true;
}

Interpreter::Interpreter() {
  constexpr int64_t timesEachEvent = 32;
  for (ELFFileBase *file : ctx.objectFiles)
    if (auto section =
            elf::xise::readExcludedSection(file, xy::BankUsesSection))
      files.emplace_back(
          file, CHECK(BankUses::read(*section),
                      toString(file) + ": " + xy::BankUsesSection.str()));

  for (const auto &[file, uses] : files)
    for (const xy::FunctionUses &function : uses.Functions) {
      // Skip what the program does not keep, or takes from another file.
      if (const Defined *d = findDefinition(file, function.Symbol);
          !function.Symbol.empty() &&
          (!d || d->file != file || (d->section && !d->section->isLive())))
        continue;
      routineByName[getName(file, function.Symbol)] =
          &routines.emplace_back(Routine{file, &function});
      budget += timesEachEvent * int64_t(function.Events.size());
    }
  for (const Routine &routine : routines)
    for (const PointerEvent &event : routine.uses->Events)
      if (Routine *callee =
              routineByName.lookup(getName(routine.file, event.Callee));
          callee && event.Is == PointerEvent::Call)
        ++callee->callers;
}

const Defined *Interpreter::findDefinition(ELFFileBase *file,
                                           StringRef symbol) {
  if (!getName(file, symbol).first)
    return dyn_cast_or_null<Defined>(symtab.find(symbol));
  auto [table, isNew] = locals.try_emplace(file);
  if (isNew)
    for (const Symbol *sym : file->getLocalSymbols())
      if (auto [entry, isFirst] =
              table->second.try_emplace(sym->getName(), dyn_cast<Defined>(sym));
          !isFirst)
        entry->second = nullptr;
  return table->second.lookup(symbol.drop_front());
}

static InputSectionBase *getLiveSection(const Defined *d) {
  auto *sec = d ? dyn_cast_or_null<InputSection>(d->section) : nullptr;
  return sec && sec->isLive() ? sec : nullptr;
}

uint32_t Interpreter::getObject(const Origin &origin, const Routine &routine) {
  uint32_t next = sections.size();
  bool isVariable = origin.Is == Origin::Variable;
  uint32_t number =
      isVariable
          ? variables.try_emplace(getName(routine.file, origin.Symbol), next)
                .first->second
          : temporaries.try_emplace({&routine, origin.Number}, next)
                .first->second;
  if (number == next)
    sections.push_back(
        isVariable ? getLiveSection(findDefinition(routine.file, origin.Symbol))
                   : nullptr);
  return number;
}

Addresses Interpreter::evaluate(const Origins &pointer, const Activation &in) {
  Addresses result;
  for (const Origin &origin : pointer) {
    Addresses current;
    if (origin.Is != Origin::Parameter)
      current.emplace_back(getObject(origin, *in.routine), 0);
    else if (origin.Number < in.arguments.size())
      current = in.arguments[origin.Number];

    for (auto [step, offset] : enumerate(origin.Offsets)) {
      if (step != 0)
        for (Address place : std::exchange(current, {}))
          for (Address stored : memory.lookup(place))
            insertAddress(current, stored);
      for (Address &address : current)
        address.second += offset;
    }
    for (Address address : current)
      insertAddress(result, address);
  }
  return result;
}

static size_t hashArguments(ArrayRef<Addresses> arguments) {
  // Unlike hash_code, this is the same in each run.
  SmallVector<uint32_t, 32> words;
  for (const Addresses &argument : arguments) {
    words.push_back(argument.size());
    for (auto [object, offset] : argument)
      words.append({object, offset});
  }
  return xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(words.data()),
                              words.size_in_bytes()));
}

Activation &Interpreter::activate(Routine &routine,
                                  std::vector<Addresses> arguments) {
  constexpr size_t spareActivations = 64;
  while (!arguments.empty() && arguments.back().empty())
    arguments.pop_back();
  // Beyond the limits, all further calls share one that knows no argument.
  if ((routine.activations > routine.callers + spareActivations ||
       budgetLeft < 0) &&
      !known.contains({&routine, hashArguments(arguments)}))
    arguments.clear();
  Activation *&entry = known[{&routine, hashArguments(arguments)}];
  if (!entry) {
    entry = &activations.emplace_back();
    entry->routine = &routine;
    entry->arguments = std::move(arguments);
    ++routine.activations;
    budgetLeft -= int64_t(routine.uses->Events.size());
  }
  return *entry;
}

void Interpreter::interpret(Activation &in) {
  for (const PointerEvent &event : in.routine->uses->Events) {
    if (event.Is == PointerEvent::Store && event.Pointers.size() == 2) {
      Addresses values = evaluate(event.Pointers[1], in);
      if (!values.empty())
        for (Address place : evaluate(event.Pointers[0], in))
          for (Address value : values)
            hasStoredMore |= insertAddress(memory[place], value);
    }
    Routine *callee =
        event.Is == PointerEvent::Call
            ? routineByName.lookup(getName(in.routine->file, event.Callee))
            : nullptr;
    if (!callee)
      continue;
    std::vector<Addresses> arguments;
    arguments.reserve(event.Pointers.size());
    for (const Origins &pointer : event.Pointers)
      arguments.push_back(evaluate(pointer, in));
    in.callees.push_back(&activate(*callee, std::move(arguments)));
    in.frequencies.push_back(event.Runs);
  }
}

/// Interprets the program with the pointers that earlier rounds have stored.
void Interpreter::runRound() {
  activations.clear();
  known.clear();
  budgetLeft = budget;
  for (Routine &routine : routines)
    routine.activations = 0;

  Activation &root = activations.emplace_back();
  root.runs = 1;
  size_t next = 1;
  // Functions that only call each other come last.
  for (bool mayHaveCallers : {false, true})
    for (Routine &routine : routines) {
      if (routine.activations || (routine.callers && !mayHaveCallers))
        continue;
      root.callees.push_back(&activate(routine, {}));
      root.frequencies.push_back(1);
      for (; next != activations.size(); ++next)
        interpret(activations[next]);
    }
}

void Interpreter::addCosts(const Activation &in, BankDemand &demand) {
  for (const PointerEvent &event : in.routine->uses->Events) {
    bool isStream =
        event.Is == PointerEvent::Stream && event.Pointers.size() == 1;
    if (!isStream &&
        (event.Is != PointerEvent::Conflict || event.Pointers.size() != 2))
      continue;
    Addresses firsts = evaluate(event.Pointers.front(), in),
              seconds = evaluate(event.Pointers.back(), in);
    // Where both pointers may name the same two arrays, as after a swap, they
    // are taken to name different ones.
    bool maySwap = firsts.size() > 1 && seconds.size() > 1;
    for (uint32_t first : make_first_range(firsts)) {
      double cost = in.runs * event.Runs / double(firsts.size());
      if (!sections[first])
        continue;
      if (isStream) {
        demand.losses[sections[first]] += cost;
        continue;
      }
      for (uint32_t second : make_first_range(seconds))
        if (sections[second] && (first != second || !maySwap))
          demand.conflicts[{sections[first], sections[second]}] +=
              cost / double(seconds.size());
    }
  }
}

void Interpreter::addMovable(BankDemand &demand) {
  for (const auto &[file, uses] : files)
    for (const std::string &symbol : uses.Movable) {
      const Defined *d = findDefinition(file, symbol);
      // A partial link may have merged its section with others.
      if (InputSectionBase *sec = getLiveSection(d);
          sec && d->file == file && d->value == 0 && d->size == sec->getSize())
        demand.movable[sec] = d->getName();
    }
}

BankDemand Interpreter::run() {
  constexpr unsigned mostRounds = 5;
  constexpr double mostRuns = 1e9;
  hasStoredMore = true;
  for (unsigned round = 0; round != mostRounds && hasStoredMore; ++round) {
    hasStoredMore = false;
    runRound();
  }

  // Callers come first. A recursive call is not counted.
  BankDemand demand;
  for (Activation *in :
       ReversePostOrderTraversal<Activation *>(&activations.front())) {
    in->isCounted = true;
    for (auto [callee, frequency] : zip(in->callees, in->frequencies))
      if (!callee->isCounted)
        callee->runs = std::min(callee->runs + in->runs * frequency, mostRuns);
    if (in->routine)
      addCosts(*in, demand);
  }
  addMovable(demand);
  return demand;
}

BankDemand BankDemand::find() { return Interpreter().run(); }
