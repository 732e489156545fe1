#include "bundle/source.hpp"

#include "bundle/tokens.hpp"
#include "lastmove/words/detail/text.hpp"

namespace bundle {
namespace {

Piece read_directive(std::string_view text) {
  for (std::size_t at = 1; at < text.size();) {
    const Token token = first_token(text.substr(at));
    at += token.text.size();
    if (!token.is_spacing()) return {text, token.text, lastmove::detail::trim(text.substr(at))};
  }
  return {text, "#"};
}

}  // namespace

std::vector<Piece> split_directives(std::string_view source) {
  std::vector<Piece> pieces;
  std::size_t code_begin = 0;
  bool at_line_start = true;
  for (std::size_t at = 0; at < source.size();) {
    const Token token = first_token(source.substr(at));
    if (at_line_start && token.text == "#") {
      pieces.push_back({source.substr(code_begin, at - code_begin)});
      pieces.push_back(read_directive(first_directive(source.substr(at))));
      code_begin = at += pieces.back().text.size();
    } else {
      at += token.text.size();
    }
    at_line_start = token.kind == Kind::newline || (at_line_start && token.is_spacing());
  }
  pieces.push_back({source.substr(code_begin)});
  return pieces;
}

}  // namespace bundle
