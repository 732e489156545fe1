// Users' text, made safe to stand in the pictures that the programs draw.
#pragma once

#include <string>
#include <string_view>

#include "lastmove/core/text.hpp"

namespace app {

inline std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : lastmove::detail::printable(text))
    escaped += c == '&'   ? "&amp;"
               : c == '<' ? "&lt;"
               : c == '>' ? "&gt;"
               : c == '"' ? "&quot;"
                          : std::string(1, c);
  return escaped;
}

/// Goes between the quotes of a label. Graphviz reads both backslash escapes and HTML entities there.
inline std::string dot_text(std::string_view text) {
  std::string escaped;
  for (const char c : lastmove::detail::printable(text))
    escaped += c == '&' ? "&amp;" : c == '\\' ? "\\\\" : c == '"' ? "\\\"" : std::string(1, c);
  return escaped;
}

}  // namespace app
