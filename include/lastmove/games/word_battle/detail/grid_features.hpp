// What the network is told about a 6x6 sheet. No feature names a letter, so one network serves any language.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "lastmove/games/word_battle/detail/grid_state.hpp"

namespace lastmove::battle::detail {

struct GridFeatures {
  static constexpr std::size_t side = 6;
  using Line = std::array<float, 12>;
  using Cell = std::array<float, 20>;
  using Whole = std::array<float, 12>;

  std::array<Line, 2 * side> lines;
  std::array<Cell, side * side> cells;
  std::size_t cell_count;
  Whole whole;
  /// The lines' own estimate, which the network corrects.
  float promise;
};

class GridObserver {
 public:
  GridObserver(const WordOdds& odds, const LaneWeights& weights, float empty_promise)
      : weights_(weights), richness_(empty_promise / 2 - 2) {
    for (std::size_t calls = 0; calls < comes_.size(); ++calls) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const double p = std::min(0.999, odds.probability(static_cast<Code>(lane + 1)));
        const auto n = static_cast<double>(calls);
        const double never = std::pow(1 - p, n);
        const double once = never * n * p / (1 - p);
        comes_[calls][0].weights[lane] = static_cast<std::int16_t>(1024 * (1 - never));
        comes_[calls][1].weights[lane] = static_cast<std::int16_t>(1024 * (1 - never - once));
      }
    }
  }

  void observe(const GridState& state, GridFeatures& features) const {
    const Ranking ranking = rank_cells(state);
    const float stage = static_cast<float>(state.calls_left) / 18 - 1;
    const float scarcity = 3 / static_cast<float>(state.calls_left + 2);
    features.promise = 0;
    for (std::size_t at = 0; at < features.lines.size(); ++at) {
      const LineProspect& line = state.lines[at];
      const float open = line.gaps > 0 ? 1 : 0;
      features.promise += line.promise;
      features.lines[at] = {line.promise / 3 - 2,
                            line.promise / 3 - static_cast<float>(line.points) / 3,
                            line.gaps / 3 - 1,
                            open,
                            line.shares[0],
                            line.shares[1],
                            line.shares[2],
                            stage,
                            scarcity};
    }
    features.cell_count = state.free.size();
    for (std::size_t at = 0; at < state.free.size(); ++at) {
      const FreeCell& cell = state.free[at];
      GridFeatures::Cell& seen = features.cells[at] = observe_cell(state, cell, ranking);
      seen[17] = stage;
      seen[18] = scarcity;
      for (std::size_t way = 0; way < 2; ++way) {
        GridFeatures::Line& line = features.lines[cell.lines[way]];
        line[9] += cell.gaps[way].upside / 2;
        line[10] += (seen[2] - cell.gaps[0].upside - cell.gaps[1].upside) /
                    2;  // the crossing line wants other letters
        line[11] += seen[5];
      }
    }
    const auto& [once, twice] = comes_[state.calls_left];
    const auto& [first, second, third] = ranking;
    features.whole = {stage,
                      scarcity,
                      richness_,
                      features.promise / 20 - 3,
                      weights_.mean([&](std::size_t lane) { return first[lane]; }),
                      weights_.mean([&](std::size_t lane) { return second[lane]; }),
                      weights_.mean([&](std::size_t lane) { return third[lane]; }),
                      once.mean([&](std::size_t lane) { return above(first[lane], 0); }) / 4,
                      twice.mean([&](std::size_t lane) { return above(second[lane], 0); }) / 4,
                      once.mean([&](std::size_t lane) { return above(0, first[lane]); }),
                      twice.mean([&](std::size_t lane) { return above(0, second[lane]); }),
                      twice.mean([&](std::size_t lane) { return above(first[lane], second[lane]); }) / 2};
  }

 private:
  /// For each letter, the gains of its three best cells.
  using Ranking = std::array<Gains, 3>;

  static Ranking rank_cells(const GridState& state) {
    Ranking ranking;
    for (Gains& gains : ranking) gains.fill(-5 * 64);
    for (const FreeCell& cell : state.free) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const std::int16_t gain = cell.gain(lane);
        ranking[2][lane] = std::max(ranking[2][lane], std::min(ranking[1][lane], gain));
        ranking[1][lane] = std::max(ranking[1][lane], std::min(ranking[0][lane], gain));
        ranking[0][lane] = std::max(ranking[0][lane], gain);
      }
    }
    return ranking;
  }

  GridFeatures::Cell observe_cell(const GridState& state, const FreeCell& cell,
                                  const Ranking& ranking) const {
    Gains gains;
    for (std::size_t lane = 0; lane < lanes; ++lane) gains[lane] = cell.gain(lane);
    const auto over = [&](int floor) {
      return weights_.mean([&](std::size_t lane) { return above(gains[lane], floor); });
    };
    const auto over_rank = [&](std::size_t rank, int slack) {
      return weights_.mean([&](std::size_t lane) { return above(gains[lane] + slack, ranking[rank][lane]); });
    };
    // The sheet plays the same when it is mirrored, so the line with fewer gaps comes first.
    const LineProspect& row = state.lines[cell.lines[0]];
    const LineProspect& column = state.lines[cell.lines[1]];
    const bool swapped = column.gaps < row.gaps || (column.gaps == row.gaps && column.promise > row.promise);
    const GapProspect& own = cell.gaps[swapped];
    const GapProspect& crossing = cell.gaps[!swapped];
    const LineProspect& near_line = swapped ? column : row;
    const LineProspect& far_line = swapped ? row : column;
    const LaneWeights& once = comes_[state.calls_left][0];
    return {(own.mean + crossing.mean) / 2,
            over(-96) - 1,
            over(0),
            2 * over(96),
            4 * over(224),
            4 * over_rank(1, 0),
            4 * over_rank(0, 48),
            2 * over_rank(2, 0),
            own.mean,
            own.most / 4,
            own.upside,
            crossing.most / 4,
            crossing.upside,
            near_line.gaps / 2 - 1,
            far_line.gaps / 2 - 1.5F,
            (near_line.promise + far_line.promise) / 6 - 2,
            once.mean([&](std::size_t lane) { return above(gains[lane], 32); }),
            0,
            0,
            2 * once.mean([&](std::size_t lane) { return above(gains[lane], ranking[1][lane]); })};
  }

  LaneWeights weights_;
  float richness_;
  /// By the calls left: a quarter of the chance that a letter comes at least once, and at least twice.
  std::array<std::array<LaneWeights, 2>, GridFeatures::side * GridFeatures::side + 1> comes_{};
};

}  // namespace lastmove::battle::detail
