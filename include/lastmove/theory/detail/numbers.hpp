// Checked reading of the integers that users pass, whatever their type.
#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "lastmove/core/error.hpp"

namespace lastmove::detail {

inline constexpr std::uint64_t largest_signed = INT64_MAX;

std::uint64_t natural(std::integral auto number, const char* what, std::uint64_t most = UINT64_MAX) {
  const auto value = static_cast<std::uint64_t>(number);
  if (std::cmp_less(+number, 0) || value > most)
    throw InputError(std::string(what) + " must be from 0 to " + std::to_string(most) + ", not " +
                     std::to_string(number));
  return value;
}

std::vector<std::uint64_t> naturals(const auto& numbers, const char* what, std::uint64_t most = UINT64_MAX) {
  std::vector<std::uint64_t> all;
  all.reserve(std::size(numbers));
  for (const auto number : numbers) all.push_back(natural(number, what, most));
  return all;
}

}  // namespace lastmove::detail
