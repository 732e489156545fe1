// Counting bits without a library call, which std::popcount makes on x86 unless the build names a processor.
#pragma once

#include <cstdint>

namespace lastmove::detail {

constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

}  // namespace lastmove::detail
