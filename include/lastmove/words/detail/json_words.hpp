// Reads a JSON array of strings, a line at a time. No string of JSON spans two lines.
#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

#include "lastmove/words/detail/text_reader.hpp"

namespace lastmove::detail {

class JsonWords {
 public:
  explicit JsonWords(const TextReader& text) : text_(text) {}

  /// Calls `take(string)` for each string of the line.
  void read_line(std::string_view line, auto take) {
    while (!(line = trim(line)).empty()) {
      const char next = line[0];
      if (next == '"' && expected_ == Expected::word) {
        take(std::string_view(take_string(line)));
        expected_ = Expected::comma;
        continue;
      }
      if ((next == '[' && expected_ == Expected::array) || (next == ',' && expected_ == Expected::comma)) {
        expected_ = Expected::word;
      } else if (next == ']' && (expected_ == Expected::word || expected_ == Expected::comma)) {
        expected_ = Expected::nothing;
      } else {
        refuse(quote(line) + " is unexpected");
      }
      line.remove_prefix(1);
    }
  }

  void finish() const {
    if (expected_ != Expected::nothing) refuse("the file ends before the closing ]");
  }

 private:
  enum class Expected { array, word, comma, nothing };

  std::string take_string(std::string_view& line) const {
    std::string text;
    for (line.remove_prefix(1); !line.starts_with('"');) {
      if (line.size() < 2) refuse("a string is not closed");
      if (line.starts_with("\\u")) {
        char32_t code = take_code_unit(line);
        if (code >> 10 == 0x36 && line.starts_with("\\u"))
          code = 0x10000 + ((code & 0x3FF) << 10) + (take_code_unit(line) & 0x3FF);
        append_utf8(text, code);
      } else if (line[0] == '\\') {
        text += std::string_view("nrt").find(line[1]) != std::string_view::npos
                    ? ' '
                    : '\\';  // a blank, or no letter
        line.remove_prefix(2);
      } else {
        text += line[0];
        line.remove_prefix(1);
      }
    }
    line.remove_prefix(1);
    return text;
  }

  char32_t take_code_unit(std::string_view& line) const {
    std::uint16_t unit = 0;
    if (line.size() < 6 || std::from_chars(line.data() + 2, line.data() + 6, unit, 16).ptr != line.data() + 6)
      refuse(quote(line.substr(0, 6)) + " is no escape");
    line.remove_prefix(6);
    return unit;
  }

  [[noreturn]] void refuse(const std::string& problem) const {
    text_.refuse(problem + R"(. A list in JSON must be one array of strings, as in ["owl", "wren"])");
  }

  const TextReader& text_;
  Expected expected_ = Expected::array;
};

}  // namespace lastmove::detail
