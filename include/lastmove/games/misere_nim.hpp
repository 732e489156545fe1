#include "lastmove/theory/misere_nim.hpp"  // the path of release 1.0
