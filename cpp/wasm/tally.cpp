// The exact sums of a stream. JavaScript holds each tally as a plain value, so it has nothing to free.

#include "sums.hpp"

#include <string>

namespace bindings {

template <> struct Plain<lsq::Dyadic> {
  static val to(const lsq::Dyadic& value) { return val(value.text()); }
  static lsq::Dyadic from(const val& text) {
    return lsq::Dyadic::parse(text.as<std::string>()).value_or(lsq::Dyadic());
  }
};

namespace {

using lsq::Tally;

// For text from outside. Sums of products of three doubles stay within 2^±3300.
bool is_sum(const std::string& text) {
  constexpr int widest = 3300;
  const auto value = lsq::Dyadic::parse(text);
  return value && value->exponent() >= -widest && value->exponent() <= widest - value->bits();
}

Tally tally_rows(const Tally& tally, lsq::Shape shape, lsq::Options options, bool remove) {
  const Tally more = answer(Tally::of(CallerRows(shape), options));
  return tally + (remove ? -more : more);
}

// The fit is left in the buffer.
void fit_tally(const Tally& tally, bool through_origin) {
  put_line(tally.possible() ? tally.fit(through_origin) : lsq::fail(lsq::Code::bad_argument));
}

} // namespace

EMSCRIPTEN_BINDINGS(tally) {
  name_type<lsq::Dyadic>("string");
  bind_sums<lsq::Dyadic>("BinarySums");
  emscripten::value_object<Tally>("Tally")
      .field("n", &Tally::count)
      .field("skipped", &Tally::skipped)
      .field("sums", &Tally::sums);
  emscripten::function("isSum", is_sum);
  emscripten::function("isPossible", +[](const Tally& tally) { return tally.possible(); });
  emscripten::function("tallyRows", tally_rows);
  emscripten::function("mergeTallies", +[](const Tally& one, const Tally& other) { return one + other; });
  emscripten::function("fitTally", fit_tally);
}

} // namespace bindings
