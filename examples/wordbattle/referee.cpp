#include "wordbattle/referee.hpp"

#include "lastmove/games/word_battle/arrange.hpp"

namespace wordbattle {

using lastmove::InputError;

std::size_t number_of_calls(const Settings& settings, std::size_t players) {
  const battle::Rules rules = settings.rules();
  const std::size_t calls =
      settings.number("calls", (rules.plane ? battle::Rules() : rules).most_calls(players), 1, 1000);
  rules.check_calls(calls, players);
  return calls;
}

void score_sheets(std::vector<ScoredSheet>& sheets, const Vocabulary& vocabulary, const Settings& settings,
                  const lastmove::Limits& limits) {
  std::vector<battle::Reading> readings;
  readings.reserve(sheets.size());
  for (const ScoredSheet& scored : sheets)
    readings.push_back(best_reading(scored.sheet, vocabulary.words(), settings.rules(), limits));
  if (settings.has("strike-shared")) battle::strike_shared(readings);
  for (std::size_t at = 0; at < sheets.size(); ++at) sheets[at].reading = std::move(readings[at]);
}

lastmove::Word checked_claim(const std::string& text, const std::vector<ScoredSheet>& sheets,
                             const Vocabulary& vocabulary) {
  lastmove::Word word = vocabulary.letters(lastmove::detail::trim(text));
  if (word.size() < 2) throw InputError("a word has at least two letters");
  for (const ScoredSheet& scored : sheets)
    for (std::size_t line = 0; line < scored.sheet.lines(); ++line)
      if (scored.sheet.line(line).find(word) != lastmove::Word::npos) return word;
  throw InputError(lastmove::detail::quote(text) +
                   " does not stand on a sheet, across or down. Check its spelling");
}

lastmove::Effort effort_for(const Options& options, double usual_ms, std::uint64_t seed) {
  if (options.effort && options.think_ms) throw InputError("give --effort or --think-ms, not both");
  lastmove::Effort effort{.threads = options.limits.threads(), .seed = seed};
  const double milliseconds = options.think_ms.value_or(usual_ms);
  if (options.effort) {
    effort.samples = *options.effort;
  } else {
    effort.time = std::chrono::microseconds(std::llround(1000 * milliseconds));
  }
  // A sample takes about a hundredth of a millisecond.
  const double samples = options.effort ? static_cast<double>(effort.samples) : 100 * milliseconds;
  effort.exact_positions = std::min(15 * samples, 200'000.0);
  return effort;
}

ScoredSheet best_arrangement(const battle::Sheet& sheet, const Vocabulary& vocabulary,
                             const battle::Rules& rules, const lastmove::Effort& effort,
                             const lastmove::Limits& limits) {
  const lastmove::Cooling cooling{.starts = effort.time ? effort.threads : 2,
                                  .changes = 1000 * effort.samples,
                                  .time = effort.time,
                                  .threads = effort.threads,
                                  .seed = effort.seed};
  battle::Sheet best = arrange(sheet, vocabulary.words(), rules, cooling, limits);
  battle::Reading reading = best_reading(best, vocabulary.words(), rules, limits);
  return {"The best found", std::move(best), std::move(reading)};
}

}  // namespace wordbattle
