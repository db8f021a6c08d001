#pragma once

// What a student may get at each step of a fit by hand: rightly, or by one of the usual slips.

#include "lsq/fraction.hpp"
#include "lsq/sums.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace lesson {

using lsq::Fraction;
using lsq::Sums;

enum class Step : std::uint8_t { mean_x, mean_y, xx, xy, slope, intercept, prediction };

// How a course writes the sums of x² and xy: as they are, about the means, or divided by n.
enum class SumForm : std::uint8_t { plain, centred, mean };

enum class Slip : std::uint8_t {
  none,
  summed_first, // (Σx)² for Σx², or ΣxΣy for Σxy
  missing_n,
  axes_swapped,
  coefficients_swapped,
  sign,
  upside_down,
  still_logarithm,
};

struct Exercise {
  Sums<Fraction> sums; // w must be positive
  SumForm form;
  Fraction at;      // the x of the prediction
  bool logarithmic; // the sums are of ln y, and the prediction is of y
};

struct Outcome {
  Slip slip;
  Fraction value;
};

// `earlier` holds the student's value for each step before `step`, right or not. The usual route comes first. A route
// that divides by zero or overflows is left out.
std::vector<Outcome> outcomes(const Exercise& exercise, Step step, std::span<const Fraction> earlier);

// The plain sums from n, the two means, and the sums of x², xy and y² in the given form.
Sums<Fraction> sums_from(const Sums<Fraction>& given, SumForm form);

} // namespace lesson
