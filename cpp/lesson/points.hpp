#pragma once

#include "lsq/fraction.hpp"
#include "lsq/sums.hpp"

#include <numeric>
#include <vector>

namespace lesson {

// The points of a fit that has a unique line, and their exact sums. Every weight is positive. Unless the line is
// through the origin, x and y may be measured from anywhere, which keeps digits that all the values share.
struct Points {
  lsq::Sums<lsq::Fraction> sums;
  bool through_origin = false;
  std::vector<double> x, y, weights;

  // x or y, measured from the point that the line must pass through.
  [[nodiscard]] std::vector<double> deviations(std::vector<double> column) const {
    const double sum = std::inner_product(column.begin(), column.end(), weights.begin(), 0.0);
    const double pivot = through_origin ? 0 : sum / std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& value : column) {
      value -= pivot;
    }
    return column;
  }
};

// A line through (x, y). An upright one has an infinite slope.
struct Line {
  double x, y, slope;
};

} // namespace lesson
