//===-- ARCAddressGraph.h - Where addresses flow ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The points-to graph in which ARCBankExposure.cpp looks for the addresses that
// a device may learn. Assignments are directed edges, so two arrays that are
// passed to one function stay apart. What they hold is unified, which keeps the
// time nearly linear.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_BANKS_ARCADDRESSGRAPH_H
#define LLVM_LIB_TARGET_ARC_BANKS_ARCADDRESSGRAPH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::ARC {

constexpr StringRef ExposedInMemory =
    "its address is kept where a device may read it";

/// Each node stands for a set of addresses.
class AddressGraph {
public:
  using Node = unsigned;

  Node addNode();
  /// The addresses that are stored at those of \p N.
  Node getContent(Node N);
  bool hasContent(Node N) { return Nodes[getLeader(N)].Content.has_value(); }
  /// Makes \p To include \p From.
  void addFlow(Node From, Node To);
  void expose(Node N, StringRef Why) { Exposed.emplace_back(N, Why); }

  /// Exposes all that flows into an exposed node, or is stored in it.
  void propagate();
  StringRef whyExposed(Node N) { return Nodes[getLeader(N)].WhyExposed; }

  /// After propagate: the rules by which exposure passes between the \p Names,
  /// as the linker reads them. A node may have several names.
  std::string writeRules(ArrayRef<std::pair<Node, std::string>> Names);

private:
  struct Entry {
    Node Leader;
    std::optional<Node> Content;
    SmallVector<Node, 2> Sources;
    StringRef WhyExposed;
  };

  Node getLeader(Node N);
  void unify(Node A, Node B);
  /// For each representative node that is not exposed, the nodes that would
  /// become exposed with it.
  std::vector<SmallVector<Node, 2>> findSuccessors();

  std::vector<Entry> Nodes;
  std::vector<std::pair<Node, StringRef>> Exposed;
};

} // namespace llvm::ARC

#endif
