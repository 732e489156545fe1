#include "wordbattle/advisers.hpp"

#include "wordbattle/referee.hpp"

namespace wordbattle {

Advisers::View Advisers::view_of(std::size_t seat) {
  const Seat& mine = match_.seats()[seat];
  if (!players_.contains(seat)) {
    players_.try_emplace(seat, vocabulary_.words(), match_.rules(), vocabulary_.frequencies(), match_.calls(),
                         mine.skill.value_or(battle::Skill::lookahead), effort_for(options_, 100, seat),
                         options_.limits.untimed());
  }
  battle::Player& player = players_.at(seat);
  if (!match_.rules().plane || mine.skill) return {player, mine.sheet, {0, 0}};

  // A person's sheet on the plane has any shape: the player looks at the square that holds most of its
  // letters, as near the middle as can be.
  View view{player, player.empty_sheet(), {0, 0}};
  const int side = static_cast<int>(view.sheet.rows());
  const int rows = static_cast<int>(mine.sheet.rows());
  const int columns = static_cast<int>(mine.sheet.columns());
  std::pair<std::size_t, int> best{0, INT32_MIN};
  for (int top = 1 - side; top < rows; ++top) {
    for (int left = 1 - side; left < columns; ++left) {
      battle::Sheet square = player.empty_sheet();
      for (std::size_t number = 0; number < square.letters().size(); ++number) {
        const battle::Cell here = square.cell(number);
        const battle::Cell there{here.row + static_cast<std::size_t>(top),
                                 here.column + static_cast<std::size_t>(left)};
        if (mine.sheet.contains(there)) square[here] = mine.sheet[there];
      }
      const std::pair merit{square.filled(),
                            -std::abs(2 * top + side - rows) - std::abs(2 * left + side - columns)};
      if (merit <= best) continue;
      best = merit;
      view.sheet = std::move(square);
      view.origin = {top, left};
    }
  }
  return view;
}

lastmove::Letter Advisers::letter_for(std::size_t seat) {
  const View view = view_of(seat);
  return view.player.call(view.sheet);
}

Coordinates Advisers::cell_for(std::size_t seat) {
  const View view = view_of(seat);
  const battle::Cell cell = view.player.place(view.sheet, match_.called().back());
  return {view.origin.row + static_cast<int>(cell.row), view.origin.column + static_cast<int>(cell.column)};
}

}  // namespace wordbattle
