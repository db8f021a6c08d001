#include "exchange.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include <algorithm>
#include <bit>
#include <cstdint>

// clang-format off
EM_JS(int, read_rows, (unsigned first, unsigned count, double* out), { return Module["readRows"](first, count, out >>> 3); });
// clang-format on

namespace bindings {
namespace {

// Bits of the `flags` argument. The two transforms follow, three bits each.
constexpr unsigned weighted_flag = 1;
constexpr unsigned origin_flag = 2;
constexpr unsigned skip_flag = 4;

// An index into the memory seen as doubles.
unsigned index_of(const double* address) { return std::bit_cast<std::uintptr_t>(address) / sizeof(double); }

} // namespace

std::array<double, exchange_size> exchange;
std::array<double, 3> status;

void report(const lsq::Error& error) {
  status = {static_cast<double>(error.code), static_cast<double>(error.row), static_cast<double>(error.column)};
}

lsq::Options options_of(unsigned flags) {
  return {.through_origin = (flags & origin_flag) != 0,
          .skip_missing = (flags & skip_flag) != 0,
          .x_transform = static_cast<lsq::Transform>((flags >> 3U) & 7U),
          .y_transform = static_cast<lsq::Transform>((flags >> 6U) & 7U)};
}

CallerRows::CallerRows(unsigned rows, unsigned flags, unsigned predictors)
    : Source({.rows = rows, .predictors = predictors, .weighted = (flags & weighted_flag) != 0}) {}

bool CallerRows::read(std::size_t first, std::size_t count, double* out) const {
  return read_rows(first, count, out) != 0;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    found.push_back(text.substr(0, text.find(' ')));
    text.remove_prefix(std::min(text.size(), found.back().size() + 1));
  }
  return found;
}

std::vector<lsq::Fraction> fractions(std::string_view text) {
  std::vector<lsq::Fraction> values;
  for (const std::string_view word : words(text)) {
    values.push_back(lsq::Fraction::parse(word).value_or(0));
  }
  return values;
}

lsq::Sums<lsq::Fraction> sums_of(std::string_view text) {
  const auto v = fractions(text);
  return {.w = v[0], .x = v[1], .y = v[2], .xx = v[3], .xy = v[4], .yy = v[5]};
}

Json& Json::add(std::string_view name, const lsq::Fraction& value) {
  const lsq::Integer bits(std::bit_cast<std::uint64_t>(value.value()));
  return add_raw(name, '"' + value.text() + '/' + lsq::to_hex(bits) + '"');
}

Json& Json::add_raw(std::string_view name, std::string_view json) {
  text_.append(text_.size() > 1 ? ",\"" : "\"").append(name).append("\":").append(json);
  return *this;
}

EMSCRIPTEN_BINDINGS(exchange) {
  emscripten::function("exchangeIndex", +[] { return index_of(exchange.data()); });
  emscripten::function("statusIndex", +[] { return index_of(status.data()); });
}

} // namespace bindings
