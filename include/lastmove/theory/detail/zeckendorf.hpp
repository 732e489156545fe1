// Zeckendorf's theorem: a number is, in just one way, a sum of Fibonacci numbers of which no two are
// neighbours.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "lastmove/math/detail/standard.hpp"

namespace lastmove::detail {

/// 1, 2, 3, 5 and so on: all that fit.
inline constexpr auto fibonacci = [] {
  std::array<std::uint64_t, 92> numbers{1, 2};
  for (std::size_t at = 2; at < numbers.size(); ++at) numbers[at] = numbers[at - 1] + numbers[at - 2];
  return numbers;
}();

struct Zeckendorf {
  std::size_t least = 0;      // the index of the smallest term
  std::uint64_t shifted = 0;  // the sum of the Fibonacci numbers that follow the terms

  /// The number is below 2^63.
  constexpr explicit Zeckendorf(std::uint64_t number) {
    for (std::size_t at = fibonacci.size() - 1; at-- > 0;) {
      if (fibonacci[at] > number) continue;
      number -= fibonacci[at];
      shifted += fibonacci[at + 1];
      least = at;
    }
  }
};

}  // namespace lastmove::detail
