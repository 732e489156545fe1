// A second translation unit: a definition that lacks `inline` fails to link.
#include <lastmove/games/subtraction.hpp>
#include <lastmove/solvers/grundy.hpp>

std::string value_of_ten() { return to_string(lastmove::Grundy{lastmove::Subtraction({1, 3, 4})}.value(10)); }
