#include <iostream>
#include <lastmove/games/subtraction.hpp>
#include <lastmove/solvers/minimax.hpp>

std::string value_of_ten();

int main() {
  std::cout << lastmove::Minimax{lastmove::Subtraction({1, 3, 4})}.outcome(10) << ", " << value_of_ten()
            << '\n';
}
