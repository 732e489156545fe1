// A calculator for the values of partisan games.
#include <algorithm>
#include <array>

#include "cgt/drawing.hpp"
#include "cgt/expression.hpp"
#include "cgt/games.hpp"
#include "common/files.hpp"
#include "common/json.hpp"
#include "common/terminal.hpp"
#include "lastmove/values/print_form.hpp"
#include "lastmove/words/detail/text.hpp"

namespace {

struct Options {
  std::vector<std::string> words;
  std::string svg;
  bool json = false;
  app::SolveLimits limits;
};

std::string read_expression(const Options& options) {
  if (options.words != std::vector<std::string>{"-"}) return app::joined(options.words, " ");
  constexpr std::size_t longest = std::size_t{1} << 28;
  std::string text = app::Input("-").read_up_to(longest);
  if (text.size() > longest)
    throw lastmove::InputError("an expression may be at most 256 MiB long. Check what standard input is");
  return text;
}

void print_value(lastmove::Form value, const std::string& expression, const Options& options) {
  const lastmove::Thermograph graph = thermograph(value);
  const std::string text = to_string(value);
  if (!options.svg.empty())
    app::write_file(options.svg,
                    cgt::draw(lastmove::detail::printable(lastmove::detail::trim(expression), 60), graph));
  if (options.svg == "-") return;
  if (options.json)
    return app::print_json({{"value", text},
                            {"outcome", to_string(value.outcome())},
                            {"temperature", to_string(graph.temperature)},
                            {"mean", to_string(graph.mean)},
                            {"left_stop", to_string(value.left_stop())},
                            {"right_stop", to_string(value.right_stop())}});
  constexpr std::array meanings{"Left wins, whoever starts", "Right wins, whoever starts",
                                "whoever starts wins", "whoever starts loses"};
  app::out() << "value        " << app::styled(app::Style::bold, text) << "\noutcome      "
             << to_string(value.outcome()) << ": " << meanings[static_cast<std::size_t>(value.outcome())]
             << "\nstops        " << value.left_stop() << ", " << value.right_stop() << "\nmean         "
             << graph.mean << "\ntemperature  " << graph.temperature << '\n';
}

void run(const Options& options) {
  const std::string text = read_expression(options);
  lastmove::FormStore store(options.limits.limits());
  // A first pass solves no game, so that a slip at the end does not wait for a long solve.
  try {
    if (cgt::evaluate(store, text, cgt::named_games(store, nullptr)).truth && !options.svg.empty())
      throw lastmove::InputError("a comparison has no thermograph. Leave out --svg, or give one side of it");
  } catch (const lastmove::LimitError& error) {
    // With its games at 0, a sum may overflow that does not in truth.
    if (error.limit() != lastmove::Limit::capacity) throw;
  }
  const cgt::Answer answer = cgt::evaluate(store, text, cgt::named_games(store, &options.limits));
  if (!answer.truth) return print_value(answer.value, text, options);
  const char* const truth = *answer.truth ? "true" : "false";
  if (options.json) return app::print_json({{"value", truth}, {"result", *answer.truth}});
  app::out() << truth << '\n';
}

/// `-1/2` and `-{1|0}` are no options. A blank in front tells the option parser so.
bool is_negative_value(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && word != "-h" && word != "--" &&
         !(word[1] == '-' && word[2] >= 'a' && word[2] <= 'u') && word != "--version";
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> words(argv, argv + argc);
  std::vector<char*> arguments;
  arguments.reserve(words.size());
  for (std::string& word : words)
    arguments.push_back(is_negative_value(word) ? word.insert(0, 1, ' ').data() : word.data());

  Options options;
  const app::Program program{
      "cgt",
      "Evaluates and compares partisan games.\n"
      "Values: 1/2  *2  ^  v*  {2|-1/2}  +-1  Tiny(2)\n"
      "Games: domineering(4x5)  domineering(\"..#|...\")  cram(4x7)  toads(\"TT..FF\")\n"
      "Operators: +  -  ==  !=  <  <=  >  >=  <> (confused with)",
      "cgt 'domineering(2x3) + {1|-1} - 1/2'"};
  return app::run_program(argc, arguments.data(), program, [&](app::Command command) {
    command.texts("EXPRESSION", options.words, "In quotes for the shell, or - for standard input")
        .required()
        .text("--svg", options.svg, "Draw the thermograph in this file")
        .called("FILE")
        .flag("--json", options.json, "Print one JSON object");
    options.limits.add_to(command);
    command.runs([&] {
      for (std::string& word : options.words)
        if (word.starts_with(" -")) word.erase(0, 1);
      run(options);
    });
  });
}
