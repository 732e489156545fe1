// The games that an expression can name.
#pragma once

#include "common/solve_limits.hpp"
#include "lastmove/values/parse_form.hpp"

namespace cgt {

/// With no limits given, each game only checks its argument, and stands for 0.
lastmove::NamedGames named_games(lastmove::FormStore& store, const app::SolveLimits* limits);

}  // namespace cgt
