#include "bundle/source.hpp"

#include <algorithm>
#include <cctype>

#include "lastmove/words/detail/text.hpp"

namespace bundle {
namespace {

enum class Kind { blank, newline, comment, literal, name, number, symbol };

struct Token {
  Kind kind;
  std::string_view text;

  bool is_spacing() const { return kind == Kind::blank || kind == Kind::newline || kind == Kind::comment; }
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_name_part(char c) {
  return c == '_' || (c & 0x80) != 0 || std::isalnum(static_cast<unsigned char>(c)) != 0;
}

std::size_t size_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == std::string_view::npos ? text.size() : at + closer.size();
}

/// Runs to the closer, which it includes, or to a line end that no backslash joins to the next line.
std::size_t size_in_line(std::string_view text, char closer) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '\n' || text[at] == '\r') return at;
    if (text[at] == closer) return at + 1;
    if (text[at] == '\\') at += text.substr(at + 1).starts_with("\r\n") ? 2U : 1U;
  }
  return text.size();
}

Token next_token(std::string_view text) {
  const auto token = [&](Kind kind, std::size_t size) { return Token{kind, text.substr(0, size)}; };
  const char first = text[0];
  if (first == '\n' || first == '\r') return token(Kind::newline, 1);
  if (first == ' ' || first == '\t' || first == '\f' || first == '\v') return token(Kind::blank, 1);
  for (const std::string_view blank : {"\\\n", "\\\r\n", "\xEF\xBB\xBF"})
    if (text.starts_with(blank)) return token(Kind::blank, blank.size());
  if (text.starts_with("//")) return token(Kind::comment, size_in_line(text, '\n'));
  if (text.starts_with("/*")) return token(Kind::comment, size_through(text, "*/", 2));
  if (first == '"' || first == '\'') return token(Kind::literal, size_in_line(text, first));
  if (!is_name_part(first)) return token(Kind::symbol, 1);

  std::size_t size = 1;
  while (size < text.size() &&
         (is_name_part(text[size]) || (is_digit(first) && (text[size] == '\'' || text[size] == '.'))))
    ++size;
  if (is_digit(first)) return token(Kind::number, size);
  for (const std::string_view raw : {"R\"", "u8R\"", "uR\"", "UR\"", "LR\""}) {
    const std::size_t open = text.starts_with(raw) ? text.substr(0, 22).find('(') : std::string_view::npos;
    if (open != std::string_view::npos)
      return token(
          Kind::literal,
          size_through(text, ")" + std::string(text.substr(raw.size(), open - raw.size())) + '"', open));
  }
  return token(Kind::name, size);
}

Piece read_directive(std::string_view text) {
  std::size_t end = 1;
  std::size_t name_end = 1;
  std::string_view name = "#";
  for (std::size_t at = 1; at < text.size();) {
    const Token token = next_token(text.substr(at));
    if (token.kind == Kind::newline) break;
    at += token.text.size();
    if (token.is_spacing()) continue;
    if (end == 1) {
      name = token.text;
      name_end = at;
    }
    end = at;
  }
  return {text.substr(0, end), name, lastmove::detail::trim(text.substr(name_end, end - name_end))};
}

bool would_fuse(const Token& before, const Token& after) {
  if (before.kind != Kind::symbol && after.kind != Kind::symbol) return true;
  constexpr std::string_view operators = "+-*/%&|^<>=!:.";
  const auto is_operator = [&](const Token& token) {
    return operators.find(token.text) != std::string_view::npos;
  };
  if (before.kind == Kind::number) return after.text == "+" || after.text == "-" || after.text == ".";
  if (after.kind == Kind::number) return before.text == ".";
  return is_operator(before) && is_operator(after);
}

}  // namespace

std::vector<Piece> split_directives(std::string_view source) {
  std::vector<Piece> pieces;
  std::size_t code_begin = 0;
  bool at_line_start = true;
  for (std::size_t at = 0; at < source.size();) {
    const Token token = next_token(source.substr(at));
    if (at_line_start && token.text == "#") {
      pieces.push_back({source.substr(code_begin, at - code_begin)});
      pieces.push_back(read_directive(source.substr(at)));
      code_begin = at += pieces.back().text.size();
    } else {
      at += token.text.size();
    }
    at_line_start = token.kind == Kind::newline || (at_line_start && token.is_spacing());
  }
  pieces.push_back({source.substr(code_begin)});
  return pieces;
}

std::string compact(std::string_view code) {
  constexpr std::size_t line_length = 160;
  std::string text;
  std::size_t line_begin = 0;
  Token before{Kind::symbol, ";"};
  bool spaced = false;
  while (!code.empty()) {
    const Token token = next_token(code);
    code.remove_prefix(token.text.size());
    if (token.is_spacing()) {
      spaced = true;
      continue;
    }
    if (spaced && text.size() - line_begin > line_length) {
      text += '\n';
      line_begin = text.size();
    } else if (spaced && would_fuse(before, token)) {
      text += ' ';
    }
    text += token.text;
    before = token;
    spaced = false;
  }
  return text;
}

}  // namespace bundle
