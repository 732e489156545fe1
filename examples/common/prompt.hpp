// Reading what a person types, or what another program sends, a line at a time.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace app {

/// From now on Ctrl-C and a hang-up end the input, and no longer the program.
void catch_interrupts();
bool interrupted();

/// A line of standard input, trimmed. Nothing at the end of the input, or after Ctrl-C.
std::optional<std::string> read_line();

/// Shows the prompt and reads a line. `quit` counts as the end of the input.
std::optional<std::string> ask(const std::string& prompt);

/// Asks until `accept` takes a line without throwing InputError. `hint` and ? get the hint, if there is one.
/// False if the input ended first.
bool ask_until_valid(const std::string& prompt, const std::function<std::string()>& hint,
                     const std::function<void(const std::string&)>& accept);

}  // namespace app
