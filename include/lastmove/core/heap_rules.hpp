#include "lastmove/solvers/heap_rules.hpp"  // the path of release 1.0
