// Games that fall into independent parts. A game says so in either of two ways:
//   play(move, a, b, ...)               in `moves`: this move leaves these parts
//   void split(State, auto&& part)      calls part(State) for each part of a state
#pragma once

#include <cstddef>

#include "lastmove/core/hooks.hpp"

namespace lastmove {

/// A move in one part of a sum. Parts count from 0.
template <class Move>
struct PartMove {
  std::size_t part = 0;
  Move move{};
  friend bool operator==(const PartMove&, const PartMove&) = default;
};

}  // namespace lastmove
