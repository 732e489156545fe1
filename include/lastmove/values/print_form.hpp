// Writes a form in the usual notation, which parse_form reads back. Equal games print alike in any store.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iosfwd>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "lastmove/values/form.hpp"

namespace lastmove {
namespace detail {

class FormPrinter {
 public:
  explicit FormPrinter(FormAlgebra& store) : store_(store) {}

  const std::string& text(FormId id) {
    if (const auto known = texts_.find(id); known != texts_.end()) return known->second;
    store_.budget.tick();
    std::string written = store_.is_atom(id) ? atom_text(store_.atom(id)) : braces_text(id);
    return texts_[id] = std::move(written);
  }

 private:
  static std::string atom_text(const Atom& atom) {
    std::string written = atom.number != 0 || atom.is_number() ? to_string(atom.number) : "";
    if (atom.ups != 0) written += atom.ups > 0 ? '^' : 'v';
    if (std::abs(atom.ups) > 1) written += std::to_string(std::abs(atom.ups));
    return atom.star == 0 ? written : written + to_string(Nimber(atom.star));
  }

  std::string braces_text(FormId id) {
    const std::string left = list(store_.options(id, 0));
    if (store_.negative(id) != id) return '{' + left + '|' + list(store_.options(id, 1)) + '}';
    return store_.options(id, 0).size() == 1 ? "+-" + left : "+-{" + left + '}';
  }

  std::string list(FormIds options) {
    std::vector<const std::string*> parts;
    for (const FormId option : options) parts.push_back(&text(option));
    std::sort(parts.begin(), parts.end(), [](const std::string* a, const std::string* b) {
      return std::tuple(a->size(), *a != "0", std::string_view(*a)) <
             std::tuple(b->size(), *b != "0", std::string_view(*b));
    });
    std::string written;
    for (const std::string* part : parts) {
      // A form shares its subpositions, but its text repeats them: it can be exponentially longer.
      if ((written_ += part->size()) > std::size_t{1} << 28)
        throw LimitError(Limit::capacity,
                         "this value is too long to print: it takes over 256 MiB to write out");
      written.append(written.empty() ? "" : ",").append(*part);
    }
    return written;
  }

  FormAlgebra& store_;
  std::map<FormId, std::string> texts_;
  std::size_t written_ = 0;
};

}  // namespace detail

inline std::string to_string(Form game) {
  return detail::FormPrinter(detail::FormAccess::store(game)).text(detail::FormAccess::id(game));
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, Form game) {
  return out << to_string(game);
}

}  // namespace lastmove
