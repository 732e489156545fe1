#include "heaps/plot.hpp"

#include <algorithm>

#include "common/chart.hpp"

namespace heaps {

std::string plot(const std::string& title, const std::vector<std::uint32_t>& values) {
  const double highest = *std::max_element(values.begin(), values.end());
  const app::Chart chart(title, {"heap", 0, std::max(1.0, static_cast<double>(values.size() - 1))},
                         {"nimber", 0, std::max(1.0, highest)});
  std::vector<bool> drawn(app::Chart::width * app::Chart::height);
  std::string dots;
  for (std::size_t heap = 0; heap < values.size(); ++heap) {
    const auto across = static_cast<double>(heap);
    auto taken = drawn[static_cast<std::size_t>(chart.y(values[heap])) * app::Chart::width +
                       static_cast<std::size_t>(chart.x(across))];
    if (!taken) dots.append("M").append(chart.point(across, values[heap])).append("h0");
    taken = true;
  }
  const std::string size = values.size() <= 300 ? "5" : "2";
  return chart.svg(R"(<path stroke="#1f5fa8" stroke-linecap="round" stroke-width=")" + size + R"(" d=")" +
                   dots + "\"/>\n");
}

}  // namespace heaps
