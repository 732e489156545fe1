// Gradient descent (Adam) on the squared error of the word grid's network.
#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "lastmove/games/word_battle/detail/grid_network.hpp"
#include "lastmove/math/random.hpp"

namespace train {

using lastmove::battle::detail::GridFeatures;
using Network = lastmove::battle::detail::GridNetwork;

class Learner {
 public:
  explicit Learner(lastmove::Random& random) {
    for (std::size_t at = 0; at < Network::TopLayer::end; ++at)
      weights[at] =
          static_cast<float>((random.fraction() - 0.5) * (at < Network::TopLayer::first ? 0.8 : 0.3));
  }

  /// Adds the gradient of one example.
  void learn(const GridFeatures& features, float target) {
    const auto sums = Network::pool(weights.data(), features);
    const auto top = Network::TopLayer::apply(weights.data(), sums);
    const float error = Network::expect(weights.data(), features) - target;

    Network::TopLayer::Output top_slopes{};
    Network::TopLayer::Input sum_slopes{};
    std::size_t last = Network::TopLayer::end;
    for (std::size_t unit = 0; unit < top.size(); ++unit, ++last) {
      gradient_[last] += error * top[unit];
      top_slopes[unit] = top[unit] > 0 ? error * weights[last] : 0;
    }
    for (std::size_t sum = 0; sum < sums.size(); ++sum, ++last) {
      gradient_[last] += error * sums[sum];
      sum_slopes[sum] = error * weights[last];
      for (std::size_t unit = 0; unit < top.size(); ++unit)
        sum_slopes[sum] +=
            top_slopes[unit] * weights[Network::TopLayer::first + (sum + 1) * top.size() + unit];
    }
    add_gradient<Network::TopLayer>(sums, top_slopes);
    for (const auto& line : features.lines) learn_pooled<Network::LineLayer>(line, sum_slopes.data());
    for (std::size_t cell = 0; cell < features.cell_count; ++cell)
      learn_pooled<Network::CellLayer>(features.cells[cell], sum_slopes.data() + Network::line_units);
  }

  /// Steps against the gradient that was gathered.
  void step(float rate) {
    for (std::size_t at = 0; at < Network::size; ++at) {
      mean_[at] += 0.1F * (gradient_[at] - mean_[at]);
      square_[at] += 0.002F * (gradient_[at] * gradient_[at] + 1e-6F - square_[at]);
      if (std::abs(mean_[at]) < 1e-20F) mean_[at] = 0;  // subnormal numbers are slow
      weights[at] -= rate * mean_[at] / std::sqrt(square_[at]);
      gradient_[at] = 0;
    }
  }

  std::array<float, Network::size> weights{};

 private:
  template <class Layer>
  void add_gradient(const typename Layer::Input& input, const typename Layer::Output slopes) {
    float* row = gradient_.data() + Layer::first;
    for (std::size_t from = 0; from <= input.size(); ++from, row += slopes.size()) {
      const float level = from == 0 ? 1 : input[from - 1];
      for (std::size_t to = 0; to < slopes.size(); ++to) row[to] += level * slopes[to];
    }
  }

  template <class Layer>
  void learn_pooled(const typename Layer::Input& input, const float* sum_slopes) {
    auto slopes = Layer::apply(weights.data(), input);
    for (std::size_t unit = 0; unit < slopes.size(); ++unit)
      slopes[unit] = Network::pooling * sum_slopes[unit] * static_cast<float>(slopes[unit] > 0);
    add_gradient<Layer>(input, slopes);
  }

  std::array<float, Network::size> gradient_{};
  std::array<float, Network::size> mean_{};
  std::array<float, Network::size> square_{};
};

}  // namespace train
