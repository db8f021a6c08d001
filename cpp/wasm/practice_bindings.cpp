#include "exchange.hpp"
#include "lsq/practice.hpp"

#include <emscripten/bind.h>

#include <utility>

namespace bindings {
namespace {

// `flags` holds the form in two bits, then whether y is a logarithm, then the step.
lsq::SumForm form_of(unsigned flags) { return static_cast<lsq::SumForm>(flags & 3U); }

// `numbers` are the x of the prediction and the earlier values. Each outcome's key is its place and then its slip.
std::string outcomes(const std::string& sums, unsigned flags, const std::string& numbers) {
  const auto values = fractions(numbers);
  const lsq::Exercise exercise{
      .sums = sums_of(sums), .form = form_of(flags), .at = values[0], .logarithmic = (flags & 4U) != 0};
  Json json;
  std::array key{'a', '0'};
  for (const auto& [slip, value] :
       lsq::outcomes(exercise, static_cast<lsq::Step>(flags >> 3U), std::span(values).subspan(1))) {
    key[1] = static_cast<char>('0' + std::to_underlying(slip));
    json.add({key.data(), key.size()}, value);
    ++key[0];
  }
  return json.text();
}

std::string sums_from(const std::string& given, unsigned flags) {
  return text_of(lsq::sums_from(sums_of(given), form_of(flags)));
}

} // namespace

EMSCRIPTEN_BINDINGS(practice) {
  emscripten::function("outcomes", outcomes);
  emscripten::function("sumsFrom", sums_from);
}

} // namespace bindings
