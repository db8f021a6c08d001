#include "exchange.hpp"
#include "lsq/line.hpp"

#include <emscripten/bind.h>

#include <cstdlib>
#include <optional>

namespace bindings {
namespace {

void fit_line(unsigned rows, unsigned flags) {
  if (const auto fit = lsq::fit_line(CallerRows(rows, flags), options_of(flags)); succeeded(fit)) {
    put(*fit);
  }
}

// A tally is text, "count skipped" and then the six sums, so that JavaScript owns it and has nothing to free.
std::string write(const lsq::Tally& tally) {
  put(std::array{tally.count, tally.skipped});
  return lsq::Dyadic(tally.count).text() + ' ' + lsq::Dyadic(tally.skipped).text() + ' ' + text_of(tally.sums);
}

std::optional<lsq::Tally> read(std::string_view text) {
  // Sums of products of three doubles stay within 2^±3300.
  constexpr int widest = 3300;
  std::vector<lsq::Dyadic> v;
  for (const std::string_view word : words(text)) {
    const auto value = lsq::Dyadic::parse(word);
    if (!value || value->exponent() < -widest || value->exponent() > widest - value->bits()) {
      return std::nullopt;
    }
    v.push_back(*value);
  }
  if (v.size() != 8) {
    return std::nullopt;
  }
  return lsq::Tally{.sums = {.w = v[2], .x = v[3], .y = v[4], .xx = v[5], .xy = v[6], .yy = v[7]},
                    .count = approximate(v[0]).high(),
                    .skipped = approximate(v[1]).high()};
}

std::string tally_rows(const std::string& text, unsigned rows, unsigned flags, bool remove) {
  const auto more = lsq::Tally::of(CallerRows(rows, flags), options_of(flags));
  return succeeded(more) ? write(read(text).value_or(lsq::Tally{}) + (remove ? -*more : *more)) : "";
}

std::string merge_tallies(const std::string& a, const std::string& b) {
  return write(read(a).value_or(lsq::Tally{}) + read(b).value_or(lsq::Tally{}));
}

bool tally_is_possible(const std::string& text) {
  const auto tally = read(text);
  return tally && tally->possible();
}

void fit_tally(const std::string& text, unsigned flags) {
  const lsq::Tally tally = read(text).value_or(lsq::Tally{});
  const auto fit = tally.possible() ? tally.fit(options_of(flags).through_origin) : lsq::fail(lsq::Code::bad_argument);
  if (succeeded(fit)) {
    put(*fit);
  }
}

} // namespace

EMSCRIPTEN_BINDINGS(fit) {
  emscripten::function("fitLine", fit_line);
  emscripten::function("tallyRows", tally_rows);
  emscripten::function("mergeTallies", merge_tallies);
  emscripten::function("tallyIsPossible", tally_is_possible);
  emscripten::function("fitTally", fit_tally);
}

} // namespace bindings
