// Nim: take any number from one heap. The value is the xor of the heaps (Bouton).
// Staircase Nim: move any number of coins down one step, and from step 0 out of the game. The value is the
// xor of steps 0, 2, 4 and so on, since what reaches one of the others can be passed on at once. A move is a
// heap or a step, from 0, and how many to take from it. Each call takes linear time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lastmove/core/parts.hpp"
#include "lastmove/theory/detail/numbers.hpp"
#include "lastmove/theory/solved.hpp"
#include "lastmove/values/nimber.hpp"

namespace lastmove {
namespace detail {

inline Solved<Nimber, PartMove<std::uint64_t>> nim_on_every(std::size_t stride,
                                                            const std::vector<std::uint64_t>& heaps) {
  std::uint64_t total = 0;
  for (std::size_t at = 0; at < heaps.size(); at += stride) total ^= heaps[at];
  for (std::size_t at = 0; at < heaps.size(); at += stride)
    if (const std::uint64_t left = heaps[at] ^ total; left < heaps[at])
      return {Nimber(total), PartMove<std::uint64_t>{at, heaps[at] - left}};
  return {};
}

}  // namespace detail

template <class Heaps = std::vector<std::int64_t>>
Solved<Nimber, PartMove<std::uint64_t>> nim(const Heaps& heaps) {
  return detail::nim_on_every(1, detail::naturals(heaps, "a heap"));
}

template <class Steps = std::vector<std::int64_t>>
Solved<Nimber, PartMove<std::uint64_t>> staircase_nim(const Steps& steps) {
  return detail::nim_on_every(2, detail::naturals(steps, "the coins on a step"));
}

}  // namespace lastmove
