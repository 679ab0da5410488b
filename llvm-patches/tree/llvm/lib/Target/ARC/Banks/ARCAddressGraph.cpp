//===-- ARCAddressGraph.cpp - Where addresses flow ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A union-find structure with edges, and its summary for the link.
// lld/ELF/XiseExposure.h has the summary's format.
//
//===----------------------------------------------------------------------===//

#include "ARCAddressGraph.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using ARC::AddressGraph;

AddressGraph::Node AddressGraph::addNode() {
  Node New = Nodes.size();
  Nodes.push_back({New, std::nullopt, {}, {}});
  return New;
}

AddressGraph::Node AddressGraph::getLeader(Node N) {
  while (Nodes[N].Leader != N)
    N = Nodes[N].Leader = Nodes[Nodes[N].Leader].Leader;
  return N;
}

AddressGraph::Node AddressGraph::getContent(Node N) {
  N = getLeader(N);
  if (std::optional<Node> Content = Nodes[N].Content)
    return *Content;
  Node Content = addNode();
  Nodes[N].Content = Content;
  return Content;
}

void AddressGraph::unify(Node A, Node B) {
  while ((A = getLeader(A), B = getLeader(B), A != B)) {
    if (Nodes[A].Sources.size() < Nodes[B].Sources.size())
      std::swap(A, B);
    Nodes[B].Leader = A;
    Nodes[A].Sources.append(Nodes[B].Sources);
    Nodes[B].Sources = {};

    std::optional<Node> InA = Nodes[A].Content, InB = Nodes[B].Content;
    if (!InA || !InB) {
      Nodes[A].Content = InA ? InA : InB;
      return;
    }
    A = *InA;
    B = *InB;
  }
}

void AddressGraph::addFlow(Node From, Node To) {
  Nodes[getLeader(To)].Sources.push_back(From);
  Node Content = getContent(From);
  unify(Content, getContent(To));
}

void AddressGraph::propagate() {
  for (size_t Next = 0; Next != Exposed.size(); ++Next) {
    auto [N, Why] = Exposed[Next];
    Entry &This = Nodes[getLeader(N)];
    if (!This.WhyExposed.empty())
      continue;
    This.WhyExposed = Why;
    for (Node Source : This.Sources)
      expose(Source, Why);
    if (This.Content)
      expose(*This.Content, ExposedInMemory);
  }
}

std::vector<SmallVector<AddressGraph::Node, 2>> AddressGraph::findSuccessors() {
  std::vector<SmallVector<Node, 2>> Successors(Nodes.size());
  for (Node N = 0; N != Nodes.size(); ++N) {
    if (getLeader(N) != N || !whyExposed(N).empty())
      continue;
    SmallVector<Node, 2> &Next = Successors[N];
    for (Node Source : Nodes[N].Sources)
      Next.push_back(getLeader(Source));
    if (std::optional<Node> Content = Nodes[N].Content)
      Next.push_back(getLeader(*Content));
    erase_if(Next, [&](Node To) { return To == N || !whyExposed(To).empty(); });
    sort(Next);
    Next.erase(unique(Next), Next.end());
  }
  return Successors;
}

static BitVector findReached(SmallVector<unsigned> Pending,
                             ArrayRef<SmallVector<unsigned, 2>> Edges) {
  BitVector Reached(Edges.size());
  while (!Pending.empty())
    if (unsigned N = Pending.pop_back_val(); !Reached[N]) {
      Reached.set(N);
      Pending.append(Edges[N]);
    }
  return Reached;
}

std::string
AddressGraph::writeRules(ArrayRef<std::pair<Node, std::string>> Names) {
  std::string Rules;
  auto Write = [&](const std::string &Cause, const std::string &Effect) {
    Rules += Cause + '\0' + Effect + '\0';
  };

  std::vector<std::string> Labels(Nodes.size());
  SmallVector<Node> Named;
  for (const auto &[N, Name] : Names) {
    std::string &Label = Labels[getLeader(N)];
    if (!whyExposed(N).empty()) {
      Write("", Name);
    } else if (Label.empty()) {
      Label = Name;
      Named.push_back(getLeader(N));
    } else {
      Write(Label, Name);
      Write(Name, Label);
    }
  }

  // Only the paths from one name to another matter to other files.
  std::vector<SmallVector<Node, 2>> Successors = findSuccessors(),
                                    Predecessors(Nodes.size());
  for (Node N = 0; N != Nodes.size(); ++N)
    for (Node To : Successors[N])
      Predecessors[To].push_back(N);
  BitVector OnPath = findReached(Named, Successors);
  OnPath &= findReached(Named, Predecessors);

  auto GetLabel = [&](Node N) {
    return Labels[N].empty() ? "%" + utostr(N) : Labels[N];
  };
  for (Node N : OnPath.set_bits())
    for (Node To : Successors[N])
      if (OnPath[To])
        Write(GetLabel(N), GetLabel(To));
  return Rules;
}
