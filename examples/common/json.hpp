// What --json prints. nlohmann/json stays behind this header, where it is compiled once.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace app {

/// A JSON value, for writing only. An object keeps its fields in the order given.
class Json {
 public:
  struct Field;

  // NOLINTBEGIN(google-explicit-constructor): an object is written as {{"name", value}, ...}
  Json(std::nullptr_t = nullptr);
  Json(bool truth);
  Json(std::int64_t number);
  Json(std::uint64_t number);
  Json(double number);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(std::initializer_list<Field> fields);

  template <std::integral Integer>
  Json(Integer number)
      : Json(std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>{number}) {}

  /// Null if there is no value.
  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  template <class T>
  Json(const std::vector<T>& elements) : Json(array()) {
    for (const T& element : elements) push_back(element);
  }
  // NOLINTEND(google-explicit-constructor)

  /// An array may have millions of elements, so values are moved and never copied.
  Json(Json&& other) noexcept;
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json array();
  void push_back(Json element);
  /// Adds a field to an object, or replaces its value.
  void set(std::string_view name, Json value);

  /// One line, safe to show on a terminal.
  std::string text() const;

 private:
  struct Tree;
  Tree& tree();
  const Tree& tree() const;

  /// Holds the Tree in place, so that a number costs no allocation.
  alignas(std::uint64_t) std::byte storage_[16];
};

struct Json::Field {
  std::string_view name;
  /// Mutable so that it can be moved out of an initializer list.
  mutable Json value;
};

void print_json(const Json& object);

}  // namespace app
