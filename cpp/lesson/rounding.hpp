#pragma once

// Typed decimals become doubles on their way to a fit. This keeps that rounding small, and says how large it is.

#include "lsq/fraction.hpp"
#include "lsq/solution.hpp"

#include <vector>

namespace lesson {

// The line or polynomial that the points (x + dx, y + dy) have, without rounding. An axis that moves has no transform.
lsq::Solution moved(lsq::Solution solution, double dx, double dy);

// What the rounding of the points can make of a zero, in the variables where the model is linear.
struct Noise {
  double x, y;    // of a deviation of x, and of a height or a residual
  double squares; // of the root of a weighted sum of squares
  // The roots of S and of the explained sum of squares, which are 0 if they are only noise.
  double root_rss, root_ssr;
};

// The ranges are those of the doubles that were fitted, after any transform.
Noise noise_of(const lsq::Solution& solution, lsq::Interval x, lsq::Interval y, double largest_weight);

// That of the height of the model at x, which grows away from the data.
double noise_at(const lsq::Solution& solution, const Noise& noise, double x);

// The coefficients with all their digits, and 0 for any that is only noise. No |x| is over `reach`.
std::vector<lsq::Fraction> terms_of(const lsq::Solution& solution, const Noise& noise, double reach);

} // namespace lesson
