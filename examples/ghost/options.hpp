// What the commands of `ghost` share.
#pragma once

#include <cstddef>
#include <string>

#include "common/solve_limits.hpp"
#include "common/word_source.hpp"

namespace ghost {

struct Options {
  app::WordSource source;
  app::SolveLimits limits;
  std::size_t min_length = 4;
  std::string from;
  bool json = false;
};

/// The words that count. Throws if there are none.
lastmove::Dictionary load_words(const Options& options);
/// States the minimum length, and what it left out.
std::string length_rule(const Options& options, const lastmove::Dictionary& dictionary);

void solve(const Options& options);

}  // namespace ghost
