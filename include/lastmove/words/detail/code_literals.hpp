// Parses the lists and objects of JSON or of source code, a line at a time, and passes over the rest.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "lastmove/words/detail/text_reader.hpp"

namespace lastmove::detail {

inline bool is_name_character(char c) {
  const char lower = static_cast<char>(c | 0x20);
  return static_cast<unsigned char>(c) >= 0x80 || (lower >= 'a' && lower <= 'z') || (c >= '0' && c <= '9') ||
         c == '_' || c == '$';
}

/// The values in the order of the file, each group followed by what it holds. Value 0 is the whole file.
class CodeLiterals {
 public:
  enum class Type : std::uint8_t { other, string, group };
  enum class Label : std::uint8_t { none, key, variable };
  struct Span {
    std::uint32_t begin = 0;
    std::uint32_t size = 0;
  };
  struct Value {
    Span name;
    Span text;
    std::uint32_t line = 1;
    std::uint32_t end = 0;  // the next value that is not inside this one
    Type type = Type::group;
    Label label = Label::none;
  };

  explicit CodeLiterals(const TextReader& text) : text_(text) {}

  const Value& operator[](std::size_t at) const { return values_[at]; }
  std::string_view spelling(Span span) const { return std::string_view(pool_).substr(span.begin, span.size); }
  bool in_comment() const { return !comment_end_.empty(); }
  /// Names and numbers outside all brackets.
  std::uint64_t loose_names() const { return loose_names_; }

  void read_line(std::string_view line) {
    if (open_.size() == 1 && previous_ != '=') open_[0].start_item();
    while (!(line = trim(line)).empty()) {
      if (in_comment()) {
        const std::size_t end = line.find(comment_end_);
        if (end == std::string_view::npos) return;
        line.remove_prefix(end + comment_end_.size());
        comment_end_ = {};
      } else if (line[0] == '#' || line.starts_with("//")) {
        return;
      } else {
        take_token_of(line);
      }
    }
  }

  void finish() {
    if (in_comment()) refuse("the file ends before the closing " + std::string(comment_end_));
    if (open_.size() > 1) refuse(std::string("the file ends before the closing ") + open_.back().closer);
    values_[0].end = count();
  }

 private:
  /// A bracket that is not yet closed, and the item that is being read inside it.
  struct Open {
    std::uint32_t value = 0;
    char closer = 0;
    bool has_text = false;
    bool has_comma = false;
    Span name = {};
    Label label = Label::none;
    bool begun = false;
    bool stored = false;

    void start_item() { *this = {value, closer, has_text, has_comma}; }
  };

  void take_token_of(std::string_view& line) {
    for (const std::string_view opener : {"/*", R"(""")", "'''"}) {
      if (line[0] != opener[0] || !line.starts_with(opener)) continue;
      comment_end_ = opener == "/*" ? "*/" : opener;
      return line.remove_prefix(opener.size());
    }
    char token = line[0];
    if (token == '"' || token == '\'' || token == '`') {
      take_string(line);
      token = '"';
    } else if (is_name_character(token)) {
      take_name(line);
      token = previous_ == '=' || name_ == "default" ? '=' : 'a';
    } else {
      const bool doubled = line.starts_with("::") || line.starts_with("==");
      const bool arrow = line.starts_with("=>");
      line.remove_prefix(doubled || arrow ? 2 : 1);
      take_mark(doubled ? '.' : arrow && previous_ == '"' ? ':' : token);
    }
    if (token != '+') previous_ = token;
  }

  void take_name(std::string_view& line) {
    const auto size = std::find_if_not(line.begin(), line.end(), is_name_character) - line.begin();
    // A size or an index is no name: words[4] = ...
    if (open_.back().closer != ']') name_ = line.substr(0, static_cast<std::size_t>(size));
    line.remove_prefix(static_cast<std::size_t>(size));
    open_.back().begun = true;
    loose_names_ += open_.size() == 1;
    if (name_ == "default" && open_.size() == 1) label_item(Label::variable, store(name_));
  }

  void take_mark(char mark) {
    Open& open = open_.back();
    if (const std::size_t kind = std::string_view("[{(").find(mark); kind != std::string_view::npos) {
      if (open_.size() > 100) refuse("brackets are nested more than 100 deep");
      open_.push_back({count(), "]})"[kind]});
      values_.push_back(
          {open_[open_.size() - 2].name, {}, line(), 0, Type::group, open_[open_.size() - 2].label});
    } else if (mark == ']' || mark == '}' || mark == ')') {
      close(mark);
    } else if (mark == ',' || mark == ';') {
      if (mark == ',') end_item();
      open.has_comma = true;
      open.start_item();
    } else if (mark == ':' && open.label == Label::none && previous_ == '"' && open_.size() > 1) {
      label_item(Label::key, values_.back().text);
      values_.pop_back();
    } else if (mark == ':' && open.label == Label::none && previous_ == 'a') {
      label_item(open_.size() > 1 ? Label::key : Label::variable, store(name_));
    } else if (mark == '=') {
      label_item(Label::variable, open.label == Label::none ? store(name_) : open.name);
    }
  }

  void label_item(Label label, Span name) {
    open_.back().label = label;
    open_.back().name = name;
    open_.back().stored = false;
  }

  /// A number, or whatever else holds no text, still takes its place in a row or under a key.
  void end_item() {
    const Open& open = open_.back();
    if (open_.size() > 1 && open.begun && !open.stored && open.label != Label::variable) add(Type::other, {});
  }

  void close(char closer) {
    if (closer != open_.back().closer) refuse(quote(std::string(1, closer)) + " is unexpected");
    end_item();
    const Open closed = open_.back();
    open_.pop_back();
    open_.back().begun = true;
    const bool is_call = closer == ')' && !closed.has_comma && count() == closed.value + 2;  // print("done")
    if (!closed.has_text || is_call) {
      const Value inner = values_.back();
      values_.resize(closed.value);
      if (is_call && inner.type == Type::string && open_.size() > 1) add(Type::string, inner.text);
      return;
    }
    values_[closed.value].end = count();
    open_.back().has_text = open_.back().stored = true;
  }

  void add(Type type, Span text) {
    Open& open = open_.back();
    values_.push_back({open.name, text, line(), count() + 1, type, open.label});
    open.has_text = open.has_text || type == Type::string || open.label == Label::key;
    open.stored = true;
  }

  void take_string(std::string_view& line) {
    const std::string_view start = line;
    string_.clear();
    for (line.remove_prefix(1); !line.starts_with(start[0]);) {
      if (line.size() < 2) refuse("a string is not closed");
      if (line[0] == '\\') {
        take_escape(line);
      } else {
        string_ += line[0];
        line.remove_prefix(1);
      }
    }
    line.remove_prefix(1);
    if (open_.size() == 1) return;
    if (previous_ != '"') return add(Type::string, store(string_));
    // The pieces of a long definition are of no interest, but two words must not run together.
    if (open_.back().label == Label::none &&
        trim(spelling(values_.back().text)).find(' ') == std::string::npos)
      refuse("a comma is missing before " + quote(start.substr(0, start.size() - line.size())));
  }

  void take_escape(std::string_view& line) {
    if (line[1] == 'u' || line[1] == 'U' || line[1] == 'x') {
      char32_t code = take_code(line);
      if (code >> 10 == 0x36 && line.starts_with("\\u"))
        code = 0x10000 + ((code & 0x3FF) << 10) + (take_code(line) & 0x3FF);
      return append_utf8(string_, code);
    }
    // A blank, or no letter.
    string_ += std::string_view("nrt").find(line[1]) != std::string_view::npos ? ' ' : '\\';
    line.remove_prefix(static_cast<unsigned char>(line[1]) < 0x80 ? 2 : 1);
  }

  char32_t take_code(std::string_view& line) const {
    const bool braced = line.substr(2).starts_with('{');
    const std::size_t plain_size = line[1] == 'x' ? 4 : line[1] == 'u' ? 6 : 10;
    const std::size_t end = braced ? line.substr(0, 10).find('}') : plain_size;
    std::uint32_t code = 0;
    if (end > line.size() || end < 4 ||
        std::from_chars(line.data() + 2 + braced, line.data() + end, code, 16).ptr != line.data() + end ||
        code > 0x10FFFF)
      refuse(quote(line.substr(0, plain_size)) + " is no escape");
    line.remove_prefix(end + braced);
    return code;
  }

  Span store(std::string_view text) {
    if (pool_.size() + text.size() > max_file_bytes) refuse_size(text_.name());
    const Span span{static_cast<std::uint32_t>(pool_.size()), static_cast<std::uint32_t>(text.size())};
    pool_ += text;
    return span;
  }

  std::uint32_t count() const { return static_cast<std::uint32_t>(values_.size()); }
  std::uint32_t line() const { return static_cast<std::uint32_t>(text_.line_number); }

  [[noreturn]] void refuse(const std::string& problem) const {
    text_.refuse(problem + ". Mend the JSON or code, or give --layout words if it is neither");
  }

  const TextReader& text_;
  std::deque<Value> values_ = std::deque<Value>(1);
  std::string pool_;
  std::vector<Open> open_ = std::vector<Open>(1);
  std::string name_;    // the last name or number
  std::string string_;  // the last string
  /// The last token: a mark, `a` for a name, `"` for a string, and `=` until a value begins.
  char previous_ = 0;
  std::string_view comment_end_;
  std::uint64_t loose_names_ = 0;
};

}  // namespace lastmove::detail
