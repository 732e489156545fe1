// The board that Domineering and Cram share: up to 64 cells as bits, with its regions and reflections.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "lastmove/core/detail/quote.hpp"
#include "lastmove/core/error.hpp"
#include "lastmove/math/detail/bits.hpp"

namespace lastmove::detail {

class DominoBoard {
 public:
  using State = std::uint64_t;  // the free cells; bit row * columns + column, from 0
  using Move = std::uint64_t;   // the two cells that the domino covers

  DominoBoard(int rows, int columns) : columns_(columns) {
    if (rows < 1 || columns < 1 || rows > 64 / columns)
      throw InputError("a board has 1 to 64 cells, not " + std::to_string(rows) + "x" +
                       std::to_string(columns));
    start_ = ~State{0} >> (64 - rows * columns);
    top_row_ = ~State{0} >> (64 - columns);
    for (int row = 0; row < rows; ++row) inner_ |= top_row_ >> 1 << (row * columns);
    for (int cell = 0; cell < 64; ++cell)
      row_start_[static_cast<std::size_t>(cell)] = static_cast<std::uint8_t>(cell - cell % columns);
  }

  /// Rows parted by `|`, with `.` for a free cell and `#` for a filled one: "..#|...".
  explicit DominoBoard(std::string_view picture) : DominoBoard(measured(picture)) {
    int cell = 0;
    for (const char mark : picture)
      if (mark != '|') start_ &= ~(State{mark == '#'} << cell++);
  }

  State start() const { return start_; }

  /// Single cells are no regions, since nobody can use them.
  void split(State free, auto&& part) const {
    // The cells with a free neighbour to the right, and below.
    const State across = free & free >> 1 & inner_;
    const State down = free & above(free);
    for (State rest = across | down; rest != 0;) {
      State region = rest & (0 - rest);
      for (State before = 0; region != before;) {
        before = region;
        region |= (across + (region & across)) ^ across;  // the carry runs to the end of a row of cells
        region |= (region >> 1 & across) | below(region & down) | (above(region) & down);
      }
      part(region);
      rest &= ~region;
    }
  }

  static int part_size(State free) { return count_bits(free); }

 protected:
  void place(State free, bool vertical, auto&& play) const {
    const State shape = vertical ? 1 | below(1) : 3;
    for (State anchors = free & (vertical ? above(free) : free >> 1 & inner_); anchors != 0;
         anchors &= anchors - 1) {
      const Move domino = shape << std::countr_zero(anchors);
      play(domino, free ^ domino);
    }
  }

  struct Shape {
    State cells = 0;
    int height = 0;
    int width = 0;
  };

  /// The least of the four reflections, moved into the top left corner.
  Shape least_image(State free) const {
    if (free == 0) return {};
    free >>= row_start_[static_cast<std::size_t>(std::countr_zero(free))];
    State used = 0;
    State flipped = 0;
    int height = 0;
    for (State rest = free; rest != 0; rest = above(rest), ++height) {
      used |= rest & top_row_;
      flipped = below(flipped) | (rest & top_row_);
    }
    const int margin = std::countr_zero(used);
    const int width = 64 - std::countl_zero(used) - margin;
    const int spare = 64 - (height - 1) * columns_ - width;
    free >>= margin;
    flipped >>= margin;
    return {std::min({free, flipped, reverse_bits(free) >> spare, reverse_bits(flipped) >> spare}), height,
            width};
  }

  /// The same, with a quarter turn allowed too.
  State least_turned_image(State free) const {
    const Shape shape = least_image(free);
    if (shape.height < shape.width || shape.height > columns_) return shape.cells;
    State turned = 0;
    for (State rest = shape.cells, column = 1; rest != 0; rest = above(rest), column *= 2)
      for (State row = rest & top_row_; row != 0; row &= row - 1)
        turned |= column << (std::countr_zero(row) * columns_);
    turned = least_image(turned).cells;
    return shape.height == shape.width ? std::min(shape.cells, turned) : turned;
  }

 private:
  // Two shifts, since one by 64 is undefined.
  State above(State cells) const { return cells >> (columns_ - 1) >> 1; }
  State below(State cells) const { return cells << (columns_ - 1) << 1; }

  static DominoBoard measured(std::string_view picture) {
    if (const std::size_t at = picture.find_first_not_of(".#|"); at != std::string_view::npos)
      throw InputError("character " + std::to_string(at + 1) + " of the board " + quote(picture) +
                       " is none of . (free), # (filled) and | (next row)");
    if (picture.size() > 128) throw InputError("a board has 1 to 64 cells, and this one is larger");
    const std::size_t width = std::min(picture.find('|'), picture.size());
    int rows = 0;
    for (std::size_t at = 0; at <= picture.size(); at += width + 1, ++rows)
      if (std::min(picture.find('|', at), picture.size()) != at + width)
        throw InputError("row " + std::to_string(rows + 1) +
                         " of the board is not as long as row 1. Fill it up with #");
    return {rows, static_cast<int>(width)};
  }

  int columns_;
  State start_ = 0;
  State top_row_ = 0;
  State inner_ = 0;  // all but the last column
  std::array<std::uint8_t, 64> row_start_{};
};

}  // namespace lastmove::detail
