// Moore's Nim: take any numbers from up to k heaps, for k >= 1. The player to move loses exactly if, for
// every bit, the number of heaps that have it is a multiple of k + 1. Takes 64 passes over the heaps.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lastmove/core/outcome.hpp"
#include "lastmove/core/parts.hpp"
#include "lastmove/theory/detail/numbers.hpp"
#include "lastmove/theory/solved.hpp"

namespace lastmove {

/// A move lists heaps, from 0, and how many to take from each.
template <class Heaps = std::vector<std::int64_t>>
Solved<Result, std::vector<PartMove<std::uint64_t>>> moore_nim(const Heaps& heaps, std::integral auto k) {
  if (k < 1) throw InputError("k must be at least 1, not " + std::to_string(k));
  const auto before = detail::naturals(heaps, "a heap");
  const auto modulus = std::min<std::uint64_t>(static_cast<std::uint64_t>(k), before.size()) + 1;
  auto after = before;
  std::vector<std::size_t> lowered;  // each has lost a higher bit, so its lower bits are free, and start at 0
  for (std::uint64_t bit = std::uint64_t{1} << 63; bit != 0; bit /= 2) {
    std::uint64_t excess = 0;
    for (const std::uint64_t heap : after) excess += (heap & bit) != 0;
    excess %= modulus;
    if (excess + lowered.size() >= modulus) {
      for (std::size_t at = 0; at < modulus - excess; ++at) after[lowered[at]] |= bit;
      continue;
    }
    for (std::size_t at = 0; excess > 0; ++at) {
      if ((after[at] & bit) == 0) continue;
      after[at] &= ~(bit | (bit - 1));
      lowered.push_back(at);
      --excess;
    }
  }
  if (lowered.empty()) return {Result::loss, {}};
  std::vector<PartMove<std::uint64_t>> move;
  for (std::size_t at = 0; at < before.size(); ++at)
    if (after[at] != before[at]) move.push_back({at, before[at] - after[at]});
  return {Result::win, move};
}

}  // namespace lastmove
