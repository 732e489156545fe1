#include "graphgame/edge_list.hpp"

#include <array>
#include <numeric>

#include "common/command.hpp"
#include "lastmove/words/detail/fields.hpp"
#include "lastmove/words/detail/text_reader.hpp"

namespace graphgame {
namespace {

namespace text = lastmove::detail;
using Edge = std::array<std::string_view, 2>;

bool is_blank(char c) { return c == ' ' || c == '\t'; }

/// Takes a name, in quotes or not, and the separator after it. Nothing if a quote is left open.
std::optional<std::string_view> take_name(std::string_view& line, char separator, std::string& unquoted) {
  const auto ends_name = [&](char c) { return separator == ' ' ? is_blank(c) : c == separator; };
  while (line.starts_with(' ') || (separator != '\t' && line.starts_with('\t'))) line.remove_prefix(1);
  const bool quoted = line.starts_with('"');
  if (quoted) {
    unquoted.clear();
    for (bool first = true; line.starts_with('"'); first = false) {  // a doubled quote stands for one
      const std::size_t close = line.find('"', 1);
      if (close == std::string_view::npos) return std::nullopt;
      unquoted.append(first ? "" : "\"").append(line.substr(1, close - 1));
      line.remove_prefix(close + 1);
    }
  }
  const auto size =
      static_cast<std::size_t>(std::find_if(line.begin(), line.end(), ends_name) - line.begin());
  const std::string_view name = text::trim(line.substr(0, size));
  line.remove_prefix(std::min(size + 1, line.size()));
  if (quoted && !name.empty()) return std::nullopt;
  return quoted ? unquoted : name;
}

bool is_header(const Edge& edge) {
  std::string both = std::string(edge[0]) + ' ' + std::string(edge[1]);
  for (char& c : both) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return both == "from to" || both == "source target" || both == "src dst" || both == "source destination";
}

class EdgeReader {
 public:
  EdgeReader(std::istream& in, const std::string& name, char separator)
      : text_(in, name, lastmove::Encoding::unicode, 1 << 20),
        separator_(separator),
        fixed_(separator != 0) {}

  void for_each_edge(auto visit) {
    bool first = true;
    text_.for_each_line([&](std::string_view line) {
      if (!first && is_plain(line)) return visit(oriented());
      line = text::trim(line);
      if (text::consists_of(line, ",; \t") || is_comment(line)) return;
      if (first && line.size() == 5 && line.starts_with("sep=")) return;  // as spreadsheets write it
      split_somehow(line);
      if (std::exchange(first, false)) {
        reversed_ = is_header({edge_[1], edge_[0]});
        if (reversed_ || is_header(edge_)) return note("is taken for a header");
      }
      for (std::size_t side = 0; side < 2; ++side)
        for (const char c : is_quoted(side) ? "" : edge_[side]) seen_[static_cast<unsigned char>(c)] = true;
      visit(oriented());
    });
  }

 private:
  Edge oriented() const { return reversed_ ? Edge{edge_[1], edge_[0]} : edge_; }

  /// The usual line, quickly: two names of harmless ASCII, and the separator of the line before.
  bool is_plain(std::string_view line) {
    std::size_t gap = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char c = line[at];
      if (static_cast<signed char>(c) > ',' && c != ';') continue;
      if (c != separator_ || gap != 0 || at == 0) return false;
      gap = at;
    }
    edge_ = {line.substr(0, gap), line.substr(std::min(gap + 1, line.size()))};
    return gap != 0 && !edge_[1].empty() && !line.starts_with("//");
  }

  bool is_comment(std::string_view line) {
    if (!line.starts_with('#') && !line.starts_with("//")) return false;
    if (line.size() > 2 && !is_blank(line[line[0] == '#' ? 1 : 2]) &&
        split(line, separator_ != 0 ? separator_ : ' ') && !std::exchange(warned_, true))
      note("is taken for a comment. If it is a move, put its first name in double quotes");
    return true;
  }

  /// Lines may differ in their separator, as long as no name has held the new one.
  void split_somehow(std::string_view line) {
    if (separator_ != 0 && split(line, separator_)) return;
    for (const char other : {'\t', ',', ';', ' '}) {
      if (fixed_ || seen_[static_cast<unsigned char>(other)] || !split(line, other)) continue;
      separator_ = other;
      return;
    }
    text_.refuse(text::quote(line) +
                 " is not two names. Write FROM TO, with double quotes round a name that holds a space or a "
                 "comma, or give --separator");
  }

  bool split(std::string_view line, char separator) {
    for (std::size_t side = 0; side < 2; ++side) {
      edge_[side] = take_name(line, separator, unquoted_[side]).value_or("");
      if (edge_[side].empty()) return false;
    }
    // "a, b" is parted by its comma, not by its space.
    if (separator == ' ' && !fixed_ && !is_quoted(0) &&
        (edge_[0].ends_with(',') || edge_[0].ends_with(';') || edge_[1].starts_with(',')))
      return false;
    line = text::trim(line);
    if (separator == ' ' && line.starts_with('#')) return true;
    return text::consists_of(line, std::string{separator, ' '});
  }

  bool is_quoted(std::size_t side) const { return edge_[side].data() == unquoted_[side].data(); }

  void note(const std::string& remark) const {
    app::note(text_.name() + ", line " + std::to_string(text_.line_number) + " " + remark);
  }

  text::TextReader text_;
  char separator_;
  bool fixed_;
  bool reversed_ = false;  // by a header such as to,from
  bool warned_ = false;
  std::array<bool, 256> seen_{};  // the bytes of names that had no quotes
  Edge edge_;
  std::array<std::string, 2> unquoted_;
};

}  // namespace

Graph read_edge_list(std::istream& in, const std::string& name, char separator,
                     const lastmove::Limits& limits) {
  lastmove::detail::Budget budget(limits);
  Graph graph;
  std::vector<std::uint32_t> ends;  // of each edge in turn
  EdgeReader(in, name, separator).for_each_edge([&](const Edge& edge) {
    budget.tick();
    for (const std::string_view each : edge) graph.names.add(each, ends);
  });
  graph.names.flush(ends);
  if (ends.empty()) throw lastmove::InputError(name + " has no moves. Write one on each line, as FROM TO");

  graph.starts.resize(graph.names.size() + std::size_t{1});
  for (std::size_t at = 0; at < ends.size(); at += 2) ++graph.starts[ends[at]];
  std::partial_sum(graph.starts.begin(), graph.starts.end(), graph.starts.begin());
  graph.targets.resize(ends.size() / 2);
  for (std::size_t at = ends.size(); at > 0; at -= 2)
    graph.targets[--graph.starts[ends[at - 2]]] = ends[at - 1];
  return graph;
}

}  // namespace graphgame
