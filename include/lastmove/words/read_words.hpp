// read_words: the one reader of word lists. It streams, in time linear in the file.
// docs/word-lists.md has the formats.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <istream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lastmove/words/alphabet.hpp"
#include "lastmove/words/bare_words.hpp"
#include "lastmove/words/read_report.hpp"
#include "lastmove/words/text_reader.hpp"

namespace lastmove {

inline constexpr std::size_t max_word_length = 1000;

struct ReadOptions {
  Alphabet alphabet = Alphabet();
  Encoding encoding = Encoding::unicode;
  /// Leaves out entries that begin with a capital.
  bool no_names = false;
};

namespace detail {

template <class Take>
class WordReader {
 public:
  WordReader(TextReader& text, const ReadOptions& options, Take& take)
      : text_(text), options_(options), take_(take), bare_words_(keep_yo()) {}

  ReadReport read() {
    for (auto block = text_.next_block(); !block.empty(); block = text_.next_block()) {
      bare_words_.scan(block);
      while (!block.empty()) {
        ++text_.line_number;
        if (!take_bare_word(block)) take_entry(trim(text_.checked(take_line(block))));
      }
    }
    if (report_.taken == 0) {
      const std::string why = report_.summary();
      throw InputError(text_.name() + " has no words" + (why.empty() ? "" : " (" + why + ")") +
                       ". Give a list with one word a line");
    }
    return std::move(report_);
  }

 private:
  bool keep_yo() const { return options_.alphabet.yo() == Yo::keep; }

  /// The path that nearly every line of a large list takes.
  bool take_bare_word(std::string_view& block) {
    std::string_view entry;
    const WordView word = bare_words_.word_at(block, entry);
    if (word.empty() || word.size() > max_word_length) return false;
    block.remove_prefix(entry.size());
    block.remove_prefix(block.starts_with("\r\n") ? 2 : 1);
    accept(entry, word);
    return true;
  }

  void take_entry(std::string_view entry) {
    if (entry.empty()) return;
    std::size_t length = 0;
    for (std::string_view rest = entry; !rest.empty(); ++length) {
      if (length == max_word_length)
        text_.refuse(quote(entry) +
                     " is longer than 1000 letters, the limit for a word. Put one word on each line");
      // The table serves unless an accent may follow; accents begin with the bytes CC and CD.
      std::string_view after = rest;
      const char32_t code = take_code_point(after);
      const bool bare = code < 0x800 && !after.starts_with('\xCC') && !after.starts_with('\xCD');
      letters_[length] = bare ? bare_words_.short_letter(code) : take_letter(rest, keep_yo());
      if (bare) rest = after;
      if (letters_[length] == 0) return omit(Omission::not_letters, entry);
    }
    accept(entry, {letters_.data(), length});
  }

  void accept(std::string_view entry, WordView word) {
    if (options_.no_names) {
      std::string_view rest = entry;
      const char32_t first = take_code_point(rest);
      if (lower_case(first) != first) return omit(Omission::capitalised, entry);
    }
    if (!options_.alphabet.is_universal()) {
      if (!options_.alphabet.group(grouped_ = word)) return omit(Omission::outside_alphabet, entry);
      word = grouped_;
    }
    ++report_.taken;
    take_(word);
  }

  void omit(Omission reason, std::string_view entry) { leave_out(report_, reason, entry, text_.line_number); }

  TextReader& text_;
  const ReadOptions& options_;
  Take& take_;
  ReadReport report_;
  BareWords bare_words_;
  std::array<Letter, max_word_length> letters_{};
  Word grouped_;
};

}  // namespace detail

/// Calls `take(WordView)` for each entry, in file order and with repeats. `name` stands in messages.
/// Throws InputError for a list that cannot be read, is ambiguous, or has no words.
template <class Take>
ReadReport read_words(std::istream& in, const std::string& name, const ReadOptions& options, Take take) {
  detail::TextReader text(in, name, options.encoding);
  return detail::WordReader<Take>(text, options, take).read();
}

template <class Take>
ReadReport read_words(const std::filesystem::path& path, const ReadOptions& options, Take take) {
  std::ifstream file = detail::open_file(path);
  return read_words(file, detail::path_name(path), options, std::move(take));
}

}  // namespace lastmove
