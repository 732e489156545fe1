// The shipped lists as release 1.0.0 had them. A game saved in format 1 is finished with these, because its
// letters to come and its scores depend on every word.
#pragma once

#include "common/word_source.hpp"

namespace wordbattle {

/// `source` names a shipped list.
lastmove::Dictionary load_first_list(const app::WordSource& source, const lastmove::Selection& selection,
                                     const lastmove::Limits& limits);

}  // namespace wordbattle
