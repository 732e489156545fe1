// What a solver's `options` returns.
#pragma once

#include "lastmove/core/game.hpp"

namespace lastmove {

/// A move, where it leads, and what it is worth to the player who makes it.
template <class G, class Value>
struct Option {
  typename G::Move move;
  PositionOf<G> next;
  Value value;
};

}  // namespace lastmove
