#include "rounding.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace lesson {
namespace {

// Half an ulp from reading a value, at most doubled by a transform, which adds its own. A logarithm turns the
// relative error into an absolute one.
double rounding_of(lsq::Interval range, lsq::Transform transform) {
  const bool is_log = transform == lsq::Transform::log || transform == lsq::Transform::negative_log;
  return 0x1p-51 * (std::fmax(-range.low, range.high) + (is_log ? 1 : 0));
}

double steepest(const lsq::Solution& solution, lsq::Interval x) {
  if (solution.terms() == 2) {
    return std::abs(solution.coefficient(1));
  }
  constexpr int chords = 32;
  const double run = x.high / chords - x.low / chords;
  const auto height = [&](int chord) {
    const double at = x.low + chord * run;
    return solution.linear_predict(std::span(&at, 1));
  };
  double slope = 0;
  for (int chord = 0; chord < chords; ++chord) {
    slope = std::fmax(slope, std::abs(height(chord + 1) - height(chord)) / run);
  }
  return slope;
}

} // namespace

lsq::Solution moved(lsq::Solution solution, double dx, double dy) {
  solution.model = solution.model.moved(dx, dy);
  for (lsq::Combination& direction : solution.covariance.directions) {
    direction = direction.moved(dx, 0);
  }
  return solution;
}

// Residuals and fitted values are projections of the points, so the errors' own norm bounds the errors of both.
Noise noise_of(const lsq::Solution& solution, lsq::Interval x, lsq::Interval y, double largest_weight) {
  const double across = rounding_of(x, solution.options.x_transform);
  const double up = rounding_of(y, solution.options.y_transform) + steepest(solution, x) * across;
  const double squares = up * std::sqrt(solution.count) * std::sqrt(largest_weight);
  const auto denoised = [&](double root) { return root <= squares ? 0 : root; };
  return {.x = across,
          .y = up,
          .squares = squares,
          .root_rss = denoised(std::ldexp(solution.root_rss, solution.unit)),
          .root_ssr = denoised(std::ldexp(solution.root_ssr, solution.unit))};
}

double noise_at(const lsq::Solution& solution, const Noise& noise, double x) {
  const double at = lsq::apply(solution.options.x_transform, x);
  return noise.squares * solution.covariance.deviation(lsq::Gradient::at_row({&at, 1}));
}

std::vector<lsq::Fraction> terms_of(const lsq::Solution& solution, const Noise& noise, double reach) {
  // Far from x = 0 the terms cancel, and one that the data hardly fix may still be needed by the others.
  double negligible = 0x1p20 * noise.y;
  std::vector<lsq::Fraction> terms(solution.terms());
  for (std::size_t term = 0; term < terms.size(); ++term) {
    const double size = std::abs(solution.coefficient(term));
    if (size >= negligible || size >= solution.covariance.deviation_of(term, noise.squares)) {
      terms[term] = lsq::Fraction(solution.model.factors()[term]);
    }
    negligible /= reach;
  }
  return terms;
}

} // namespace lesson
