#pragma once

#include "lsq/fraction.hpp"
#include "lsq/sums.hpp"

namespace lesson {

struct MapVector {
  double height, slope;
};

// S over the plane of lines, each named by its slope and its height at x0. The contour S = least + r² is the ellipse
// best + r (across cos t + along sin t). With all x equal it is two lines parallel to `along`, and `flat` is set.
struct SquaresMap {
  MapVector best;
  double least;
  MapVector across, along;
  MapVector first_equation, second_equation; // directions of the lines through `best` on which each holds
  bool flat;
};

SquaresMap map_of_squares(const lsq::Sums<lsq::Fraction>& sums, const lsq::Fraction& x0);

// The derivative of S by the slope of a line that turns about its point at x0, as it does on the map.
lsq::Fraction by_turning(const lsq::Fraction& by_intercept, const lsq::Fraction& by_slope, const lsq::Fraction& x0);

} // namespace lesson
