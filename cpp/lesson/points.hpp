#pragma once

#include "lsq/fraction.hpp"
#include "lsq/sums.hpp"

#include <vector>

namespace lesson {

// The points of a fit that has a unique line, and their exact sums. Every weight is positive.
struct Points {
  lsq::Sums<lsq::Fraction> sums;
  bool through_origin = false;
  std::vector<double> x, y, weights;
};

// A line through (x, y). An upright one has an infinite slope.
struct Line {
  double x, y, slope;
};

} // namespace lesson
