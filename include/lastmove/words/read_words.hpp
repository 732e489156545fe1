// read_words: the one reader of word lists. It streams, in time linear in the file.
// docs/word-lists.md has the formats.
#pragma once

#include <filesystem>
#include <fstream>
#include <istream>
#include <string>
#include <utility>

#include "lastmove/words/detail/word_reader.hpp"
#include "lastmove/words/read_options.hpp"
#include "lastmove/words/read_report.hpp"

namespace lastmove {

/// Calls `take(WordView)` for each entry, in file order and with repeats. `name` stands in messages.
/// Throws InputError for a list that cannot be read, is ambiguous, or has no words.
template <class Take>
ReadReport read_words(std::istream& in, const std::string& name, const ReadOptions& options, Take take) {
  const bool ask_affix_file = !options.affix_file.empty() && !options.overrules_affix_file();
  const auto encoding = ask_affix_file ? detail::declared_encoding(options.affix_file) : options.encoding;
  detail::TextReader text(in, name, encoding.value_or(Encoding::iso_8859_1));  // Hunspell's default
  text.encoding_is_assumed = !encoding;
  text.encoding_advice = "Name the file's encoding with --encoding: " + std::string(detail::code_page_list);
  return detail::WordReader<Take>(text, options, take).read();
}

template <class Take>
ReadReport read_words(const std::filesystem::path& path, ReadOptions options, Take take) {
  std::ifstream file = detail::open_file(path);
  if (options.affix_file.empty()) options.affix_file = detail::affix_file_beside(path);
  return read_words(file, detail::path_name(path), options, std::move(take));
}

}  // namespace lastmove
