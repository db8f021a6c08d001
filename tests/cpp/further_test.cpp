#include "lesson/descent.hpp"
#include "lesson/rivals.hpp"
#include "lesson/sampling.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include <cmath>

namespace {

lesson::Points points_of(const std::vector<int>& x, const std::vector<int>& y) {
  lesson::Points points;
  for (std::size_t row = 0; row < x.size(); ++row) {
    points.sums.add(x[row], y[row], 1);
    points.x.push_back(x[row]);
    points.y.push_back(y[row]);
    points.weights.push_back(1);
  }
  return points;
}

} // namespace

TEST_CASE("the corners of a square leave the other criteria no slope to prefer") {
  const lesson::Points square = points_of({0, 0, 1, 1}, {0, 1, 0, 1});
  const lesson::Rivals rivals = lesson::rivals(square);
  CHECK(rivals.least_absolute.slope == 0);
  CHECK(std::isinf(rivals.x_on_y.slope));
  CHECK(std::isnan(rivals.perpendicular.slope));
  CHECK(lesson::correlation(square.sums) == 0);
}

TEST_CASE("a seed gives the samples that it gives in the browser") {
  const lesson::Points points = points_of({1, 3, 4, 6, 7, 9}, {8, 7, 8, 18, 14, 23});
  const lesson::Samples samples = lesson::draw_samples(points, {.seed = 1, .count = 10'000, .level = 0.95}, {});
  CHECK(samples.covered == 9530);
  CHECK(samples.standard_error == Catch::Approx(std::sqrt(11.0 / 42)));
  CHECK(samples.lines.size() == lesson::kept_lines);
}

TEST_CASE("a descent that runs away stops while its numbers are finite") {
  const lesson::Points points = points_of({1, 2, 3}, {2, 3, 7});
  const lesson::Descent descent =
      lesson::descend(points.sums, {.x0 = 0, .through_origin = false, .start = {}, .share = 1.2, .moves = 1000});
  CHECK(descent.path.size() < 100);
  CHECK(std::isfinite(descent.rss));
}
