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
  detail::TextReader text(in, name, options.encoding);
  text.encoding_advice =
      "Name the file's encoding with --encoding: cp1250, cp1251, cp1252, koi8-r, iso-8859-1 or iso-8859-2";
  return detail::WordReader<Take>(text, options, take).read();
}

template <class Take>
ReadReport read_words(const std::filesystem::path& path, ReadOptions options, Take take) {
  std::ifstream file = detail::open_file(path);
  if (options.encoding == Encoding::unicode && detail::has_extension(detail::path_name(path), ".dic"))
    options.encoding = detail::hunspell_encoding(path);
  return read_words(file, detail::path_name(path), options, std::move(take));
}

}  // namespace lastmove
