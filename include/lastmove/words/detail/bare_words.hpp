// The reader's fast path: finds the lines of a block that hold nothing but letters of one or two bytes.
// A whole block is folded without a branch on its content, since the ends of words cannot be predicted.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "lastmove/words/detail/letters.hpp"
#include "lastmove/words/word.hpp"

namespace lastmove::detail {

class BareWords {
 public:
  explicit BareWords(bool keep_yo) {
    for (char32_t code = 0; code < 0x800; ++code) {
      if (!is_letter(code)) continue;
      const auto letter = static_cast<std::uint16_t>(merge_variants(lower_case(code), keep_yo));
      short_letters_[code] = letter;
      if (code >= 0x80) pairs_[(0xC0 | code >> 6) | (0x80 | (code & 0x3F)) << 8] = letter;
    }
    for (std::size_t next = 0; next < 256; ++next) {
      if (is_continuation(next)) continue;
      for (std::size_t byte = 0; byte < 0xC0; ++byte)
        pairs_[byte | next << 8] = is_continuation(byte) ? skip : short_letters_[byte];
    }
  }

  /// The folded form of a code point below U+0800, or 0 if it is no letter.
  Letter short_letter(char32_t code) const { return short_letters_[code]; }

  /// The block ends with a line end. Only its first 128 KiB are looked at.
  void scan(std::string_view block) {
    start_ = block.data();
    const std::size_t size = std::min<std::size_t>(block.size() - 1, std::size_t{1} << 17);
    if (letters_.size() < size + 2) {
      letters_.resize(size + 2);
      stops_.resize(size + 2);
    }
    const auto* const bytes = reinterpret_cast<const unsigned char*>(start_);
    const std::uint16_t* const pairs = pairs_.data();
    Letter* const letters = letters_.data();
    std::uint64_t* stop_at = stops_.data();
    std::uint64_t count = 0;
    for (std::size_t at = 0; at < size; ++at) {
      const std::uint16_t letter = pairs[bytes[at] | bytes[at + 1] << 8];
      letters[count] = letter;
      *stop_at = count << 32 | at;
      count += letter != skip;
      stop_at += letter == stop;
    }
    *stop_at = count << 32 | size;
    last_ = static_cast<std::size_t>(stop_at - stops_.data());
    next_ = 0;
  }

  /// If the line at the front of the scanned block is a bare word, gives it and sets `entry` to its text.
  /// Lines are asked about in order.
  WordView word_at(std::string_view block, std::string_view& entry) {
    const auto begin = static_cast<std::size_t>(block.data() - start_);
    while (next_ <= last_ && byte_of(stops_[next_]) < begin) ++next_;
    if (next_ > last_ || is_continuation(static_cast<unsigned char>(block[0]))) return {};
    const char* const end = start_ + byte_of(stops_[next_]);
    if (*end != '\n' && *end != '\r') return {};
    entry = {block.data(), static_cast<std::size_t>(end - block.data())};
    const std::size_t first = next_ == 0 ? 0 : letter_of(stops_[next_ - 1]) + 1;
    return {letters_.data() + first, letter_of(stops_[next_++]) - first};
  }

 private:
  static constexpr std::uint16_t stop = 0;  // anything that is no short letter
  static constexpr std::uint16_t skip = 1;  // the second byte of a letter

  static bool is_continuation(std::size_t byte) { return byte >> 6 == 2; }
  static std::size_t byte_of(std::uint64_t place) { return static_cast<std::uint32_t>(place); }
  static std::size_t letter_of(std::uint64_t place) { return static_cast<std::size_t>(place >> 32); }

  std::vector<std::uint16_t> short_letters_ = std::vector<std::uint16_t>(0x800);
  std::vector<std::uint16_t> pairs_ = std::vector<std::uint16_t>(0x10000);  // by a byte and the next
  std::vector<Letter> letters_;
  std::vector<std::uint64_t> stops_;  // where each stop stands among the letters and among the bytes
  const char* start_ = nullptr;
  std::size_t next_ = 0;
  std::size_t last_ = 0;
};

}  // namespace lastmove::detail
