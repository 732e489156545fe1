// Stands in for libFuzzer: runs each kept input of a folder, and seeded mutations of it.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

#include "lastmove/math/random.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(argv[1]), {});
  std::sort(paths.begin(), paths.end());
  for (const auto& path : paths) {
    std::ifstream file(path, std::ios::binary);
    const std::string kept(std::istreambuf_iterator<char>(file), {});
    lastmove::Random random(1);
    for (int round = 0; round < 300; ++round) {
      std::string input = kept;
      for (int edits = round == 0 ? 0 : 1 + random.below(3); edits > 0; --edits) {
        const std::string piece = random.below(4) == 0
                                      ? std::string(1, static_cast<char>(random.below(256)))
                                      : kept.substr(random.below(kept.size() + 1), random.below(6U));
        const std::size_t at = random.below(input.size() + 1);
        input.replace(at, random.below(3U), piece);
      }
      LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
    }
  }
  return paths.empty() ? 1 : 0;
}
