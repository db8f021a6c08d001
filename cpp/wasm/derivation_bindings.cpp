#include "exchange.hpp"
#include "lsq/derivation.hpp"
#include "lsq/line.hpp"

#include <emscripten/bind.h>

namespace bindings {
namespace {

using lsq::Fraction;

std::string sum_decimals(const std::string& cells) {
  const auto points = lsq::read_points(words(cells));
  return succeeded(points) ? text_of(lsq::sum_points(*points)) : "";
}

std::string sum_doubles(unsigned rows, unsigned flags) {
  const auto tally = lsq::Tally::of(CallerRows(rows, flags), options_of(flags));
  return succeeded(tally) ? text_of(tally->sums.map([](const lsq::Dyadic& sum) { return Fraction(sum); })) : "";
}

std::string json_of(const lsq::Sums<Fraction>& s) {
  return Json().add("w", s.w).add("x", s.x).add("y", s.y).add("xx", s.xx).add("xy", s.xy).add("yy", s.yy).text();
}

std::string json_of(const lsq::BestLine& line) {
  Json json;
  json.add("slope", line.slope).add("intercept", line.intercept);
  json.add("rss", line.rss).add("ssr", line.ssr).add("sst", line.sst);
  json.add("sumResiduals", line.sum_e).add("sumXResiduals", line.sum_xe);
  return (line.r_squared ? json.add("rSquared", *line.r_squared) : json.add_raw("rSquared", "null")).text();
}

std::string json_of(const lsq::TableRow& row) {
  Json json;
  json.add("x", row.x).add("y", row.y).add("w", row.weight).add("xx", row.xx).add("xy", row.xy).add("yy", row.yy);
  json.add("dx", row.dx).add("dy", row.dy).add("dxx", row.dxx).add("dxy", row.dxy).add("dyy", row.dyy);
  return json.add("fitted", row.fitted).add("residual", row.residual).add("squared", row.squared_residual).text();
}

// `cells` are the points to tabulate, which need not be all that were summed.
std::string derive(const std::string& sums, unsigned flags, const std::string& cells) {
  const auto points = lsq::read_points(words(cells));
  if (!succeeded(points)) {
    return "";
  }
  const lsq::Derivation d = lsq::derive(sums_of(sums), options_of(flags).through_origin);
  std::string rows = "[";
  for (const lsq::DecimalPoint& point : *points) {
    rows.append(rows.size() > 1 ? "," : "").append(json_of(lsq::tabulate(d, point)));
  }
  Json json;
  json.add_raw("sums", json_of(d.sums)).add_raw("means", json_of(d.means));
  json.add("sxx", d.sxx).add("sxy", d.sxy).add("syy", d.syy);
  return json.add_raw("line", d.line ? json_of(*d.line) : "null").add_raw("rows", rows + ']').text();
}

// A decimal as typed, or a fraction as the engine writes it.
Fraction number_of(std::string_view text) {
  const auto decimal = lsq::Decimal::parse(text);
  return decimal ? Fraction(*decimal) : Fraction::parse(text).value_or(0);
}

std::string try_line(const std::string& sums, const std::string& intercept, const std::string& slope) {
  const Fraction a = number_of(intercept);
  const Fraction b = number_of(slope);
  const lsq::Trial trial = lsq::try_line(sums_of(sums), a, b);
  Json json;
  json.add("intercept", a).add("slope", b).add("rss", trial.rss).add("centroidIntercept", trial.centroid_intercept);
  return json.add("byIntercept", trial.by_intercept).add("bySlope", trial.by_slope).text();
}

bool survey(const std::string& sums, const std::string& x0) {
  const lsq::Landscape landscape = lsq::survey(sums_of(sums), number_of(x0));
  put(landscape);
  return landscape.flat;
}

} // namespace

EMSCRIPTEN_BINDINGS(derivation) {
  emscripten::function("sumDecimals", sum_decimals);
  emscripten::function("sumDoubles", sum_doubles);
  emscripten::function("derive", derive);
  emscripten::function("tryLine", try_line);
  emscripten::function("survey", survey);
}

} // namespace bindings
