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

inline void print_json(const Json& object) {
  // A file's name need not be UTF-8.
  out() << object.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace app
