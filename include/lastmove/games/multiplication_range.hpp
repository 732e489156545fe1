// The winners of the multiplication game for a whole range of n, by a sieve, in at most 2 MiB.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "lastmove/core/limits.hpp"
#include "lastmove/math/detail/divisor_sieve.hpp"

namespace lastmove {

/// Calls `visit(n, winner)` for n from `first` to `last`; the winner is 1 or 2.
template <class Visit>
void for_each_multiplication_winner(std::uint64_t first, std::uint64_t last, Visit visit,
                                    Limits limits = {}) {
  if (first == 0 || first > last)
    throw InputError("a range begins at 1 or more, and does not end before it begins");
  detail::Budget budget(std::move(limits));
  std::vector<std::uint8_t> odd_pairs;
  for (;; first += odd_pairs.size()) {
    budget.poll();
    const auto count = static_cast<std::size_t>(
        std::min<std::uint64_t>(last - first, detail::divisor_sieve_block(first) - 1) + 1);
    budget.reserve(odd_pairs, count);
    odd_pairs.resize(count);
    detail::divisor_pair_parities(first, odd_pairs);
    const std::uint8_t* const odd = odd_pairs.data();
    // Each pair of divisors costs one safe move.
    for (std::size_t at = 0; at < count; ++at)
      visit(first + at, 2 - static_cast<int>((first + at - odd[at]) % 2));
    budget.spent.positions += count;
    if (last - first < count) return;
  }
}

}  // namespace lastmove
