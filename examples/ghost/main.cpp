#include "common/command.hpp"
#include "common/terminal.hpp"
#include "ghost/options.hpp"

namespace ghost {

lastmove::Dictionary load_words(const Options& options) {
  auto dictionary = options.source.load({.min_length = options.min_length, .keep = lastmove::Keep::shortest},
                                        options.limits.limits());
  if (dictionary.words.empty())
    throw lastmove::InputError(options.source.list + " has no words of " +
                               std::to_string(options.min_length) + " letters or more. Lower --min-length");
  return dictionary;
}

std::string length_rule(const Options& options, const lastmove::Dictionary& dictionary) {
  return "Words under " + app::counted(options.min_length, "letter") +
         " do not count (--min-length): " + app::counted(dictionary.too_short, "word") + " left out.";
}

}  // namespace ghost

int main(int argc, char** argv) {
  ghost::Options options;
  const app::Program program{"ghost",
                             "The prefix word game: add a letter in turn; whoever completes a word loses.",
                             "ghost solve --from gho"};
  return app::run_program(argc, argv, program, [&](app::Command root) {
    auto solve = root.subcommand("solve", "Who wins, how soon, and by which moves",
                                 "ghost solve /usr/share/dict/words --min-length 3 --from gho");
    solve.text("LIST", options.source.list, "A word list, - for standard input, or en (the default)")
        .number("--min-length", options.min_length, 1, lastmove::max_word_length,
                "Shorter words do not count (default 4)")
        .text("--from", options.from, "Start at this fragment")
        .flag("--json", options.json, "Print one JSON object");
    options.limits.add_to(solve);
    solve.runs([&] { ghost::solve(options); });
  });
}
