#include "lastmove/solvers/minimax.hpp"  // the path of release 1.0
