// `heaps values` and `heaps period`.
#include <numeric>

#include "common/files.hpp"
#include "common/json.hpp"
#include "common/terminal.hpp"
#include "heaps/period_search.hpp"
#include "heaps/plot.hpp"
#include "lastmove/words/detail/text.hpp"

namespace heaps {
namespace {

std::vector<std::uint32_t> compute_values(const Options& options) {
  std::vector<std::uint32_t> values(static_cast<std::size_t>(options.last_heap) + 1);
  std::iota(values.begin(), values.end(), 0U);
  if (!options.rules) return values;
  lastmove::HeapValues solver(*options.rules, options.limits.limits());
  for (std::uint32_t& value : values) value = static_cast<std::uint32_t>(solver.value(value).heap());
  return values;
}

void print_rows(const std::vector<std::uint32_t>& values) {
  const std::size_t label_width = std::to_string(values.size()).size() + 2;
  const std::size_t width = std::to_string(*std::max_element(values.begin(), values.end())).size() + 1;
  for (std::size_t first = 0; first < values.size(); first += 20) {
    std::string row = app::padded(app::styled(app::Style::faint, std::to_string(first) + ":"), label_width);
    for (std::size_t heap = first; heap < std::min(first + 20, values.size()); ++heap) {
      const std::string digits = std::to_string(values[heap]);
      row.append(width - digits.size(), ' ').append(digits);
    }
    app::out() << row << '\n';
  }
}

}  // namespace

void print_values(const Options& options) {
  const std::vector<std::uint32_t> values = compute_values(options);
  if (!options.svg.empty())
    app::write_file(options.svg, plot("Nimbers of " + lastmove::detail::printable(options.name, 50), values));
  if (options.svg == "-") return;
  if (!options.json) return print_rows(values);
  // Written as it goes: a JSON tree would take many times the memory.
  std::ostream& out = app::out() << R"({"values":[0)";
  for (std::size_t heap = 1; heap < values.size(); ++heap) out << ',' << values[heap];
  out << "]}\n";
}

void print_period(const Options& options) {
  std::optional<lastmove::Period> period;
  std::optional<std::size_t> last_heap;
  std::string text = "Nim has no period: each heap's nimber is its size.";
  if (options.rules) {
    lastmove::HeapValues solver(*options.rules, options.limits.limits());
    period = search_period(solver, options);
    last_heap = solver.heaps_known() - 1;
    const std::string range = "heaps 0 to " + app::with_commas(solver.heaps_known() - 1);
    text = period ? "Period " + std::to_string(period->period) + ", preperiod " +
                        std::to_string(period->preperiod) + ", proved from " + range + "."
                  : "No period is proved by " + range + ". Use --limit to look further.";
  }
  if (!options.json) {
    app::out() << text << '\n';
    return;
  }
  app::print_json({{"period", period ? app::Json(period->period) : nullptr},
                   {"preperiod", period ? app::Json(period->preperiod) : nullptr},
                   {"last_heap", last_heap}});
}

}  // namespace heaps
