#include "bundle/bundler.hpp"
#include "common/command.hpp"
#include "common/files.hpp"
#include "common/json.hpp"
#include "lastmove/core/error.hpp"

int main(int argc, char** argv) {
  std::string file;
  std::string output = "-";
  std::string include_folder;
  bundle::Options options;
  bool json = false;
  const app::Program program{"lastmove-bundle",
                             "Writes a solution and the parts of lastmove that it uses as one file.",
                             "lastmove-bundle solution.cpp -o submission.cpp"};
  return app::run_program(argc, argv, program, [&](app::Command command) {
    command.text("FILE", file, "The solution, or - for standard input")
        .required()
        .text("-o,--output", output, "Write here, not to standard output")
        .called("FILE")
        .text("-I,--include", include_folder,
              "The folder that holds lastmove/ (default: the one installed with this program)")
        .called("DIR")
        .flag("--readable", options.readable, "Keep the headers' comments and layout")
        .flag("--keep-all", options.keep_all, "Keep the parts of the headers that the solution does not use")
        .flag("--json", json, "Print one JSON object, with the text as `source`");
    command.runs([&] {
      if (std::error_code unknown; std::filesystem::equivalent(file, output, unknown))
        throw lastmove::InputError("the output would replace " + file + ". Name another file");
      bundle::Bundler bundler(include_folder.empty() ? app::program_folder().parent_path() / "include"
                                                     : std::filesystem::path(include_folder),
                              options);
      const std::string text =
          bundler.bundle(bundle::read_source(file), file == "-" ? "standard input" : file);
      for (const std::string& header : bundler.left_alone())
        app::note(header + " was not found, so the judge must have it. No unused code was left out");
      if (!json || output != "-") app::write_file(output, text);
      if (json) app::print_json({{"bytes", text.size()}, {"source", text}});
    });
  });
}
