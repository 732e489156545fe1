// Fibonacci Nim: take from one heap, at most twice what the opponent just took. The player to move wins
// exactly if the smallest term of the heap's Zeckendorf sum may be taken, and taking it wins (Whinihan). The
// heap is below 2^63. A call takes 91 steps.
#pragma once

#include <cstdint>

#include "lastmove/core/outcome.hpp"
#include "lastmove/theory/detail/numbers.hpp"
#include "lastmove/theory/detail/zeckendorf.hpp"
#include "lastmove/theory/solved.hpp"

namespace lastmove {

/// The player to move may take up to `most`. A move is how many to take.
Solved<Result, std::uint64_t> fibonacci_nim(std::integral auto heap, std::integral auto most) {
  const detail::Zeckendorf sum(detail::natural(heap, "a heap", detail::largest_signed));
  const std::uint64_t take = detail::fibonacci[sum.least];
  if (take > detail::natural(most, "the most to take") || heap == 0) return {Result::loss, {}};
  return {Result::win, take};
}

/// The start, where any number but the whole heap may be taken.
Solved<Result, std::uint64_t> fibonacci_nim(std::integral auto heap) {
  return fibonacci_nim(heap, heap > 0 ? heap - 1 : 0);
}

}  // namespace lastmove
