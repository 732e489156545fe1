// What undirected vertex geography needs of a maximum matching.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lastmove/core/outcome.hpp"
#include "lastmove/theory/detail/adjacency.hpp"
#include "lastmove/theory/solved.hpp"

namespace lastmove::detail {

/// A start is lost exactly if some maximum matching misses it. From any other, the move to its mate wins.
std::vector<Solved<Result, std::size_t>> starts_by_matching(const std::vector<std::uint32_t>& mate,
                                                            auto can_be_missed) {
  std::vector<Solved<Result, std::size_t>> starts(mate.size(), {Result::loss, {}});
  for (std::uint32_t vertex = 0; vertex < mate.size(); ++vertex)
    if (!can_be_missed(vertex)) starts[vertex] = {Result::win, mate[vertex]};
  return starts;
}

}  // namespace lastmove::detail
