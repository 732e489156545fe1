// What --json prints.
#pragma once

#include <nlohmann/json.hpp>

#include "common/terminal.hpp"
#include "lastmove/core/outcome.hpp"

namespace app {

using Json = nlohmann::ordered_json;

/// Null for a draw.
inline Json plies_json(lastmove::Outcome outcome) {
  const auto plies = outcome.plies();
  return plies ? Json(*plies) : Json(nullptr);
}

inline std::string json_text(const Json& value) {
  // A file's name need not be UTF-8.
  const std::string raw = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON allows DEL and the C1 controls as they are, but a terminal would obey them.
  const bool has_controls = raw.find('\x7F') != std::string::npos || raw.find('\xC2') != std::string::npos;
  return has_controls ? value.dump(-1, ' ', true, Json::error_handler_t::replace) : raw;
}

inline void print_json(const Json& object) { out() << json_text(object) << '\n'; }

}  // namespace app
