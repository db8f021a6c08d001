#pragma once

#include "points.hpp"

#include <cstddef>

namespace lesson {

// The histogram covers this many standard errors on each side of the true slope.
inline constexpr double histogram_reach = 4;
inline constexpr std::size_t histogram_bins = 32;
inline constexpr std::size_t kept_lines = 100;

struct SampleLine {
  Line line;
  bool covers; // whether its interval holds the true slope
};

// The experiment done again and again: the fitted line is taken as true, and each y gets a normal error of σ̂/√w.
struct Samples {
  double sigma = 0, standard_error = 0; // σ̂, and the standard deviation that theory gives the slope
  double t_factor = 0;
  double low = 0, high = 0; // the ends of the histogram

  unsigned count = 0, covered = 0;
  double sum = 0, squares = 0; // of the slopes' errors, in standard errors
  double deviation = 0;        // the slopes' standard deviation; NaN for fewer than two
  std::vector<double> bins;
  std::vector<SampleLine> lines; // the first few
  std::vector<double> latest;    // the y of the last sample
};

struct Draw {
  unsigned seed, count;
  double level;
};

// Adds `draw.count` samples. Each depends on the seed and its own number alone, however they are split among calls.
// There must be more points than coefficients.
Samples draw_samples(const Points& points, Draw draw, Samples earlier);

} // namespace lesson
