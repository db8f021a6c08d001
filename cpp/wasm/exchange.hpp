#pragma once

// How values cross to JavaScript. Doubles go through one fixed buffer, since an embind object costs more than a small
// fit does. Exact numbers go as text. web/api/engine.ts is the other side.

#include "lsq/error.hpp"
#include "lsq/fraction.hpp"
#include "lsq/source.hpp"
#include "lsq/sums.hpp"

#include <array>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bindings {

inline constexpr std::size_t exchange_size = 16384;
extern std::array<double, exchange_size> exchange;

// The outcome of the last call that can fail: its code or zero, the row and the column.
extern std::array<double, 3> status;

void report(const lsq::Error& error);

template <class T> bool succeeded(const lsq::Result<T>& result) {
  status[0] = 0;
  if (!result) {
    report(result.error());
  }
  return result.has_value();
}

// For structs of doubles.
template <class T> void put(const T& value, std::size_t index = 0) {
  std::memcpy(&exchange[index * sizeof(T) / sizeof(double)], &value, sizeof(T));
}

template <class T> T take() {
  T value;
  std::memcpy(&value, exchange.data(), sizeof(T));
  return value;
}

lsq::Options options_of(unsigned flags);

// The rows of the JavaScript call in progress.
class CallerRows final : public lsq::Source {
public:
  CallerRows(unsigned rows, unsigned flags, unsigned predictors = 1);
  bool read(std::size_t first, std::size_t count, double* out) const override;
};

std::vector<std::string_view> words(std::string_view text);

// Fractions separated by spaces, as the engine itself wrote them.
std::vector<lsq::Fraction> fractions(std::string_view text);
lsq::Sums<lsq::Fraction> sums_of(std::string_view text);

template <class T> std::string text_of(const lsq::Sums<T>& sums) {
  std::string text = sums.w.text();
  for (const T* sum : {&sums.x, &sums.y, &sums.xx, &sums.xy, &sums.yy}) {
    text += ' ';
    text += sum->text();
  }
  return text;
}

// A JSON object. Each fraction is a string: "numerator/denominator/bits of its double", in hexadecimal.
class Json {
public:
  Json& add(std::string_view name, const lsq::Fraction& value);
  Json& add_raw(std::string_view name, std::string_view json);
  [[nodiscard]] std::string text() const { return text_ + '}'; }

private:
  std::string text_ = "{";
};

} // namespace bindings
