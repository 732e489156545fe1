// Erases the declarations that the solution cannot reach. Names are matched as text, so all overloads of a
// name stay or go together, but a name counts only where look-up could find the declaration.
#pragma once

#include <map>
#include <set>
#include <string>

#include "bundle/code.hpp"
#include "bundle/solution.hpp"

namespace bundle {

/// For each header of the library, all that it includes, directly or not.
using Includes = std::map<std::string, std::set<std::string, std::less<>>, std::less<>>;

void erase_unreachable(Code& code, const Solution& solution, const Includes& includes);

}  // namespace bundle
