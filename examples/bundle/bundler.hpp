// Writes a solution and the headers that it uses as one file.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bundle/reachability.hpp"
#include "bundle/user_code.hpp"

namespace bundle {

struct Options {
  /// Keep the headers' comments and layout.
  bool readable = false;
  /// Keep what the solution does not use.
  bool keep_all = false;
  /// Names are shortened only if the bundle would be larger than this.
  std::size_t max_bytes = ~std::size_t{0};
};

class Bundler {
 public:
  Bundler(SearchPath search, Options options) : search_(std::move(search)), options_(options) {}

  /// `path` names the source in messages, and is where its own headers are looked for.
  std::string bundle(std::string_view source, const std::filesystem::path& path);

  /// What the user should know of the bundle.
  const std::vector<std::string>& notes() const { return user_.notes; }

 private:
  void add_library_header(const std::string& name, const std::string& place);
  std::string shorten(const Tokens& library, const Solution& solution);
  Tokens library_tokens() const;
  std::string standard_includes() const;
  std::string assemble(const std::string& library) const;

  SearchPath search_;
  Options options_;
  UserCode user_;
  std::set<std::filesystem::path> written_;
  std::set<std::string> standard_includes_;
  /// Each header's name and code, after those that it includes.
  std::vector<std::pair<std::string, std::string>> headers_;
  Includes includes_;
  /// The directives that stop an older compiler.
  std::string standard_check_;
};

}  // namespace bundle
