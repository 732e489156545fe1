// Works out from its first lines how a word list is laid out. Where two readings are plausible it stops and
// names the option that settles it, since a wrong guess would change who wins.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lastmove/words/detail/fields.hpp"
#include "lastmove/words/detail/text_reader.hpp"

namespace lastmove::detail {

struct Layout {
  enum class Kind { plain, hunspell, json, table };
  Kind kind = Kind::plain;
  char delimiter = 0;
  std::size_t column = 0;  // from 0, or all_columns
  /// The lines up to this one are a title, a header or a count.
  std::uint64_t heading_lines = 0;
  std::string note;
};

/// `extension` is in lower case.
inline bool has_extension(std::string_view name, std::string_view extension) {
  return name.size() > extension.size() &&
         std::equal(extension.rbegin(), extension.rend(), name.rbegin(),
                    [](char lower, char given) { return (given | 0x20) == lower; });
}

inline bool is_one_of(std::string_view field, std::initializer_list<std::string_view> names) {
  std::string folded;
  while (!field.empty() && folded.size() < 20) append_utf8(folded, take_letter(field, true));
  return std::find(names.begin(), names.end(), folded) != names.end();
}

inline bool names_the_word_column(std::string_view field) {
  return is_one_of(field, {"word", "words", "lemma", "term", "entry", "headword", "слово", "слова", "szó",
                           "słowo", "reč", "реч", "wort", "mot", "palabra", "parola"});
}

inline bool names_a_total(std::string_view field) {
  return is_one_of(field, {"total", "sum", "итого", "всего", "összesen", "razem", "ukupno", "summe"});
}

class LayoutFinder {
 public:
  /// `column` counts from 1; 0 leaves the choice to the finder.
  LayoutFinder(const TextReader& text, std::string_view block, std::size_t column)
      : text_(text), column_(column) {
    block = block.substr(0, std::size_t{1} << 16);
    for (std::uint64_t number = 1; !block.empty() && rows_.size() < 500; ++number) {
      const std::string_view line = take_line(block);
      if (!consists_of(trim(line), ",;\t\"") && !is_comment(trim(line))) rows_.push_back({line, number});
    }
  }

  Layout find() {
    if (rows_.empty() || find_json()) return layout_;
    skip_title();
    const bool counted = rows_.size() > 1 && consists_of(trim(rows_[0].text), "0123456789");
    if (counted) skip_rows(1);
    if (rows_.empty() || find_hunspell(counted)) return layout_;
    if (const char delimiter = find_delimiter()) {
      find_table(delimiter);
    } else if (column_ > 1) {
      text_.refuse(rows_[0].number, "the list has one column. Leave out --column");
    } else {
      look_at_first_word();
    }
    return layout_;
  }

 private:
  struct Row {
    std::string_view text;
    std::uint64_t number;
    Fields fields = {};

    std::string_view field(std::size_t column) const { return column < fields.size() ? fields[column] : ""; }
    std::size_t filled() const {
      return fields.size() - static_cast<std::size_t>(std::count(fields.begin(), fields.end(), ""));
    }
  };

  struct Column {
    std::size_t figures = 0;
    std::size_t texts = 0;
    std::size_t words = 0;
    std::set<std::string_view> distinct;
  };

  std::size_t count_rows(auto test) const {
    return static_cast<std::size_t>(std::count_if(rows_.begin(), rows_.end(), test));
  }

  void skip_rows(std::size_t count) {
    if (count == 0) return;
    layout_.heading_lines = rows_[count - 1].number;
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
  }

  bool find_json() {
    const std::string_view first = trim(rows_[0].text);
    const std::string_view rest = trim(first.substr(1));
    if ((first[0] != '[' && first[0] != '{') || !consists_of(rest.substr(0, 1), "\"[]{}")) return false;
    layout_.kind = Layout::Kind::json;
    return true;
  }

  /// A title is underlined, or stands between two rules.
  void skip_title() {
    if (is_rule(trim(rows_[0].text))) skip_rows(1);
    if (rows_.size() > 2 && is_rule(trim(rows_[1].text)) && rows_[1].number == rows_[0].number + 1)
      skip_rows(2);
  }

  bool find_hunspell(bool counted) {
    const std::size_t flagged =
        count_rows([](const Row& row) { return row.text.find('/') != std::string_view::npos; });
    if (has_extension(text_.name(), ".dic") ? !counted && flagged == 0
                                            : !counted || flagged * 5 < rows_.size())
      return false;
    layout_.kind = Layout::Kind::hunspell;
    layout_.note = "a Hunspell dictionary: only its stems are read, without their inflected forms";
    return true;
  }

  char find_delimiter() {
    for (const char delimiter : {'\t', ';', by_figures, ',', '|', by_blanks}) {
      for (Row& row : rows_) row.fields = fields_of(row.text, delimiter);
      const std::size_t parted = count_rows([&](const Row& row) {
        // Beside figures, anything but a word is more likely a row that another delimiter parts.
        return row.filled() > 1 && (delimiter != by_figures ||
                                    std::count_if(row.fields.begin(), row.fields.end(), is_all_letters) == 1);
      });
      if (delimiter != by_blanks ? parted * 3 > rows_.size()
                                 : parted > 0 && (column_ != 0 || parted * 2 > rows_.size()))
        return delimiter;
    }
    return 0;
  }

  std::vector<Column> survey_columns() const {
    std::vector<Column> columns;
    for (const Row& row : rows_) {
      columns.resize(std::max(columns.size(), row.fields.size()));
      for (std::size_t at = 0; at < row.fields.size(); ++at) {
        if (row.fields[at].empty()) continue;
        ++(is_figure(row.fields[at]) ? columns[at].figures : columns[at].texts);
        columns[at].words += is_all_letters(row.fields[at]);
        columns[at].distinct.insert(row.fields[at]);
      }
    }
    return columns;
  }

  /// Skips a header and the titles above it. Returns the column that it calls the words', if it does.
  std::optional<std::size_t> skip_header() {
    const std::vector<Column> columns = survey_columns();
    std::size_t heading = 0;
    for (std::size_t at = 0; at + 1 < rows_.size() && at < 10; ++at) {
      const Row& row = rows_[at];
      if (std::any_of(row.fields.begin(), row.fields.end(), is_figure)) {
        if (row.filled() > 1) break;
        continue;
      }
      const auto name = std::find_if(row.fields.begin(), row.fields.end(), names_the_word_column);
      if (row.filled() > 1 && name != row.fields.end() && count_rows([&](const Row& each) {
                                                            return each.number < row.number &&
                                                                   each.filled() >= row.filled();
                                                          }) == 0) {
        const auto column = static_cast<std::size_t>(name - row.fields.begin());
        skip_rows(at + 1);
        return column;
      }
      for (std::size_t column = 0; column < row.fields.size(); ++column)
        if (!row.fields[column].empty() && columns[column].figures >= columns[column].texts) heading = at + 1;
    }
    skip_rows(heading);
    // Lines of one field above a table whose every row has more are its title.
    const auto body =
        std::find_if(rows_.begin(), rows_.end(), [](const Row& row) { return row.filled() > 1; });
    if (heading == 0 && rows_.end() - body > 1 &&
        std::all_of(body, rows_.end(), [](const Row& row) { return row.filled() > 1; }))
      skip_rows(static_cast<std::size_t>(body - rows_.begin()));
    return std::nullopt;
  }

  /// Words that run on from line to line, as opposed to a table of words with, say, their translations.
  bool is_running_list(char delimiter) const {
    if (rows_.size() == 1) return true;
    if (delimiter != ',' && delimiter != ';') return false;
    for (const Column& column : survey_columns())
      if (column.figures > 0 || (column.texts > 1 && column.distinct.size() * 2 <= column.texts))
        return false;
    const std::size_t width = rows_[0].fields.size();
    const bool ragged = count_rows([&](const Row& row) { return row.fields.size() != width; }) > 0;
    const bool spaced = rows_[0].text.find(std::string{delimiter, ' '}) != std::string_view::npos;
    return ragged || (spaced && (width > 2 || rows_.size() < 3));
  }

  void find_table(char delimiter) {
    layout_.kind = Layout::Kind::table;
    layout_.delimiter = delimiter;
    layout_.column = all_columns;
    if (column_ == all_columns) return;
    const std::optional<std::size_t> named = skip_header();
    const std::vector<Column> columns = survey_columns();
    std::vector<std::size_t> of_words;
    for (std::size_t at = 0; at < columns.size(); ++at)
      if (columns[at].words > 0 && columns[at].words * 2 >= columns[at].texts + columns[at].figures)
        of_words.push_back(at);

    if (column_ > columns.size())
      text_.refuse(rows_[0].number,
                   "the list has " + std::to_string(columns.size()) + " columns. Lower --column");
    if (column_ != 0 || named || of_words.size() <= 1) {
      layout_.column = column_ != 0 ? column_ - 1 : named.value_or(of_words.empty() ? 0 : of_words[0]);
      if (column_ == 0)
        layout_.note = "the words are taken from column " + std::to_string(layout_.column + 1);
    } else if (is_running_list(delimiter)) {
      layout_.note = "a line is read as several words";
    } else {
      text_.refuse(rows_[0].number,
                   quote(trim(rows_[0].text)) +
                       " has several fields that could be words. Give --column N for the column "
                       "that holds them, or --column all if every field is a word");
    }
  }

  /// A single word on top may be a title. A spreadsheet's usual header is one; else the user is told.
  void look_at_first_word() {
    const auto capitalised = [](const Row& row) {
      std::string_view text = trim(row.text);
      const char32_t first = take_code_point(text);
      return lower_case(first) != first;
    };
    const std::string_view first = unquoted(rows_[0].text);
    if (rows_.size() < 2 || !is_all_letters(first)) return;
    const bool named = names_the_word_column(first);
    if (named && (has_extension(text_.name(), ".csv") || has_extension(text_.name(), ".tsv")))
      return skip_rows(1);
    if (named ||
        (capitalised(rows_[0]) && count_rows(capitalised) == 1 && rows_[1].number > rows_[0].number + 1))
      layout_.note = quote(first) + " on line " + std::to_string(rows_[0].number) +
                     " is read as a word; put # before it if it is a title";
  }

  const TextReader& text_;
  std::size_t column_;
  std::vector<Row> rows_;
  Layout layout_;
};

}  // namespace lastmove::detail
