#include "wordbattle/settings.hpp"

#include <random>

namespace wordbattle {
namespace {

using lastmove::InputError;

std::vector<int> parse_points(const std::string& text) {
  std::vector<int> points;
  for (const std::string& part : split(text, ", ")) {
    const std::size_t colon = part.find(':');
    const std::size_t length = colon == std::string::npos
                                   ? points.size() + 2
                                   : static_cast<std::size_t>(app::parse_number(
                                         part.substr(0, colon), "a length in --points", 2, 1000));
    points.resize(std::max(points.size(), length - 1));
    points[length - 2] = static_cast<int>(
        app::parse_number(part.substr(colon + 1), "an entry of --points", 0, battle::Rules::max_points));
  }
  if (points.empty()) throw InputError("--points needs numbers, as in 2,4,6,8,10 or 3:1,4:5,5:10");
  return points;
}

battle::Overlap parse_overlap(const std::string& name) {
  if (name == "disjoint") return battle::Overlap::disjoint;
  if (name == "one") return battle::Overlap::one_word;
  if (name == "maximal") return battle::Overlap::maximal;
  if (name == "all") return battle::Overlap::all;
  throw InputError("--overlap must be disjoint, one, maximal or all, not " + lastmove::detail::quote(name));
}

}  // namespace

std::vector<std::string> split(const std::string& text, const std::string& separators) {
  std::vector<std::string> parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(separators, start), text.size());
    if (const auto part = lastmove::detail::trim(std::string_view(text).substr(start, end - start));
        !part.empty())
      parts.emplace_back(part);
  }
  return parts;
}

std::string Settings::text(const std::string& name, const std::string& otherwise) const {
  return has(name) ? values.at(name) : otherwise;
}

std::size_t Settings::number(const std::string& name, std::size_t otherwise, std::size_t min,
                             std::size_t max) const {
  return has(name) ? static_cast<std::size_t>(app::parse_number(text(name), "--" + name, min, max))
                   : otherwise;
}

battle::Rules Settings::rules() const {
  const std::string preset = text("rules", "classic");
  if (preset != "classic" && preset != "squares")
    throw InputError("--rules must be classic or squares, not " + lastmove::detail::quote(preset));
  battle::Rules rules = preset == "classic" ? battle::Rules::classic() : battle::Rules::squares();
  if (has("size"))
    std::tie(rules.rows, rules.columns) = app::parse_size(text("size"), "--size", battle::Rules::max_side);
  if (has("points")) rules.points = parse_points(text("points"));
  if (has("overlap")) rules.overlap = parse_overlap(text("overlap"));
  rules.repeats_count = !has("no-repeats");
  rules.plane = has("plane");
  if (rules.plane && has("size")) throw InputError("the plane has no size. Give --plane or --size, not both");
  if (rules.plane) rules.rows = rules.columns = battle::Rules::max_side;
  return rules;
}

app::WordSource Settings::word_source() const { return {text("dict", "en"), values}; }

std::uint64_t Options::seed_or_fresh() const { return seed ? *seed : std::random_device()(); }

}  // namespace wordbattle
