// Sheets and their words, for the terminal and as SVG; and the names of cells.
#pragma once

#include <string>
#include <vector>

#include "lastmove/games/word_battle/reading.hpp"
#include "lastmove/words/alphabet.hpp"

namespace wordbattle {

namespace battle = lastmove::battle;

/// As in b3: the column's letters, then the row from 1.
std::string cell_name(battle::Cell cell);

/// From 0. On the plane a cell may lie off the part that is shown.
struct Coordinates {
  int row;
  int column;
};
/// Takes a cell, as b3 or as 3 2, off the front of the text.
Coordinates take_cell(std::string_view& text);
/// The whole text is one cell.
Coordinates parse_cell(std::string_view text);
battle::Cell on_sheet(Coordinates coordinates, const battle::Sheet& sheet);

/// Letters of one word are joined by - and |. The `marked` cells stand out in colour.
void print_sheet(const battle::Sheet& sheet, const battle::Reading& reading,
                 const lastmove::Alphabet& alphabet, const std::vector<battle::Cell>& marked = {});
void print_words(const battle::Reading& reading, const lastmove::Alphabet& alphabet);
/// "cat 4, dog 4".
std::string words_in_brief(const std::vector<battle::FoundWord>& words, const lastmove::Alphabet& alphabet);
/// Each row's letters run together; parted by spaces if a letter could then be misread.
std::vector<std::string> row_texts(const battle::Sheet& sheet, const lastmove::Alphabet& alphabet);

struct ScoredSheet {
  std::string name;
  battle::Sheet sheet;
  battle::Reading reading;
};
void print_scored(const ScoredSheet& scored, const lastmove::Alphabet& alphabet);
std::string sheets_svg(const std::vector<ScoredSheet>& sheets, const lastmove::Alphabet& alphabet);

}  // namespace wordbattle
