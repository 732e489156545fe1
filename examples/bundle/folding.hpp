// Erases the code that no game of the program can select, such as the branches for hooks that none has.
#pragma once

#include "bundle/code.hpp"
#include "bundle/solution.hpp"

namespace bundle {

void fold_conditions(Code& code, const Solution& solution);

/// Erases what only talks to the programmer: static assertions, and attributes that govern warnings.
void erase_diagnostics(Code& code);

/// Erases the aliases and constants of functions that the rest of their block does not name.
void erase_unused_locals(Code& code);

}  // namespace bundle
