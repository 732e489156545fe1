#pragma once

#include <cstdint>

namespace multiply {

/// A game against the computer, with the person as player 1 or 2.
void play(std::uint64_t n, int person);

}  // namespace multiply
