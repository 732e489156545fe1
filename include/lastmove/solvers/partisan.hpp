// Partisan: the canonical form of a position under normal play, and winning moves in sums of different games.
// Each part that can be reached is visited once, on an explicit stack.
#pragma once

#include <cstddef>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "lastmove/solvers/detail/part_stack.hpp"
#include "lastmove/values/print_form.hpp"

namespace lastmove {

/// Takes impartial games too. The store must outlive the solver, and has limits of its own.
template <class G>
class Partisan : public detail::Solver<detail::Checked<G>> {
  using Rules = detail::Checked<G>;

 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  /// Throws RulesError for a misère game.
  Partisan(G rules, FormStore& store, Limits initial = {})
      : detail::Solver<Rules>(std::move(rules), std::move(initial)),
        forms_(&detail::FormAccess::store(store.zero())) {
    detail::require_normal_play(this->game_);
  }

  Form value(const State& state) {
    abandon();
    stack_.push_parts(this->game_, state, this->budget_);
    const Span whole{0, stack_.parts.size()};
    for (std::size_t at = 0; at < whole.last; ++at)
      for (enter_if_new(at); !frames_.empty();) step();
    return detail::FormAccess::form(*forms_, sum(whole));
  }

  /// The first move that wins for the side, when other games worth `rest` lie beside this one.
  std::optional<Move> winning_move(const State& state, Side side, Form rest) {
    std::optional<Move> found;
    Form total = rest;
    detail::for_each_parted_move(
        this->game_, state, side, [&](const State& next) { total = found ? total : total + value(next); },
        [&](const Move& move) {
          if (!found && !total.wins_moving_first(opponent(side))) found = move;
          total = rest;
        });
    return found;
  }
  std::optional<Move> winning_move(const State& state, Side side) {
    return winning_move(state, side, detail::FormAccess::form(*forms_, detail::FormTable::zero));
  }

  /// A position of this game as one part of a sum, for the free function `winning_move`.
  struct Component {
    Partisan& solver;
    State state;
  };
  Component at(State state) { return {*this, std::move(state)}; }

 private:
  struct Knowledge {
    detail::FormId form = detail::FormTable::none;
    bool open = false;
  };
  using Stack = detail::PartStack<Rules, Knowledge>;
  using Span = typename Stack::Span;

  /// Left's moves are moves_[first...first_right], and the parts before `next_part` are solved.
  struct Frame {
    typename Stack::Id id;
    std::size_t first_part;
    std::size_t next_part;
    std::size_t first;
    std::size_t first_right;
  };

  bool enter_if_new(std::size_t part) {
    const Knowledge* const known = stack_.find(this->game_, stack_.parts[part]);
    if (known && known->form != detail::FormTable::none) return false;
    detail::Budget& budget = this->budget_;
    budget.make_room(frames_);
    frames_.push_back({stack_.open(this->game_, stack_.parts[part], budget), stack_.parts.size(),
                       stack_.parts.size(), moves_.size(), 0});
    for (const Side side : {Side::left, Side::right}) {
      frames_.back().first_right = moves_.size();
      stack_.push_moves(this->game_, stack_.parts[part].state, side, budget,
                        [&](Span span) { budget.push(moves_, span); });
    }
    return true;
  }

  void step() {
    while (frames_.back().next_part < stack_.parts.size())
      if (enter_if_new(frames_.back().next_part++)) return;
    const Frame frame = frames_.back();
    for (auto& side : options_) side.clear();
    for (std::size_t move = frame.first; move < moves_.size(); ++move)
      options_[move < frame.first_right ? 0 : 1].push_back(sum(moves_[move]));
    stack_[frame.id] = {forms_->simplify(options_), false};
    stack_.pop_parts(frame.first_part);
    moves_.resize(frame.first);
    frames_.pop_back();
  }

  detail::FormId sum(Span span) {
    detail::FormId total = detail::FormTable::zero;
    for (std::size_t at = span.first; at < span.last; ++at)
      total = forms_->sum(total, stack_[stack_.parts[at].id].form);
    return total;
  }

  /// Forgets the line of play on which an exception ended the last call.
  void abandon() {
    for (const Frame& frame : frames_) stack_[frame.id].open = false;
    frames_.clear();
    moves_.clear();
    stack_.parts.clear();
  }

  detail::FormAlgebra* forms_;
  Stack stack_;
  std::vector<Frame> frames_;
  std::vector<Span> moves_;
  detail::FormOptions options_;
};

namespace detail {

inline Form component_value(Form game) { return game; }
template <class Component>
Form component_value(const Component& game) {
  return game.solver.value(game.state);
}

inline std::optional<Form> component_move(Form game, Side side, Form rest) {
  for (const Form option : game.options(side))
    if (!(option + rest).wins_moving_first(opponent(side))) return option;
  return std::nullopt;
}
template <class Component>
auto component_move(const Component& game, Side side, Form rest) {
  return game.solver.winning_move(game.state, side, rest);
}

}  // namespace detail

/// A winning move in a sum of `solver.at(state)` and plain forms, or nothing if the side loses.
/// The index of the variant says in which part to move. A move in a form is the option that it leads to.
template <class... Parts>
  requires(sizeof...(Parts) > 0)
auto winning_move(Side side, const Parts&... parts) {
  const Form total = (detail::component_value(parts) + ...);
  std::optional<std::variant<typename decltype(detail::component_move(parts, side, total))::value_type...>>
      found;
  const auto try_part = [&](auto place, const auto& part) {
    auto move = detail::component_move(part, side, total - detail::component_value(part));
    if (move) found.emplace(place, std::move(*move));
    return move.has_value();
  };
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    return total.wins_moving_first(side) && (try_part(std::in_place_index<I>, parts) || ...);
  }(std::index_sequence_for<Parts...>{});
  return found;
}

}  // namespace lastmove
