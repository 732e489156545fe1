// What the commands share about a game: its length, its scores, claims, and how long the computer thinks.
#pragma once

#include <string>
#include <vector>

#include "lastmove/solvers/lookahead.hpp"
#include "wordbattle/drawing.hpp"
#include "wordbattle/vocabulary.hpp"

namespace wordbattle {

std::size_t number_of_calls(const Settings& settings, std::size_t players);

/// Sets the readings, with shared words struck out if the settings say so.
void score_sheets(std::vector<ScoredSheet>& sheets, const Vocabulary& vocabulary, const Settings& settings,
                  const lastmove::Limits& limits);

/// The word, if it stands on one of the sheets. Else throws.
lastmove::Word checked_claim(const std::string& text, const std::vector<ScoredSheet>& sheets,
                             const Vocabulary& vocabulary);

lastmove::Effort effort_for(const Options& options, double usual_ms, std::uint64_t seed);

/// The best sheet that is found for the letters, which is no worse than the one given.
ScoredSheet best_arrangement(const battle::Sheet& sheet, const Vocabulary& vocabulary,
                             const battle::Rules& rules, const lastmove::Effort& effort,
                             const lastmove::Limits& limits);

}  // namespace wordbattle
