#include "lsq/lsq.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace {

using Catch::Matchers::WithinRel;

lsq::Result<lsq::Covariance> two_by_two(double first, double shared, double second) {
  return lsq::Covariance::of_matrix(std::array{first, shared, shared, second}, 2);
}

} // namespace

TEST_CASE("Inference works from parameters, their covariance and a gradient") {
  const auto covariance = lsq::Covariance::of_matrix(std::array{4.0, 2.0, -1.0, 2.0, 9.0, 3.0, -1.0, 3.0, 16.0}, 3);
  REQUIRE(covariance.has_value());
  const lsq::Inference inference({.parameters = {10, 20, 30}, .covariance = *covariance, .sigma = 0.5, .df = 2}, 0.95);
  // Student's t has a closed form for two degrees of freedom.
  const double t_factor = 0.95 * std::sqrt(2 / (1 - 0.95 * 0.95));
  const auto rows = inference.coefficients();
  REQUIRE(rows.size() == 3);
  CHECK_THAT(rows[0].standard_error, WithinRel(1.0, 1e-15));
  CHECK_THAT(rows[1].standard_error, WithinRel(1.5, 1e-15));
  CHECK_THAT(rows[2].high, WithinRel(30 + 2 * t_factor, 1e-14));
  // gᵀ C g = 36 + 9 + 64 + 2 (-6 - 6 - 6)
  const std::array derivatives{3.0, -1.0, 2.0};
  const auto gradient = lsq::Gradient::of(derivatives);
  CHECK_THAT(inference.standard_error(gradient), WithinRel(0.5 * std::sqrt(73), 1e-15));
  CHECK_THAT(inference.margin(gradient, 0.125), WithinRel(t_factor * 0.5 * 9, 1e-14));
}

TEST_CASE("A variance keeps its digits when the parameters are almost fully correlated") {
  // Of the intercept and slope of x = 2^20 ± 1, where the mean's variance is 1/2.
  const auto covariance = two_by_two(0x1p39 + 0.5, -0x1p19, 0.5);
  REQUIRE(covariance.has_value());
  CHECK_THAT(covariance->deviation(lsq::Gradient::of(std::array{1.0, 0x1p20})), WithinRel(std::sqrt(0.5), 1e-15));
}

TEST_CASE("A covariance may be singular, but not impossible") {
  const auto tied = two_by_two(0.1 * 0.1, 0.1 * 0.7, 0.7 * 0.7);
  REQUIRE(tied.has_value());
  CHECK(tied->rank() == 1);
  CHECK_THAT(tied->deviation(lsq::Gradient::of(std::array{1.0, 1.0})), WithinRel(0.8, 1e-15));
  CHECK(two_by_two(0, 0, 4).value().rank() == 1);
  CHECK_FALSE(two_by_two(1, 2, 1).has_value());
  CHECK_FALSE(two_by_two(0, 1, 1).has_value());
  CHECK_FALSE(two_by_two(-1, 0, 1).has_value());
  CHECK_FALSE(two_by_two(1, 0, std::numeric_limits<double>::infinity()).has_value());
  CHECK_FALSE(lsq::Covariance::of_matrix(std::array{1.0, 2.0}, 2).has_value());
}

TEST_CASE("A fit carries its options by every route") {
  const std::vector x{1.0, 2.0, 3.0};
  const lsq::Options options{.through_origin = true, .y_transform = lsq::Transform::root};
  // √y is 11, 10 and 12, and then exactly 2x, which the quick pass leaves to the exact one.
  for (const auto& y : {std::vector{121.0, 100.0, 144.0}, std::vector{4.0, 16.0, 36.0}}) {
    const lsq::Columns source({x, y});
    const lsq::Tally tally = lsq::Tally{} + lsq::Tally::of(source, options).value();
    const double slope = (std::sqrt(y[0]) + 2 * std::sqrt(y[1]) + 3 * std::sqrt(y[2])) / 14;
    for (const auto& fit : {lsq::fit_line(source, options), tally.fit()}) {
      const auto solution = lsq::Solution::of(fit.value());
      const lsq::Inference inference(solution, 0.95);
      CHECK(inference.df() == 2);
      CHECK(inference.coefficients().size() == 1);
      CHECK_THAT(solution.predict(std::array{1.0}), WithinRel(slope * slope, 1e-15));
    }
    CHECK(lsq::Solution::of(tally.fit(false).value()).df() == 1);
  }
}
