// Reads a file of `FROM TO` lines. docs/retrograde.md describes the format.
#pragma once

#include <istream>
#include <string>

#include "graphgame/graph.hpp"
#include "lastmove/core/limits.hpp"

namespace graphgame {

/// With no `separator` (0), it is found from the lines. A space stands for any run of spaces and tabs.
Graph read_edge_list(std::istream& in, const std::string& name, char separator = 0,
                     const lastmove::Limits& limits = {});

}  // namespace graphgame
