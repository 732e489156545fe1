// A small network that expects a 6x6 sheet's final score: one layer for every line and one for every free
// cell, summed, and then two layers on the sums. examples/wordbattle-train learns its weights.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "lastmove/games/word_battle/detail/grid_features.hpp"

namespace lastmove::battle::detail {

/// Rectified linear units. Their weights lie in a flat array from `First`: the biases, then a row for each
/// input.
template <std::size_t First, std::size_t Inputs, std::size_t Outputs>
struct Layer {
  static constexpr std::size_t first = First;
  static constexpr std::size_t end = First + (Inputs + 1) * Outputs;
  using Input = std::array<float, Inputs>;
  using Output = std::array<float, Outputs>;

  static Output apply(const float* weights, const Input& input) {
    Output output;
    std::copy_n(weights + First, Outputs, output.begin());
    for (std::size_t from = 0; from < Inputs; ++from)
      for (std::size_t to = 0; to < Outputs; ++to)
        output[to] += input[from] * weights[First + (from + 1) * Outputs + to];
    for (float& unit : output) unit = unit > 0 ? unit : 0;
    return output;
  }
};

struct GridNetwork {
  static constexpr std::size_t line_units = 16;
  static constexpr std::size_t cell_units = 24;
  using LineLayer = Layer<0, std::tuple_size_v<GridFeatures::Line>, line_units>;
  using CellLayer = Layer<LineLayer::end, std::tuple_size_v<GridFeatures::Cell>, cell_units>;
  using TopLayer =
      Layer<CellLayer::end, line_units + cell_units + std::tuple_size_v<GridFeatures::Whole>, 32>;
  /// The last weights add up the top layer's outputs, and then its inputs.
  static constexpr std::size_t size =
      TopLayer::end + std::tuple_size_v<TopLayer::Output> + std::tuple_size_v<TopLayer::Input>;
  static constexpr float pooling = 0.25F;
  static constexpr float output_scale = 4;

  static TopLayer::Input pool(const float* weights, const GridFeatures& features) {
    TopLayer::Input sums{};
    for (const auto& line : features.lines) {
      const auto units = LineLayer::apply(weights, line);
      for (std::size_t at = 0; at < line_units; ++at) sums[at] += pooling * units[at];
    }
    for (std::size_t cell = 0; cell < features.cell_count; ++cell) {
      const auto units = CellLayer::apply(weights, features.cells[cell]);
      for (std::size_t at = 0; at < cell_units; ++at) sums[line_units + at] += pooling * units[at];
    }
    std::copy(features.whole.begin(), features.whole.end(), sums.begin() + line_units + cell_units);
    return sums;
  }

  static float expect(const float* weights, const GridFeatures& features) {
    const TopLayer::Input sums = pool(weights, features);
    float correction = 0;
    const float* last = weights + TopLayer::end;
    for (const float unit : TopLayer::apply(weights, sums)) correction += unit * *last++;
    for (const float sum : sums) correction += sum * *last++;
    return features.promise + output_scale * correction;
  }
};

}  // namespace lastmove::battle::detail
