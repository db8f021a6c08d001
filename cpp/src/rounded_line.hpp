#pragma once

// From the closed form to a LineFit, for balls and exact numbers alike.

#include "lsq/line.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {

// The counterpart of Quotient for balls, which stay within the range of doubles.
struct BallQuotient {
  Ball ball;

  [[nodiscard]] double high() const { return ball.high; }
  [[nodiscard]] double low() const { return ball.low; }
  [[nodiscard]] double root(int /*unit*/ = 0) const { return std::sqrt(ball.high); }
  [[nodiscard]] static int root_unit() { return 0; }
};

[[gnu::always_inline]] inline BallQuotient quotient(const Ball& numerator, const Ball& denominator) {
  return {numerator / denominator};
}
// Whether it is the nearest is asked afterwards.
[[gnu::always_inline]] inline BallQuotient nearest_quotient(const Ball& numerator, const Ball& denominator) {
  return quotient(numerator, denominator);
}
inline BallQuotient approximate(const Ball& value) { return {value}; }

template <class Q> struct Divided {
  Q slope, intercept, rss, r_squared;
};

template <class T> [[gnu::always_inline]] inline auto divided(const ClosedForm<T>& form) {
  const auto of = [](const Ratio<T>& ratio) { return quotient(ratio.numerator, ratio.denominator); };
  const auto nearest = [](const Ratio<T>& ratio) { return nearest_quotient(ratio.numerator, ratio.denominator); };
  return Divided{nearest(form.slope), nearest(form.intercept), of(form.rss), of(form.r_squared)};
}

template <class T, class Q> LineFit rounded(const ClosedForm<T>& form, const Divided<Q>& line) {
  const T& weight = form.mean_x.denominator;
  const Q mean_x = quotient(form.mean_x.numerator, weight);
  const Q spread = quotient(form.fitted.xx, weight);
  const int y_unit = line.rss.root_unit();
  return {.slope = line.slope.high(),
          .intercept = line.intercept.high(),
          .r = std::copysign(std::min(line.r_squared.root(), 1.0), approximate(form.slope.numerator).ball.high + 0.0),
          .r_squared = std::min(line.r_squared.high(), 1.0),
          .rss = line.rss.high(),
          .count = 0,
          .skipped = 0,
          .mean_x = mean_x.high(),
          .mean_y = quotient(form.mean_y.numerator, weight).high(),
          .sxx = quotient(form.centred.xx, weight).high(),
          .sxy = quotient(form.centred.xy, weight).high(),
          .syy = quotient(form.centred.yy, weight).high(),
          .slope_low = line.slope.low(),
          .intercept_low = line.intercept.low(),
          .mean_x_low = mean_x.low(),
          .root_weight = approximate(weight).root(),
          .root_spread = spread.root(spread.root_unit()),
          .root_rss = line.rss.root(y_unit),
          .root_ssr = quotient(form.r_squared.numerator, form.rss.denominator).root(y_unit),
          .spread_unit = static_cast<double>(spread.root_unit()),
          .y_unit = static_cast<double>(y_unit),
          .range = nowhere,
          .options = {}};
}

} // namespace lsq
