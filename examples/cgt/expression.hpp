// An expression of `cgt`: a sum, or a comparison of two.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "lastmove/values/parse_form.hpp"

namespace cgt {

struct Answer {
  /// Of a comparison, its left side.
  lastmove::Form value;
  std::optional<bool> truth;
};

/// The text around a place, and a caret under it.
inline std::string pointed_at(std::string_view text, std::size_t offset) {
  std::size_t start = offset - std::min<std::size_t>(offset, 40);
  while (start < offset && (text[start] & 0xC0) == 0x80) ++start;
  const std::string before =
      (start > 0 ? "..." : "") + lastmove::detail::printable(text.substr(start, offset - start));
  const auto width =
      std::count_if(before.begin(), before.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
  return "\n  " + before + lastmove::detail::printable(text.substr(offset), 30) + "\n  " +
         std::string(static_cast<std::size_t>(width), ' ') + "^";
}

inline Answer evaluate(lastmove::FormStore& store, std::string_view text,
                       const lastmove::NamedGames& games) try {
  lastmove::detail::FormParser parser(store, text, games);
  Answer answer{parser.sum(), {}};
  for (const std::string_view sign : {"==", "!=", "<=", ">=", "<>", "<", ">"}) {
    if (!parser.take(sign)) continue;
    const auto order = answer.value <=> parser.sum();
    answer.truth = sign == "!=" ? !std::is_eq(order)
                   : sign == "<>"
                       ? order == std::partial_ordering::unordered
                       : (std::is_lt(order) && sign[0] == '<') || (std::is_gt(order) && sign[0] == '>') ||
                             (std::is_eq(order) && sign.back() == '=');
    break;
  }
  parser.finish();
  return answer;
} catch (const lastmove::SyntaxError& error) {
  throw lastmove::InputError(error.what() + pointed_at(text, error.offset()));
}

}  // namespace cgt
