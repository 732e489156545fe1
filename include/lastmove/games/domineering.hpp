// Domineering: Left places dominoes vertically, Right horizontally, and whoever cannot move loses.
#pragma once

#include "lastmove/core/game.hpp"
#include "lastmove/games/detail/domino_board.hpp"

namespace lastmove {

/// Made from rows and columns, or from a picture such as "..#|...". Play begins at `start()`.
class Domineering : public detail::DominoBoard {
 public:
  using DominoBoard::DominoBoard;

  void moves(State free, Side side, auto&& play) const { place(free, side == Side::left, play); }
  State canonical(State free) const { return least_image(free).cells; }
};

}  // namespace lastmove
