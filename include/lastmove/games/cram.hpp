// Cram: both players place dominoes either way, and whoever cannot move loses.
#pragma once

#include "lastmove/games/detail/domino_board.hpp"

namespace lastmove {

/// Made from rows and columns, or from a picture such as "..#|...". Play begins at `start()`.
class Cram : public detail::DominoBoard {
 public:
  using DominoBoard::DominoBoard;

  void moves(State free, auto&& play) const {
    for (const bool vertical : {true, false}) place(free, vertical, play);
  }
  State canonical(State free) const { return least_turned_image(free); }
};

}  // namespace lastmove
