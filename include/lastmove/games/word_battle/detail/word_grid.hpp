// Filling a sheet as a game against chance, with an evaluation. Its only knowledge of the letters to come is
// their frequencies.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "lastmove/games/word_battle/detail/grid_weights.hpp"

namespace lastmove::battle::detail {

class WordGrid {
 public:
  using State = GridState;
  /// Chance calls a code. The player picks a place in the list of free cells.
  using Move = std::size_t;

  WordGrid(const Trie& words, const Rules& rules, const LetterFrequencies& frequencies, std::size_t calls)
      : prospects_(prospects_for(words, rules, frequencies, calls)),
        observer_(odds(), prospects_.lane_weights(), prospects_.of(empty_line(rules.columns)).first.promise),
        calls_(calls) {
    bool classic = rules.rows == GridFeatures::side && rules.columns == GridFeatures::side &&
                   calls == rules.cells() && rules.overlap == Overlap::disjoint;
    for (std::size_t length = 2; length <= GridFeatures::side; ++length)
      classic = classic && rules.points_for(length) == Rules().points_for(length);
    if (classic) weights = grid_weights;
  }

  /// The network's, or none under rules that it was not taught.
  const float* weights = nullptr;

  const WordOdds& odds() const { return prospects_.odds(); }
  void observe(const State& state, GridFeatures& features) const { observer_.observe(state, features); }

  /// Before the next letter is called.
  State state_of(const Sheet& sheet) const {
    State state;
    state.calls_left = calls_ - sheet.filled();
    for (const Cell cell : sheet.free_cells())
      state.free.push_back(
          {{static_cast<std::uint8_t>(cell.row), static_cast<std::uint8_t>(sheet.rows() + cell.column)}});
    state.lines.resize(sheet.lines());
    for (std::size_t line = 0; line < sheet.lines(); ++line) {
      Pattern pattern = empty_line(sheet.length(line));
      for (std::size_t place = 0; place < sheet.length(line); ++place)
        if (const Letter letter = sheet[sheet.cell(line, place)]) pattern[place] = odds().code(letter);
      set_line(state, line, pattern);
    }
    return state;
  }

  Cell cell(const State& state, Move place) const {
    return {state.free[place].lines[0], state.free[place].lines[1] - rules().rows};
  }

  static bool is_chance(const State& state) { return state.called == 0; }
  double weight(const State&, Move code) const { return odds().probability(static_cast<Code>(code)); }

  void moves(const State& state, auto&& play) const {
    if (state.calls_left == 0) return;
    const std::size_t end = is_chance(state) ? odds().callable() + std::size_t{1} : state.free.size();
    for (Move move = is_chance(state); move < end; ++move) play(move);
  }

  State apply(State state, Move move) const {
    if (is_chance(state)) {
      state.called = static_cast<Code>(move);
      return state;
    }
    const auto [row, column] = cell(state, move);
    state.free.erase(state.free.begin() + static_cast<std::ptrdiff_t>(move));
    for (const auto& [line, place] : {std::pair{row, column}, {rules().rows + column, row}}) {
      Pattern pattern = state.lines[line].pattern;
      pattern[place] = state.called;
      set_line(state, line, pattern);
    }
    state.called = 0;
    --state.calls_left;
    return state;
  }

  double final_points(const State& state) const {
    if (!rules().repeats_count) return static_cast<double>(prospects_.scorer().score(sheet_of(state)));
    int points = 0;
    for (const LineProspect& line : state.lines) points += line.points;
    return points;
  }

  double evaluate(const State& state) const {
    if (weights == nullptr) {
      float promise = 0;
      for (const LineProspect& line : state.lines) promise += line.promise;
      return promise * odds().point_size();
    }
    GridFeatures features;
    observe(state, features);
    return GridNetwork::expect(weights, features);
  }

  static int priority(const State& state, Move place) {
    return state.free[place].gain(lane_of(state.called));
  }

  /// How much better than the average letter's this one's best cell is.
  double luck(const State& state, Move code) const {
    if (code > lanes) return 0;
    Gains best;
    best.fill(-32 * 64);
    for (const FreeCell& each : state.free)
      for (std::size_t lane = 0; lane < lanes; ++lane) best[lane] = std::max(best[lane], each.gain(lane));
    const float usual = prospects_.lane_weights().mean([&](std::size_t lane) { return best[lane]; });
    return odds().point_size() * (gain_unit * static_cast<float>(best[code - 1]) - usual);
  }

  double positions_left(const State& state) const {
    auto positions = static_cast<double>(state.free.size());
    for (std::size_t call = 1; call < state.calls_left; ++call)
      positions *=
          odds().callable() * static_cast<double>(state.free.size() - call) / static_cast<double>(call);
    return positions;
  }

  std::string key(const State& state) const {
    std::string codes(1, static_cast<char>(state.called));
    for (std::size_t row = 0; row < rules().rows; ++row)
      codes.append(reinterpret_cast<const char*>(state.lines[row].pattern.data()), rules().columns);
    return codes;
  }

 private:
  static LineProspects prospects_for(const Trie& words, const Rules& rules,
                                     const LetterFrequencies& frequencies, std::size_t calls) {
    Scorer scorer(words, rules);
    auto odds = std::make_shared<WordOdds>(words, scorer, frequencies,
                                           static_cast<double>(calls) / static_cast<double>(rules.cells()));
    return {std::move(odds), std::move(scorer)};
  }

  static Pattern empty_line(std::size_t length) {
    Pattern pattern{};
    pattern.back() = static_cast<Code>(length);
    return pattern;
  }

  /// A letter with no lane of its own is about as useful as the rarest that has one.
  static std::size_t lane_of(Code code) { return std::min<std::size_t>(code, lanes) - 1; }
  const Rules& rules() const { return prospects_.rules(); }

  void set_line(State& state, std::size_t line, const Pattern& pattern) const {
    auto [prospect, gap] = prospects_.of(pattern);
    state.lines[line] = prospect;
    const std::size_t way = line < rules().rows ? 0 : 1;
    for (FreeCell& each : state.free)
      if (each.lines[way] == line) each.gaps[way] = *gap++;
  }

  Sheet sheet_of(const State& state) const {
    Sheet sheet(rules().rows, rules().columns);
    for (std::size_t row = 0; row < sheet.rows(); ++row)
      for (std::size_t column = 0; column < sheet.columns(); ++column)
        sheet[{row, column}] = odds().letter(state.lines[row].pattern[column]);
    return sheet;
  }

  mutable LineProspects prospects_;
  GridObserver observer_;
  std::size_t calls_;
};

}  // namespace lastmove::battle::detail
