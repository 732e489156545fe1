// Where a position is filed: its key in a hash table, or its cell in an array.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "lastmove/core/rules.hpp"

namespace lastmove::detail {

/// The representative of a state under the game's symmetry.
template <class G>
constexpr decltype(auto) representative(const G& game, const typename G::State& state) {
  if constexpr (HasCanonical<G>) {
    return typename G::State(game.canonical(state));
  } else {
    return state;
  }
}

template <class G>
constexpr auto state_key(const G& game, const typename G::State& state) {
  if constexpr (HasKey<G>) {
    return game.key(representative(game, state));
  } else {
    return representative(game, state);
  }
}

template <class G>
using StateKeyOf = decltype(state_key(std::declval<const G&>(), std::declval<const typename G::State&>()));

/// What a table stores for a position. The side to move is always part of it.
template <class G>
constexpr auto key_of(const G& game, const PositionOf<G>& position) {
  if constexpr (PartisanGame<G>) {
    return std::pair(state_key(game, position.state), position.side);
  } else {
    return state_key(game, position);
  }
}

template <class G>
using KeyOf = decltype(key_of(std::declval<const G&>(), std::declval<const PositionOf<G>&>()));

/// An array has this many cells for each index: one for each side that can be to move.
template <class G>
inline constexpr std::size_t cells_per_index = PartisanGame<G> ? 2 : 1;

template <class G>
constexpr std::size_t cell_of(std::size_t index, [[maybe_unused]] const PositionOf<G>& position) {
  if constexpr (PartisanGame<G>) {
    return 2 * index + static_cast<std::size_t>(position.side);
  } else {
    return index;
  }
}

[[noreturn]] inline void refuse_index(std::size_t index, std::size_t count) {
  throw RulesError("index() gave " + std::to_string(static_cast<std::ptrdiff_t>(index)) +
                   ", but an index is at least 0 and below " + std::to_string(count) +
                   ". Check the position asked for, index() and index_count()");
}

template <class G>
std::size_t checked_index(const G& game, const typename G::State& state) {
  const auto index = static_cast<std::size_t>(game.index(state));
  std::size_t count = ~std::size_t{0} / 4;
  if constexpr (HasIndexCount<G>) count = static_cast<std::size_t>(game.index_count());
  if (index >= count) refuse_index(index, count);
  return index;
}

}  // namespace lastmove::detail
