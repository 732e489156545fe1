// What the solvers' `options` and `best_play` return.
#pragma once

#include <vector>

#include "lastmove/core/game.hpp"

namespace lastmove {

/// A move, where it leads, and what it is worth to the player who makes it.
template <class G, class Value>
struct Option {
  typename G::Move move;
  PositionOf<G> next;
  Value value;
};

/// The value of a position, and the moves of both players under best play.
template <class Move, class Value>
struct BestPlay {
  Value value;
  std::vector<Move> moves;
};

}  // namespace lastmove
