// How to read a word list, and the most that is read. The reader itself is in read_words.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

#include "lastmove/words/alphabet.hpp"
#include "lastmove/words/encoding.hpp"

namespace lastmove {

inline constexpr std::uint64_t max_file_bytes = std::uint64_t{2} << 30;
/// A list of millions of words may stand on one line.
inline constexpr std::size_t max_line_bytes = std::size_t{128} << 20;
inline constexpr std::size_t max_word_length = 1000;

/// As a column: every field of every line is a word.
inline constexpr std::size_t all_columns = ~std::size_t{0};

/// What a line holds: one entry, a word and its definition, fields, or a piece of JSON or source code.
enum class ListLayout { automatic, words, definitions, table, code };

struct ReadOptions {
  Alphabet alphabet = Alphabet();
  Encoding encoding = Encoding::unicode;
  /// Leaves out entries that begin with a capital.
  bool no_names = false;
  /// The column of a table that holds the words, from 1, or `all_columns`. 0 works it out.
  std::size_t column = 0;
  /// Or the header, key or variable that the words stand under. "keys" takes an object's keys.
  std::string column_name = {};
  ListLayout layout = ListLayout::automatic;
  /// The .aff file of a Hunspell dictionary. For a list read by its path, the default is the one beside it.
  std::filesystem::path affix_file = {};
  /// Makes Encoding::unicode overrule the .aff file, as any other encoding does.
  bool encoding_is_named = false;

  bool overrules_affix_file() const { return encoding_is_named || encoding != Encoding::unicode; }
};

}  // namespace lastmove
