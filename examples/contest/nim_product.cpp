// Library Checker, Nim Product. Input: t, then t pairs of 64-bit numbers. Output: the product of each pair.
#include "judge.hpp"
#include "lastmove/theory/nimber_field.hpp"

int main() {
  return judge::run("t, then t pairs", [] {
    const auto factor = [] { return judge::number<std::uint64_t>("a factor", 0, UINT64_MAX); };
    std::string answer;
    for (int tests = judge::number("t", 1, 10'000'000); tests > 0; --tests)
      (answer += std::to_string(lastmove::nim_product(factor(), factor()))) += '\n';
    return answer;
  });
}
