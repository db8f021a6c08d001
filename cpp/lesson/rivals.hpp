#pragma once

#include "points.hpp"

namespace lesson {

// The lines that other criteria choose. Through the origin they all pass through it. A slope is NaN if there is none.
struct Rivals {
  Line least_absolute; // the least Σ√w |e|; one of them, if several tie
  Line x_on_y;         // the least squares of the horizontal gaps
  Line perpendicular;  // the least squares of the distances
};

Rivals rivals(const Points& points);

// Pearson's r, about the means whatever the model. NaN if all x or all y are equal.
double correlation(const lsq::Sums<lsq::Fraction>& sums);

} // namespace lesson
