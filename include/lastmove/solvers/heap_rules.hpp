// The rules of a take-and-break game: octal games, subtraction games and their kin.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "lastmove/core/error.hpp"

namespace lastmove {

struct HeapRules {
  /// takes[k] lists how many sticks a move may take from a heap if it leaves the rest as k heaps.
  std::array<std::vector<std::uint32_t>, 3> takes = {};
  /// Whether two heaps that a move leaves must differ in size.
  bool unequal_parts = false;
};

struct HeapMove {
  std::uint64_t take = 0;
  /// The larger first, and 0 for no heap.
  std::array<std::uint64_t, 2> leaves = {};
  friend bool operator==(const HeapMove&, const HeapMove&) = default;
};

namespace detail {

inline HeapRules tidied(HeapRules rules) {
  for (auto& takes : rules.takes) {
    std::sort(takes.begin(), takes.end());
    takes.erase(std::unique(takes.begin(), takes.end()), takes.end());
    if (&takes != &rules.takes[2] && !takes.empty() && takes[0] == 0)
      throw InputError("a move that takes nothing must split the heap");
  }
  return rules;
}

/// The most that the smaller of two heaps can hold.
inline std::uint64_t largest_split(const HeapRules& rules, std::uint64_t sticks) {
  return (sticks - (rules.unequal_parts && sticks > 0 ? 1 : 0)) / 2;
}

void for_each_unsplit_move(const HeapRules& rules, std::uint64_t heap, auto&& visit) {
  for (const std::uint32_t take : rules.takes[1]) {
    if (take >= heap) break;
    visit(HeapMove{take, {heap - take, 0}});
  }
  if (std::binary_search(rules.takes[0].begin(), rules.takes[0].end(), heap)) visit(HeapMove{heap});
}

}  // namespace detail
}  // namespace lastmove
