// MoveCount: an exact total of moves, far past 64 bits. Constexpr; every operation is O(1).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "lastmove/core/error.hpp"
#include "lastmove/math/modular.hpp"

namespace lastmove {

class MoveCount {
 public:
  constexpr MoveCount() = default;

  /// Adds groups * moves_each. 192 bits hold 2^64 such products.
  constexpr void add(std::uint64_t groups, std::uint64_t moves_each = 1) {
    const auto [high, low] = detail::multiply_wide(groups, moves_each);
    words_[0] += low;
    const std::uint64_t carried = high + (words_[0] < low);
    words_[1] += carried;
    words_[2] += words_[1] < carried;
  }

  constexpr bool is_odd() const { return words_[0] % 2 == 1; }

  /// Nothing if the total does not fit.
  constexpr std::optional<std::uint64_t> to_uint64() const {
    return words_[1] == 0 && words_[2] == 0 ? std::optional(words_[0]) : std::nullopt;
  }

  constexpr std::uint64_t operator%(std::uint64_t divisor) const {
    if (divisor == 0) throw InputError("a count cannot be divided by zero");
    return MoveCount(*this).divide(divisor);
  }

  friend constexpr bool operator==(const MoveCount&, const MoveCount&) = default;

  friend std::string to_string(MoveCount count) {
    std::string digits;
    do {
      digits.insert(digits.begin(), static_cast<char>('0' + count.divide(10)));
    } while (count != MoveCount());
    return digits;
  }

 private:
  /// Long division, bit by bit. Returns the remainder.
  constexpr std::uint64_t divide(std::uint64_t divisor) {
    std::uint64_t rest = 0;
    for (std::size_t at = words_.size(); at-- > 0;) {
      for (int bit = 0; bit < 64; ++bit) {
        const bool overflows = rest >> 63 != 0;
        rest = rest << 1 | words_[at] >> 63;
        const bool fits = overflows || rest >= divisor;
        if (fits) rest -= divisor;
        words_[at] = words_[at] << 1 | (fits ? 1U : 0U);
      }
    }
    return rest;
  }

  std::array<std::uint64_t, 3> words_{};  // least significant first
};

}  // namespace lastmove
