// A sheet as the computer player sees it: the prospects of its lines, and of its free cells both ways.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "lastmove/games/word_battle/detail/line_prospects.hpp"

namespace lastmove::battle::detail {

struct FreeCell {
  /// Its row and its column, as lines of the sheet.
  std::array<std::uint8_t, 2> lines{};
  std::array<GapProspect, 2> gaps{};

  std::int16_t gain(std::size_t lane) const {
    return static_cast<std::int16_t>(gaps[0].gains[lane] + gaps[1].gains[lane]);
  }
};

struct GridState {
  std::vector<LineProspect> lines;
  /// Row after row.
  std::vector<FreeCell> free;
  /// Letters that are still to be written, the called one included.
  std::size_t calls_left = 0;
  /// The letter to write now, or 0 before it is called.
  Code called = 0;
};

}  // namespace lastmove::battle::detail
