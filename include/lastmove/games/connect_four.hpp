// Connect Four on bitboards, with the hints that alpha-beta and the census can use.
// A column takes height + 1 bits, from the bottom; the spare one keeps lines from wrapping round.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lastmove/core/bounds.hpp"
#include "lastmove/core/detail/quote.hpp"
#include "lastmove/math/detail/bits.hpp"

namespace lastmove {

class ConnectFour {
  using Cells = std::uint64_t;

 public:
  /// Made by `start()`, `after()` and moves alone.
  class State {
    friend ConnectFour;
    Cells mine_ = 0;  // of the player to move
    Cells all_ = 0;
    Cells my_threats_ = 0;  // would complete four
    Cells their_threats_ = 0;
    Cells code_ = 0;  // all the stones, plus the first player's: each board has its own
    Cells mirrored_code_ = 0;
    int ply_ = 0;
    bool lost_ = false;
  };
  /// A column, from 0. They are listed from the middle outwards, so ties go to the middle.
  using Move = int;
  static constexpr int max_width = 9;

  explicit ConnectFour(int width = 7, int height = 6) : width_(width), height_(height) {
    if (width < 1 || width > max_width || height < 1 || height > 15 || width * (height + 1) > 64)
      throw InputError(
          "a board has up to 9 columns and 15 rows, and width * (height + 1) is at most 64, as in 8x7 "
          "or 9x6; " +
          std::to_string(width) + "x" + std::to_string(height) + " is not such a size");
    for (int place = 0; place < width; ++place) {
      const int from_edge = (width - 1 - place) / 2;
      order_[static_cast<std::size_t>(place)] = (width - place) % 2 == 0 ? from_edge : width - 1 - from_edge;
      bottom_ |= Cells{1} << (place * (height + 1));
    }
    board_ = bottom_ * column_cells(0);
    for (int row = height - 1; row >= 0; row -= 2) followers_rows_ |= bottom_ << row;
  }

  int width() const { return width_; }
  int height() const { return height_; }
  static State start() { return {}; }

  /// The position after these columns, as digits from 1.
  State after(std::string_view columns) const {
    State state;
    while (!columns.empty()) {
      const std::string_view before = columns;
      const Move column = static_cast<Move>(detail::take_code_point(columns) - U'1');
      const auto refuse = [&](const std::string& problem) {
        throw InputError("move " + std::to_string(state.ply_ + 1) + ", " +
                         detail::quote(before.substr(0, before.size() - columns.size())) + ", " + problem);
      };
      if (column < 0 || column >= width_)
        refuse("is no column. Give digits from 1 to " + std::to_string(width_));
      if (ending(state)) refuse("comes after the game is over. Leave it out");
      if ((playable(state) & column_cells(column)) == 0)
        refuse("is illegal: that column is full. Choose another");
      state = drop(state, column, playable(state) & column_cells(column));
    }
    return state;
  }

  /// Whose stone is in a cell: player 1, player 2, or 0. Row 0 is the bottom.
  int stone(const State& state, int column, int row) const {
    const Cells cell = Cells{1} << (column * (height_ + 1) + row);
    return (state.all_ & cell) == 0 ? 0 : ((state.code_ - state.all_) & cell) != 0 ? 1 : 2;
  }

  void moves(const State& state, auto&& play) const { moves_into(playable(state), state, play); }

  std::optional<Result> ending(const State& state) const {
    if (state.lost_) return Result::loss;
    return state.all_ == board_ ? std::optional(Result::draw) : std::nullopt;
  }

  /// Mirror images share a key.
  static Cells key(const State& state) { return std::min(state.code_, state.mirrored_code_); }
  static int images(const State& state) { return state.code_ == state.mirrored_code_ ? 1 : 2; }
  static int ply(const State& state) { return state.ply_; }
  int plies_left(const State& state) const { return width_ * height_ - state.ply_; }

  State from_key(Cells code) const {
    State state;
    state.code_ = code;
    for (int column = 0; column < width_; ++column) {
      const Cells part = code >> (column * (height_ + 1)) & (2 * column_cells(0) + 1);
      const int stones = static_cast<int>(std::bit_width(part + 1)) - 1;
      state.ply_ += stones;
      state.all_ |= ((Cells{1} << stones) - 1) << (column * (height_ + 1));
      state.mirrored_code_ |= part << ((width_ - 1 - column) * (height_ + 1));
    }
    state.mine_ = (code - state.all_) ^ (state.ply_ % 2 == 0 ? 0 : state.all_);
    state.my_threats_ = threats(state.mine_);
    state.their_threats_ = threats(state.mine_ ^ state.all_);
    state.lost_ = has_four(state.mine_ ^ state.all_);
    return state;
  }

  /// A win at once, or else the moves that do not lose at once.
  void candidates(const State& state, auto&& play) const {
    const Cells wins = playable(state) & state.my_threats_;
    moves_into(wins != 0 ? wins : safe(state), state, play);
  }

  static int priority(const State&, Move, const State& next) {
    return detail::count_bits(next.their_threats_ & ~next.all_);
  }

  Bounds bounds(const State& state) const {
    if ((playable(state) & state.my_threats_) != 0) return {Outcome::win(1), Outcome::win(1)};
    const int left = plies_left(state);
    if (left > 1 && safe(state) == 0) return {Outcome::loss(2), Outcome::loss(2)};
    Bounds known{left < 4 ? Outcome::draw() : Outcome::loss(4), left < 3 ? Outcome::draw() : Outcome::win(3)};
    if (left % 2 == 1) return known;
    // The opponent can answer each stone with the one above it, and so gets every second cell from the top.
    // A cell that this leaves unpaired may go to the mover, who is answered in another such cell.
    const Cells theirs = (state.mine_ ^ state.all_) | (followers_rows_ & ~state.all_ & ~playable(state));
    if (!has_four(board_ ^ theirs)) known.upper = has_four(theirs) ? Outcome::loss(left) : Outcome::draw();
    return known;
  }

 private:
  Cells column_cells(Move column) const { return ((Cells{1} << height_) - 1) << (column * (height_ + 1)); }
  Cells playable(const State& state) const { return (state.all_ + bottom_) & board_; }

  Cells safe(const State& state) const {
    const Cells forced = playable(state) & state.their_threats_;
    if ((forced & (forced - 1)) != 0) return 0;
    return (forced != 0 ? forced : playable(state)) & ~(state.their_threats_ >> 1);
  }

  void moves_into(Cells cells, const State& state, auto& play) const {
    for (auto column = order_.begin(); cells != 0; ++column) {
      const Cells cell = cells & column_cells(*column);
      cells ^= cell;
      if (cell != 0) play(*column, drop(state, *column, cell));
    }
  }

  State drop(const State& state, Move column, Cells cell) const {
    const Cells added = state.ply_ % 2 == 0 ? 2 * cell : cell;
    State next;
    next.mine_ = state.mine_ ^ state.all_;
    next.all_ = state.all_ | cell;
    next.my_threats_ = state.their_threats_;
    next.their_threats_ = threats(state.mine_ | cell);
    next.code_ = state.code_ + added;
    next.mirrored_code_ =
        state.mirrored_code_ + (added >> (column * (height_ + 1)) << ((width_ - 1 - column) * (height_ + 1)));
    next.ply_ = state.ply_ + 1;
    next.lost_ = (cell & state.my_threats_) != 0;
    return next;
  }

  Cells threats(Cells stones) const {
    const auto along = [stones](int step) {
      const Cells below = stones << step;
      const Cells above = stones >> step;
      const Cells two_below = below & below << step;
      const Cells two_above = above & above >> step;
      return (two_below & (two_below << step | above)) | (two_above & (two_above >> step | below));
    };
    return board_ & ((stones << 1 & stones << 2 & stones << 3) | along(height_) | along(height_ + 1) |
                     along(height_ + 2));
  }

  bool has_four(Cells stones) const {
    const auto along = [stones](int step) {
      const Cells pairs = stones & stones >> step;
      return pairs & pairs >> 2 * step;
    };
    return (along(1) | along(height_) | along(height_ + 1) | along(height_ + 2)) != 0;
  }

  int width_;
  int height_;
  std::array<Move, max_width> order_{};
  Cells bottom_ = 0;
  Cells board_ = 0;
  Cells followers_rows_ = 0;
};

}  // namespace lastmove
