#pragma once

// How values cross to JavaScript; web/bridge is the other side. Cold calls take and give embind's named objects.
// fitLine and bulk evaluation use one fixed buffer, since such an object costs more than a small fit does.

#include "lsq/error.hpp"
#include "lsq/line.hpp"
#include "lsq/source.hpp"

#include <emscripten/bind.h>

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bindings {

using emscripten::val;

inline constexpr std::size_t buffer_size = 16384;
extern std::array<double, buffer_size> buffer;

// In a bulk call, columns of `rows` values lie in the buffer end to end.
inline std::span<double> column(std::size_t index, std::size_t rows) { return {buffer.data() + index * rows, rows}; }

// A line lies in the buffer as the doubles that come before its options.
inline constexpr std::size_t line_size = offsetof(lsq::LineFit, options) / sizeof(double);
void put_line(const lsq::Result<lsq::LineFit>& fit);
lsq::LineFit take_line(const lsq::Options& options);

// The bridge throws once the call has returned, and discards what it returned.
void refuse(const lsq::Error& error);

template <class T> T answer(lsq::Result<T> result) {
  if (result) {
    return std::move(*result);
  }
  refuse(result.error());
  return {};
}

// The rows of the JavaScript call in progress.
class CallerRows final : public lsq::Source {
public:
  using Source::Source;
  bool read(std::size_t first, std::size_t count, double* out) const override;
};

// The parts of a text between single spaces.
std::vector<std::string_view> words(std::string_view text);

// A type crosses as a plain JavaScript value if this is specialised with `to` and `from`, and it is given a name.
template <class T> struct Plain;

template <class T> void name_type(const char* in_typescript) {
  emscripten::internal::_embind_register_user_type(emscripten::internal::TypeID<T>::get(), in_typescript);
}

// Names the values 0, 1, 2, ... of a long enum, in a fraction of the code that a call for each would take.
template <class T> void name_enum(const char* type, std::string_view names) {
  emscripten::enum_<T> values(type);
  int value = 0;
  for (const std::string_view name : words(names)) {
    values.value(std::string(name).c_str(), static_cast<T>(value++));
  }
}

// Out of line, or each type of list would carry its own copy.
unsigned length_of(const val& array);
val item_of(const val& array, unsigned index);
void set_item(val& array, unsigned index, const val& item);

// embind's own vectors would have to be freed.
template <class T> struct Plain<std::vector<T>> {
  [[gnu::noinline]] static val to(const std::vector<T>& items) {
    val array = val::array();
    for (unsigned index = 0; index < items.size(); ++index) {
      set_item(array, index, val(items[index]));
    }
    return array;
  }

  [[gnu::noinline]] static std::vector<T> from(const val& array) {
    std::vector<T> items(length_of(array));
    for (unsigned index = 0; index < items.size(); ++index) {
      items[index] = item_of(array, index).as<T>();
    }
    return items;
  }
};

} // namespace bindings

template <class T>
  requires requires { sizeof(bindings::Plain<T>); }
struct emscripten::internal::BindingType<T> {
  using WireType = EM_VAL;

  static WireType toWireType(const T& value, rvp::default_tag /*policy*/) {
    return bindings::Plain<T>::to(value).release_ownership();
  }
  static T fromWireType(WireType handle) { return bindings::Plain<T>::from(val::take_ownership(handle)); }
};
