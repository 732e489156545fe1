#include "common/json.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "common/terminal.hpp"

namespace app {

using Value = nlohmann::ordered_json;

struct Json::Tree {
  Value value;
};

Json::Json(std::nullptr_t) : tree_(std::make_unique<Tree>()) {}
Json::Json(bool truth) : Json() { tree_->value = truth; }
Json::Json(std::int64_t number) : Json() { tree_->value = number; }
Json::Json(std::uint64_t number) : Json() { tree_->value = number; }
Json::Json(double number) : Json() { tree_->value = number; }
Json::Json(std::string_view text) : Json() { tree_->value = std::string(text); }

Json::Json(std::initializer_list<Field> fields) : Json() {
  tree_->value = Value(Value::value_t::object);
  // Growing would copy the values that are already there.
  tree_->value.get_ref<Value::object_t&>().reserve(fields.size());
  for (const Field& field : fields) set(field.name, std::move(field.value));
}

Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::array() {
  Json empty;
  empty.tree_->value = Value(Value::value_t::array);
  return empty;
}

void Json::push_back(Json element) { tree_->value.push_back(std::move(element.tree_->value)); }

void Json::set(std::string_view name, Json value) {
  tree_->value[std::string(name)] = std::move(value.tree_->value);
}

std::string Json::text() const {
  // A file's name need not be UTF-8.
  const auto dump = [&](bool ascii) {
    return tree_->value.dump(-1, ' ', ascii, Value::error_handler_t::replace);
  };
  std::string text = dump(false);
  // JSON allows DEL and the C1 controls as they are, but a terminal would obey them.
  if (text.find('\x7F') != std::string::npos || text.find('\xC2') != std::string::npos) text = dump(true);
  return text;
}

void print_json(const Json& object) { out() << object.text() << '\n'; }

}  // namespace app
