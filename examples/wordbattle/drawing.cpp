#include "wordbattle/drawing.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <sstream>

#include "common/markup.hpp"
#include "common/terminal.hpp"

namespace wordbattle {
namespace {

using battle::Cell;
using battle::Direction;
using lastmove::Alphabet;

constexpr lastmove::Letter joined_across = 1;
constexpr lastmove::Letter joined_down = 2;

std::string column_name(std::size_t column) {
  return (column < 26 ? "" : column_name(column / 26 - 1)) + static_cast<char>('a' + column % 26);
}

[[noreturn]] void refuse_cell() {
  throw lastmove::InputError("give a cell as b3, or as its row and column: 3 2");
}

void skip_separators(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t,;>"), text.size()));
}

int take_number(std::string_view& text) {
  skip_separators(text);
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || number < -1000 || number > 1000) refuse_cell();
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

/// For each cell, whether a word goes on from it to the right, and downwards.
battle::Sheet joints(const battle::Sheet& sheet, const battle::Reading& reading) {
  battle::Sheet marks(sheet.rows(), sheet.columns());
  for (const battle::FoundWord& found : reading.words)
    for (std::size_t place = 0; !found.struck && place + 1 < found.word.size(); ++place)
      marks[found.cell(place)] |= found.direction == Direction::across ? joined_across : joined_down;
  return marks;
}

void print_line(std::string line) { app::out() << line.erase(line.find_last_not_of(' ') + 1) << '\n'; }

void draw_sheet(std::ostream& svg, const ScoredSheet& scored, const Alphabet& alphabet, std::size_t unit) {
  const battle::Sheet& sheet = scored.sheet;
  svg << R"(<text y="-10" font-size="15">)" << app::xml_text(scored.name) << ": " << scored.reading.score
      << "</text>\n";
  for (std::size_t number = 0; number < sheet.letters().size(); ++number)
    svg << R"(<rect x=")" << sheet.cell(number).column * unit << R"(" y=")" << sheet.cell(number).row * unit
        << R"(" width=")" << unit << R"(" height=")" << unit << R"(" fill="none" stroke="#ccc"/>)" << '\n';
  for (const battle::FoundWord& found : scored.reading.words) {
    const bool across = found.direction == Direction::across;
    const char* const colour = found.struck ? "#888" : across ? "#1f77b4" : "#e6730f";
    svg << R"(<rect x=")" << found.start.column * unit + 5 << R"(" y=")" << found.start.row * unit + 5
        << R"(" width=")" << (across ? found.word.size() : 1) * unit - 10 << R"(" height=")"
        << (across ? 1 : found.word.size()) * unit - 10 << R"(" rx="15" fill-opacity="0.15" fill=")" << colour
        << R"(" stroke=")" << colour << R"("><title>)" << app::xml_text(alphabet.spell_word(found.word))
        << ": " << found.points << "</title></rect>\n";
  }
  for (std::size_t number = 0; number < sheet.letters().size(); ++number)
    if (const lastmove::Letter letter = sheet.letters()[number])
      svg << R"(<text x=")" << sheet.cell(number).column * unit + unit / 2 << R"(" y=")"
          << sheet.cell(number).row * unit + unit / 2 + 7 << R"(" font-size="20" text-anchor="middle">)"
          << app::xml_text(alphabet.spell(letter)) << "</text>\n";
}

}  // namespace

std::string cell_name(Cell cell) { return column_name(cell.column) + std::to_string(cell.row + 1); }

Coordinates take_cell(std::string_view& text) {
  skip_separators(text);
  int column = 0;
  for (; !text.empty() && std::isalpha(static_cast<unsigned char>(text[0])) != 0 && column < 1000;
       text.remove_prefix(1))
    column = column * 26 + std::tolower(text[0]) - 'a' + 1;
  const int row = take_number(text);
  return {row - 1, (column != 0 ? column : take_number(text)) - 1};
}

Coordinates parse_cell(std::string_view text) {
  const Coordinates coordinates = take_cell(text);
  if (!text.empty()) refuse_cell();
  return coordinates;
}

Cell on_sheet(Coordinates coordinates, const battle::Sheet& sheet) {
  const Cell cell{static_cast<std::size_t>(coordinates.row), static_cast<std::size_t>(coordinates.column)};
  if (!sheet.contains(cell))
    throw lastmove::InputError("the cells go from a1 to " +
                               cell_name({sheet.rows() - 1, sheet.columns() - 1}));
  return cell;
}

void print_sheet(const battle::Sheet& sheet, const battle::Reading& reading, const Alphabet& alphabet,
                 const std::vector<Cell>& marked) {
  std::size_t width = sheet.columns() > 26 ? 2 : 1;
  for (const lastmove::Letter letter : sheet.letters())
    if (letter != 0) width = std::max(width, app::display_width(alphabet.spell(letter)));
  const battle::Sheet marks = joints(sheet, reading);
  const bool has_joints = !reading.words.empty();
  std::string heading = "     ";
  for (std::size_t column = 0; column < sheet.columns(); ++column)
    heading += app::padded(column_name(column), width + 3);
  print_line(app::styled(app::Style::faint, heading.erase(heading.find_last_not_of(' ') + 1)));
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    std::string line =
        app::styled(app::Style::faint, (row < 9 ? "  " : " ") + std::to_string(row + 1)) + "  ";
    std::string below = "     ";
    for (std::size_t column = 0; column < sheet.columns(); ++column) {
      const Cell cell{row, column};
      const bool stands_out = std::find(marked.begin(), marked.end(), cell) != marked.end();
      line += app::padded(sheet[cell] == 0 ? app::styled(app::Style::faint, ".")
                                           : app::styled(stands_out ? app::Style::marked : app::Style::bold,
                                                         alphabet.spell(sheet[cell])),
                          width);
      line += (marks[cell] & joined_across) != 0 ? app::styled(app::Style::good, " - ") : "   ";
      below +=
          app::padded((marks[cell] & joined_down) != 0 ? app::styled(app::Style::good, "|") : "", width + 3);
    }
    print_line(line);
    if (has_joints && row + 1 < sheet.rows()) print_line(below);
  }
}

void print_words(const battle::Reading& reading, const Alphabet& alphabet) {
  if (reading.words.empty()) return;
  std::vector<std::vector<std::string>> rows{{"word", "from", "direction", "points"}};
  for (const battle::FoundWord& found : reading.words)
    rows.push_back({alphabet.spell_word(found.word), cell_name(found.start),
                    found.direction == Direction::across ? "across" : "down",
                    found.struck ? app::styled(app::Style::bad, "0, shared") : std::to_string(found.points)});
  app::print_table(rows);
}

std::string words_in_brief(const std::vector<battle::FoundWord>& words, const Alphabet& alphabet) {
  std::vector<std::string> parts;
  parts.reserve(words.size());
  for (const battle::FoundWord& found : words)
    parts.push_back(alphabet.spell_word(found.word) + " " + std::to_string(found.points));
  return app::joined(parts);
}

std::vector<std::string> row_texts(const battle::Sheet& sheet, const Alphabet& alphabet) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    std::vector<std::string> cells;
    lastmove::Word letters = sheet.line(row);
    for (const lastmove::Letter letter : letters) cells.push_back(letter == 0 ? "." : alphabet.spell(letter));
    std::erase(letters, U'\0');
    rows.push_back(app::joined(cells, alphabet.letters(alphabet.spell(letters)) == letters ? "" : " "));
  }
  return rows;
}

void print_scored(const ScoredSheet& scored, const Alphabet& alphabet) {
  app::out() << app::styled(app::Style::bold,
                            lastmove::detail::printable(scored.name) + ": " +
                                app::counted(static_cast<std::uint64_t>(scored.reading.score), "point"))
             << "\n\n";
  print_sheet(scored.sheet, scored.reading, alphabet);
  app::out() << '\n';
  print_words(scored.reading, alphabet);
}

std::string sheets_svg(const std::vector<ScoredSheet>& sheets, const Alphabet& alphabet) {
  constexpr std::size_t unit = 40;
  std::ostringstream body;
  std::size_t width = unit / 2;
  std::size_t height = 0;
  for (const ScoredSheet& scored : sheets) {
    body << "<g transform=\"translate(" << width << ' ' << unit << ")\">\n";
    draw_sheet(body, scored, alphabet, unit);
    body << "</g>\n";
    width += std::max(scored.sheet.columns() * unit, 9 * (scored.name.size() + 6)) + unit / 2;
    height = std::max(height, scored.sheet.rows() * unit + 3 * unit / 2);
  }
  return app::svg_document(width, height, body.str());
}

}  // namespace wordbattle
