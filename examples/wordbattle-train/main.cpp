// Learns the weights of the word battle player's network by self-play, with temporal differences.
#include <algorithm>
#include <iomanip>
#include <sstream>

#include "common/command.hpp"
#include "common/exclusion.hpp"
#include "common/files.hpp"
#include "common/terminal.hpp"
#include "common/word_source.hpp"
#include "lastmove/games/word_battle/detail/word_grid.hpp"
#include "wordbattle-train/learner.hpp"

namespace train {
namespace {

using lastmove::battle::detail::WordGrid;

constexpr std::size_t calls = 36;
constexpr std::size_t cells_tried = 4;
constexpr double exploration = 0.06;
constexpr float trace_decay = 0.7F;
/// Examples are learned in a shuffled pool, since those of one game are much alike.
constexpr std::size_t games_in_pool = 64;
constexpr std::size_t batch = 64;

struct Language {
  lastmove::LetterFrequencies frequencies;
  WordGrid grid;
};

struct Example {
  GridFeatures features;
  float expected = 0;
  /// Of the move that the network liked best, which exploration may have passed over.
  float best = 0;
  float luck = 0;
  float target = 0;
};

/// Adds a game's examples to the pool, and returns its score.
double play(const Language& language, lastmove::Random& random, std::vector<Example>& pool) {
  const WordGrid& grid = language.grid;
  const std::size_t first = pool.size();
  auto state = grid.state_of({GridFeatures::side, GridFeatures::side});
  std::vector<std::size_t> places;
  while (state.calls_left > 0) {
    Example& example = pool.emplace_back();
    const auto code = grid.odds().code(language.frequencies.draw(random));
    example.luck = static_cast<float>(grid.luck(state, code));
    state = grid.apply(std::move(state), code);
    places.clear();
    grid.moves(state, [&](std::size_t place) { places.push_back(place); });
    std::stable_sort(places.begin(), places.end(), [&](auto a, auto b) {
      return WordGrid::priority(state, a) > WordGrid::priority(state, b);
    });
    places.resize(std::min(places.size(), cells_tried));
    const std::size_t explored =
        random.fraction() < exploration ? places[random.below(places.size())] : calls;
    WordGrid::State chosen;
    for (const std::size_t place : places) {
      auto next = grid.apply(state, place);
      const auto expected =
          static_cast<float>(next.calls_left == 0 ? grid.final_points(next) : grid.evaluate(next));
      const bool is_best = place == places[0] || expected > example.best;
      if (is_best) example.best = expected;
      if (explored == calls ? !is_best : place != explored) continue;
      example.expected = expected;
      chosen = std::move(next);
    }
    state = std::move(chosen);
    grid.observe(state, example.features);
  }
  // Each position learns what came of it, less the luck of the letters and the cost of exploring.
  float surprise = 0;
  for (std::size_t at = pool.size() - 1; at > first; --at) {
    surprise = pool[at].best - pool[at].luck - pool[at - 1].expected + trace_decay * surprise;
    pool[at - 1].target = pool[at - 1].expected + surprise;
  }
  pool.pop_back();
  return grid.final_points(state);
}

std::string header_text(const Learner& learner) {
  std::ostringstream text;
  text << "// The weights of GridNetwork, written by examples/wordbattle-train.\n#pragma once\n\n"
          "#include \"lastmove/games/word_battle/detail/grid_network.hpp\"\n\nnamespace "
          "lastmove::battle::detail {\n\n"
          "// clang-format off\ninline constexpr float grid_weights[GridNetwork::size] = {"
       << std::fixed << std::setprecision(4);
  for (std::size_t at = 0; at < Network::size; ++at)
    text << (at % 10 == 0 ? "\n    " : " ") << learner.weights[at] << "F,";
  text << "\n};\n// clang-format on\n\n}  // namespace lastmove::battle::detail\n";
  return text.str();
}

void run(const std::vector<std::string>& lists, const app::TypedOptions& reading, std::size_t games,
         std::uint64_t seed, const std::string& output) {
  lastmove::Random random(seed);
  Learner learner(random);
  std::vector<lastmove::Dictionary> dictionaries;
  dictionaries.reserve(lists.size());  // the languages point into them
  std::vector<Language> languages;
  for (const std::string& list : lists) {
    const app::Exclusion exclusion({list, reading}, {});
    const lastmove::Trie& words =
        dictionaries.emplace_back(exclusion.remaining({2, GridFeatures::side})).words;
    const lastmove::LetterFrequencies frequencies(words);
    languages.push_back({frequencies, WordGrid(words, {}, frequencies, calls)});
    languages.back().grid.weights = learner.weights.data();
  }
  std::vector<Example> pool;
  std::vector<std::size_t> order;
  double total = 0;
  const std::size_t games_in_report = std::max<std::size_t>(games / 20, 1);
  for (std::size_t game = 1; game <= games; ++game) {
    total += play(languages[game * languages.size() / games_in_pool % languages.size()], random, pool);
    if (game % games_in_pool == 0) {
      const double done = static_cast<double>(game) / static_cast<double>(games);
      while (order.size() < pool.size()) order.push_back(order.size());
      random.shuffle(order);
      for (std::size_t at = 0; at < order.size(); ++at) {
        learner.learn(pool[order[at]].features, pool[order[at]].target);
        if (at % batch == batch - 1)
          learner.step(static_cast<float>(0.0015 * std::min(500 * done, (1 - done) * (1 - done) + 0.01)));
      }
      pool.clear();
    }
    if (game % games_in_report != 0 && game != games) continue;
    app::note(app::counted(game, "game") + ", lately scoring " +
              std::to_string(std::exchange(total, 0) / static_cast<double>(games_in_report)));
    app::write_file(output, header_text(learner));
  }
}

}  // namespace
}  // namespace train

int main(int argc, char** argv) {
  std::vector<std::string> lists;
  app::TypedOptions reading;
  std::size_t games = 500'000;
  std::uint64_t seed = 1;
  std::string output;
  const app::Program program{
      "wordbattle-train", "Learns the weights that the word battle player ships with.",
      "wordbattle-train en ru --output include/lastmove/games/word_battle/detail/grid_weights.hpp"};
  return app::run_program(argc, argv, program, [&](app::Command command) {
    app::add_exclude_option(command, reading);
    command.texts("LIST", lists, "Word lists to play on, in turn")
        .required()
        .text("--output", output, "The header to write")
        .required()
        .number("--games", games, 1, 1'000'000'000, "Games of self-play (default 500,000)")
        .number("--seed", seed, 0, app::no_maximum, "For the first weights and the letters (default 1)");
    command.runs([&] { train::run(lists, reading, games, seed, output); });
  });
}
