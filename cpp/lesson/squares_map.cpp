#include "squares_map.hpp"

#include "lsq/derivation.hpp"

namespace lesson {

// S = least + Σw (height + slope * x̄ - ȳ)² + Sxx (slope - best slope)², with x measured from x0.
SquaresMap map_of_squares(const lsq::Sums<lsq::Fraction>& sums, const lsq::Fraction& x0) {
  const lsq::Derivation d = lsq::derive(sums.shifted(-x0, 0));
  const double mean_x = d.means.x.value();
  const double per_slope = d.line ? 1 / d.sxx.approximate().root() : 1;
  const MapVector along{.height = -mean_x * per_slope, .slope = per_slope};
  return {
      .best = {.height = (d.line ? d.line->intercept : d.means.y).value(), .slope = d.line ? d.line->slope.value() : 0},
      .least = (d.line ? d.line->rss : d.syy).value(),
      .across = {.height = 1 / sums.w.approximate().root(), .slope = 0},
      .along = along,
      .first_equation = along,
      .second_equation = d.line ? MapVector{.height = -d.sums.xx.value(), .slope = d.sums.x.value()} : along,
      .flat = !d.line};
}

lsq::Fraction by_turning(const lsq::Fraction& by_intercept, const lsq::Fraction& by_slope, const lsq::Fraction& x0) {
  return by_slope - x0 * by_intercept;
}

} // namespace lesson
