// A line in exact fractions. `cells` are the decimals x, y, weight, x, y, weight, ... with a space between each two.

#include "lsq/derivation.hpp"
#include "fractions.hpp"

#include <string>

namespace bindings {
namespace {

using lsq::BestLine, lsq::Derivation, lsq::TableRow;
using Sums = lsq::Sums<lsq::Fraction>;

Sums sum_decimals(const std::string& cells) { return lsq::sum_points(answer(lsq::read_points(words(cells)))); }

EMSCRIPTEN_DECLARE_VAL_TYPE(TableRows);

struct Tabulated {
  Derivation fit;
  TableRows rows{val::array()};
};

// `cells` are the points to tabulate, which need not be all that were summed. Each row is handed over as it is made,
// since ten thousand would take 25 MB here.
Tabulated derive(const Sums& sums, bool through_origin, const std::string& cells) {
  Tabulated result{.fit = lsq::derive(sums, through_origin)};
  unsigned index = 0;
  for (const lsq::DecimalPoint& point : answer(lsq::read_points(words(cells)))) {
    result.rows.set(index++, lsq::tabulate(result.fit, point));
  }
  return result;
}

} // namespace

EMSCRIPTEN_BINDINGS(derivation) {
  emscripten::register_optional<lsq::Fraction>();
  emscripten::value_object<BestLine>("BestLine")
      .field("slope", &BestLine::slope)
      .field("intercept", &BestLine::intercept)
      .field("rss", &BestLine::rss)
      .field("ssr", &BestLine::ssr)
      .field("sst", &BestLine::sst)
      .field("sumResiduals", &BestLine::sum_e)
      .field("sumXResiduals", &BestLine::sum_xe)
      .field("rSquared", &BestLine::r_squared);
  emscripten::register_optional<BestLine>();
  emscripten::value_object<Derivation>("Derivation")
      .field("sums", &Derivation::sums)
      .field("means", &Derivation::means)
      .field("sxx", &Derivation::sxx)
      .field("sxy", &Derivation::sxy)
      .field("syy", &Derivation::syy)
      .field("line", &Derivation::line);
  emscripten::value_object<TableRow>("TableRow")
      .field("x", &TableRow::x)
      .field("y", &TableRow::y)
      .field("w", &TableRow::weight)
      .field("xx", &TableRow::xx)
      .field("xy", &TableRow::xy)
      .field("yy", &TableRow::yy)
      .field("dx", &TableRow::dx)
      .field("dy", &TableRow::dy)
      .field("dxx", &TableRow::dxx)
      .field("dxy", &TableRow::dxy)
      .field("dyy", &TableRow::dyy)
      .field("fitted", &TableRow::fitted)
      .field("residual", &TableRow::residual)
      .field("squared", &TableRow::squared_residual);
  emscripten::register_type<TableRows>("TableRow[]");
  emscripten::value_object<Tabulated>("Tabulated").field("fit", &Tabulated::fit).field("rows", &Tabulated::rows);
  emscripten::function("sumDecimals", sum_decimals);
  emscripten::function("derive", derive);
}

} // namespace bindings
