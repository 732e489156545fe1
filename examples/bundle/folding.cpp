#include "bundle/folding.hpp"

#include <vector>

#include "bundle/conditions.hpp"
#include "bundle/declarations.hpp"

namespace bundle {
namespace {

/// Where the statement that begins at a place ends.
std::size_t statement_end(const Code& code, std::size_t at) {
  const auto through_semicolon = [&] { return code.find({at, code.size()}, ";") + 1; };
  std::vector<std::string_view> unfinished;  // each `if` and `do` around the statement at hand
  while (at < code.size()) {
    const std::string_view word = code[at];
    if (is_one_of(word, {"if", "do"})) unfinished.push_back(word);
    if (is_one_of(word, {"if", "for", "while", "switch"})) {
      at = code.next(code[at + 1] == "constexpr" ? at + 2 : at + 1);
    } else if (is_one_of(word, {"do", "try"}) || code.is_attribute(at)) {
      at = code.next(at);
    } else {
      at = word == "{" ? code.next(at) : through_semicolon();
      while (code[at] == "catch") at = code.next(code.next(at + 1));
      for (; !unfinished.empty() && !(unfinished.back() == "if" && code[at] == "else"); unfinished.pop_back())
        if (unfinished.back() == "do") at = through_semicolon();
      if (unfinished.empty()) break;
      unfinished.pop_back();
      ++at;
    }
  }
  return std::min(at, code.size());
}

/// Leaves an empty block where the grammar needs a statement.
void erase_statement(Code& code, Range statement) {
  const std::size_t before = code.previous(statement.begin);
  const bool is_in_list = before >= code.size() || is_one_of(code[before], {";", "{", "}"}) ||
                          (code[before] == ":" && is_access(code[before - 1]));
  if (is_in_list) {
    code.erase(statement);
  } else if (code[before] == "else" && code[statement.end] != "else") {
    code.erase({before, statement.end});
  } else if (statement.end - statement.begin > 1) {
    code.replace({statement.begin, statement.begin + 1}, "{");
    code.replace({statement.begin + 1, statement.end}, "}");
  }
}

bool is_local_constant(const Code& code, std::size_t at) {
  return code[at] == "constexpr" && code[at + 1] == "bool" && code[at + 3] == "=" &&
         is_one_of(code[code[at - 1] == "static" ? at - 2 : at - 1], {";", "{", "}", ":"});
}

class Folder {
 public:
  Folder(Code& code, const Solution& solution) : code_(code), conditions_(code, solution) {}

  void fold(Range scope) {
    for (std::size_t at = scope.begin; at < scope.end; at = code_.next(at)) {
      if (code_.is_erased(at)) continue;
      if (code_[at] == "if" && code_[at + 1] == "constexpr" && code_[at + 2] == "(") {
        fold_if(at);
      } else if (code_[at] == "conditional_t" && code_[at + 1] == "<") {
        fold_conditional_type(code_.inside(at + 1));
      } else if (is_local_constant(code_, at)) {
        const Range initializer{at + 4, code_.find({at, scope.end}, ";")};
        if (const Truth value = conditions_.settle(initializer))
          conditions_.define(code_[at + 2], *value, {at, scope.end});
      } else if (code_.opens(at)) {
        fold(code_.inside(at));
      }
    }
  }

  /// A specialization whose constraint is false is never chosen.
  void erase_false_specializations() {
    for (const Declaration& one : find_declarations(code_)) {
      const std::size_t head = one.range.begin + 1;
      if (one.entity != Entity::class_body || one.parameters.empty() || code_[head] != "<") continue;
      const std::size_t clause = code_.next(head);
      bool is_false = code_[clause] == "requires" && conditions_.value({clause + 1, one.name - 1}) == false;
      for (const Range parameter : code_.split(code_.inside(head), ","))
        is_false |=
            parameter.end == parameter.begin + 2 && conditions_.is_false_concept(code_[parameter.begin]);
      if (is_false) code_.erase(one.range);
    }
  }

 private:
  void fold_if(std::size_t at) {
    const Truth value = conditions_.simplify(code_.inside(at + 2));
    if (!value) return;
    const std::size_t then = code_.next(at + 2);
    const std::size_t then_end = statement_end(code_, then);
    const bool has_else = code_[then_end] == "else";
    const std::size_t end = has_else ? statement_end(code_, then_end + 1) : then_end;
    const Range chosen = *value ? Range{then, then_end} : Range{then_end + 1, end};
    // A directive could hide an `else`, and an attribute such as [[likely]] needs its `if`.
    if (code_.is(then, Kind::directive) || code_.is(then_end + 1, Kind::directive) ||
        (code_.is(then_end, Kind::directive) && code_[then_end + 1] == "else") ||
        code_.is_attribute(chosen.begin))
      return;
    if (chosen.empty()) return erase_statement(code_, {at, end});
    const bool is_in_list = is_one_of(code_[code_.previous(at)], {";", "{", "}"});
    code_.erase_prefix({at, chosen.begin});
    code_.erase({chosen.end, end});
    if (is_in_list && is_lone_return(chosen)) {
      code_.erase_prefix({chosen.begin, chosen.begin + 1});
      code_.erase({chosen.end - 1, chosen.end});
    }
  }

  bool is_lone_return(Range block) const {
    return code_[block.begin] == "{" && code_[block.begin + 1] == "return" &&
           code_.find(code_.inside(block.begin), ";") == block.end - 2;
  }

  /// The condition stays. Without it the type could cease to be dependent, or begin to be deduced.
  void fold_conditional_type(Range arguments) {
    const std::vector<Range> parts = code_.split(arguments, ",");
    if (parts.size() != 3) return;
    if (code_[parts[2].end - 1] == stand_in_game) {
      code_.replace(parts[0], "true");
      code_.replace(parts[2], "void");
    } else if (const Truth value = conditions_.value(parts[0])) {
      code_.replace(parts[*value ? 2 : 1], "void");
    }
  }

  Code& code_;
  Conditions conditions_;
};

void erase_unused_in(Code& code, Range block) {
  for (std::size_t at = block.begin; at < block.end; at = code.next(at)) {
    if (code.opens(at)) erase_unused_in(code, code.inside(at));
    const bool is_alias = code[at] == "using" && code[at + 2] == "=";
    if ((!is_alias && !is_local_constant(code, at)) || !is_one_of(code[at - 1], {";", "{", "}"})) continue;
    const std::string_view name = code[is_alias ? at + 1 : at + 2];
    const std::size_t end = code.find({at, block.end}, ";") + 1;
    std::size_t use = end;
    while (use < block.end && code[use] != name && !code.is(use, Kind::directive)) ++use;
    if (use == block.end) code.erase({at, end});
  }
}

bool declares_class(const Code& code, Range body) {
  for (std::size_t at = body.begin; at < body.end; ++at)
    if (is_class_key(code[at]) && !is_one_of(code[at - 1], {"<", ","})) return true;
  return false;
}

}  // namespace

void fold_conditions(Code& code, const Solution& solution) {
  Folder folder(code, solution);
  folder.erase_false_specializations();
  folder.fold({0, code.size()});
}

void erase_diagnostics(Code& code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is_erased(at)) continue;
    if (code[at] == "static_assert" && code[code.next(at + 1)] == ";")
      erase_statement(code, {at, code.next(at + 1) + 1});
    if (code.is_attribute(at) && is_one_of(code[at + 2], {"maybe_unused", "nodiscard"}) &&
        code[at + 3] == "]")
      code.erase_prefix({at, code.next(at)});
  }
}

void erase_unused_locals(Code& code) {
  for (const Declaration& one : find_declarations(code)) {
    const std::size_t last = one.range.end - 1;
    if (one.entity != Entity::function || code[last] != "}") continue;
    // The members of a local class can be named from outside it.
    const Range body = code.inside(code.partner(last));
    if (!declares_class(code, body)) erase_unused_in(code, body);
  }
}

}  // namespace bundle
