// How far `period` and `best` look for a period. Many games have none that anyone has found.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

#include "heaps/options.hpp"
#include "lastmove/solvers/heap_values.hpp"

namespace heaps {

inline constexpr std::uint64_t default_look_to = 25'000'000;

/// Looks as far as --limit says; without it, to the default or for about 30 s.
inline std::optional<lastmove::Period> search_period(lastmove::HeapValues& solver, const Options& options) {
  if (options.look_to) return solver.period(*options.look_to);
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  for (std::uint64_t heap = 1000;; heap = std::min(default_look_to, heap + heap / 16)) {
    const auto period = solver.period(heap);
    if (period || heap == default_look_to || std::chrono::steady_clock::now() > end) return period;
  }
}

}  // namespace heaps
