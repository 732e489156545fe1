// Where a solver keeps the values of positions, chosen at compile time from what the game offers.
#pragma once

#include <cstdint>
#include <type_traits>

#include "lastmove/core/game.hpp"

namespace lastmove::detail {

/// `open` marks the positions on the current line of play: meeting one again is a cycle.
enum class Mark : std::uint8_t { unsolved, open, solved };

template <class Value>
struct Marked {
  Value value{};
  Mark mark = Mark::unsolved;
};

struct Nothing {};

/// A tree reaches no position twice, so nothing is kept.
struct NoMemo {
  using Probe = Nothing;
  using Id = Nothing;
  static Probe probe(const auto&, const auto&) { return {}; }
};

template <class G, class Value>
class ArrayMemo;
template <class G, class Value>
class HashMemo;

template <class G, class Value>
using MemoFor = std::conditional_t<IsTree<G>, NoMemo,
                                   std::conditional_t<HasIndex<G>, ArrayMemo<G, Value>, HashMemo<G, Value>>>;

}  // namespace lastmove::detail
