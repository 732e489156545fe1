// An undirected graph, checked and indexed from a list of edges, and its spanning tree.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "lastmove/theory/detail/numbers.hpp"

namespace lastmove::detail {

inline constexpr std::uint32_t no_index = UINT32_MAX;

/// Edge e has the arcs 2e and 2e + 1, one each way. The arcs out of a vertex are a linked list.
struct Adjacency {
  std::vector<std::uint32_t> first;  // by vertex
  std::vector<std::uint32_t> next;   // by arc
  std::vector<std::uint32_t> head;   // by arc

  Adjacency(std::integral auto count, const auto& edges)
      : first(static_cast<std::size_t>(natural(count, "the number of vertices", INT32_MAX)), no_index) {
    const auto arcs =
        2 * static_cast<std::size_t>(natural(std::size(edges), "the number of edges", INT32_MAX));
    next.reserve(arcs);
    head.reserve(arcs);
    for (const auto& edge : edges) {
      const std::array ends{vertex(std::get<0>(edge)), vertex(std::get<1>(edge))};
      for (const std::size_t end : {0U, 1U}) {
        next.push_back(std::exchange(first[ends[end]], static_cast<std::uint32_t>(head.size())));
        head.push_back(ends[1 - end]);
      }
    }
  }

  std::uint32_t vertices() const { return static_cast<std::uint32_t>(first.size()); }
  std::uint32_t tail(std::uint32_t arc) const { return head[arc ^ 1]; }
  std::uint32_t vertex(std::integral auto number) const {
    if (first.empty()) throw InputError("a graph of 0 vertices has no vertex " + std::to_string(number));
    return static_cast<std::uint32_t>(natural(number, "a vertex", first.size() - 1));
  }
};

/// A spanning tree of what the root reaches without the edge `cut`, by breadth-first search.
struct SpanningTree {
  std::vector<std::uint32_t> order;  // parents come before their children
  std::vector<std::uint32_t> entry;  // by vertex: the arc from its parent

  SpanningTree(const Adjacency& graph, std::uint32_t root, std::uint32_t cut = no_index)
      : order{root}, entry(graph.vertices(), no_index) {
    for (std::size_t at = 0; at < order.size(); ++at) {
      for (auto arc = graph.first[order[at]]; arc != no_index; arc = graph.next[arc]) {
        if (arc / 2 == cut || reaches(graph.head[arc])) continue;
        entry[graph.head[arc]] = arc;
        order.push_back(graph.head[arc]);
      }
    }
  }

  bool reaches(std::uint32_t vertex) const { return entry[vertex] != no_index || vertex == order[0]; }

  void require_every_edge(const Adjacency& graph) const {
    for (std::uint32_t arc = 0; arc < graph.head.size(); arc += 2) {
      if (entry[graph.head[arc]] == arc || entry[graph.tail(arc)] == arc + 1) continue;
      throw InputError("the edges must form a tree, but the one from " + std::to_string(graph.tail(arc)) +
                       " to " + std::to_string(graph.head[arc]) +
                       (reaches(graph.head[arc]) ? " closes a cycle" : " is not joined to the root"));
    }
  }
};

}  // namespace lastmove::detail
