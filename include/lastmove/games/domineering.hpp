// Domineering: Left places dominoes vertically, Right horizontally, and whoever cannot move loses.
#pragma once

#include <bit>
#include <cstdint>
#include <string>

#include "lastmove/core/game.hpp"

namespace lastmove {

class Domineering {
 public:
  using State = std::uint64_t;  // the free cells; bit row * columns + column, from 0
  using Move = std::uint64_t;   // the two cells that the domino covers

  Domineering(int rows, int columns) : columns_(columns) {
    if (rows < 1 || columns < 1 || rows > 64 / columns)
      throw InputError("a board has 1 to 64 cells, not " + std::to_string(rows) + "x" +
                       std::to_string(columns));
    all_ = ~State{0} >> (64 - rows * columns);
    for (int row = 1; row <= rows; ++row) last_column_ |= State{1} << (row * columns - 1);
  }

  State start() const { return all_; }

  void moves(State free, Side side, auto&& play) const {
    const int step = side == Side::left ? columns_ : 1;
    if (step == 64) return;
    State anchors = free & free >> step & (side == Side::left ? all_ : ~last_column_);
    for (; anchors != 0; anchors &= anchors - 1) {
      const Move domino = (1 | Move{1} << step) << std::countr_zero(anchors);
      play(domino, free ^ domino);
    }
  }

 private:
  int columns_;
  State all_ = 0;
  State last_column_ = 0;
};

}  // namespace lastmove
