// What a theorem says of a position.
#pragma once

#include <optional>

#include "lastmove/math/detail/standard.hpp"

namespace lastmove {

template <class Value, class Move>
struct Solved {
  /// A `Nimber` where the theorem gives one, and else the `Result` for the player to move.
  Value value;
  /// A winning move. It is empty if the player to move loses.
  std::optional<Move> move;
};

}  // namespace lastmove
