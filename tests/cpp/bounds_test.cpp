#include "bounded_sums.hpp"
#include "lsq/ball.hpp"
#include "lsq/source.hpp"
#include "oracle.hpp"
#include "reader.hpp"

#include <catch2/catch_message.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace oracle {
namespace {

lsq::Ball random_ball(Random& random) {
  const double high = random.scaled(20);
  const double low = high * random.real() * 0x1p-53;
  const double radius = random.whole(0, 1) == 0 ? 0 : std::ldexp(std::abs(high), -random.whole(3, 110));
  return lsq::normalised(high, low, radius);
}

enum class Pass : std::uint8_t { coarse, fine, weighted };
enum class Column : std::uint8_t { even, offset, decades, extremes, one_sided };

double draw(Column kind, Random& random) {
  const double value = random.real();
  switch (kind) {
  case Column::offset:
    return 1e9 + value;
  case Column::decades:
    return random.scaled(30);
  case Column::extremes: // the largest high parts
    return std::copysign(1 - 0x1p-19, value) + random.real() * 0x1p-23;
  case Column::one_sided: // nearly the largest remainders, all of one sign, so that their roundings pile up
    return (value < -0.99 ? -0.75 : 0.75) + (0.49 + random.real() * 0.005) * 0x1p-24;
  case Column::even:
    break;
  }
  return value;
}

} // namespace

TEST_CASE("two_sum and two_product lose nothing") {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const double a = random.scaled(60);
    const double b = random.scaled(60);
    const auto sum = lsq::two_sum(a, b);
    const auto product = lsq::two_product(a, b);
    REQUIRE(Rational(sum.high) + Rational(sum.low) == Rational(a) + Rational(b));
    REQUIRE(Rational(product.high) + Rational(product.low) == Rational(a) * Rational(b));
  }
}

TEST_CASE("A ball holds every result of its operands' ends") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const lsq::Ball a = random_ball(random);
    // Every third pair cancels in its high parts.
    const lsq::Ball b = trial % 3 == 0 ? lsq::Ball{.high = a.high, .low = a.low * random.real()} : random_ball(random);
    for (const int corner : {0, 1, 2, 3}) {
      const Rational left = centre_of(a) + Rational(corner < 2 ? a.radius : -a.radius);
      const Rational right = centre_of(b) + Rational(corner % 2 == 0 ? b.radius : -b.radius);
      CAPTURE(trial, corner);
      REQUIRE(encloses(a + b, left + right));
      REQUIRE(encloses(a - b, left - right));
      REQUIRE(encloses(a * b, left * right));
      REQUIRE(encloses(a / b, left / right));
    }
  }
}

TEST_CASE("A ball that may hold zero proves nothing") {
  const lsq::Ball vague{.high = 1, .radius = 1};
  CHECK_FALSE(vague.within(0.5));
  CHECK_FALSE(lsq::Ball{}.within(0.5));
  CHECK_FALSE((lsq::Ball{.high = 1} / vague).within(0.5));
}

TEST_CASE("Bounded sums enclose the exact sums, and tightly") {
  const auto kind = GENERATE(Column::even, Column::offset, Column::decades, Column::extremes, Column::one_sided);
  const auto rows = GENERATE(as<std::size_t>{}, 2, 3, 63, 65, lsq::chunk_rows - 1, lsq::chunk_rows);
  const auto pass = GENERATE(Pass::coarse, Pass::fine, Pass::weighted);
  CAPTURE(kind, rows, pass);
  Random random(rows);
  Points points;
  for (std::size_t i = 0; i < rows; ++i) {
    points.x.push_back(draw(kind, random));
    points.y.push_back(draw(kind, random));
    if (pass == Pass::weighted) {
      points.weights.push_back(std::abs(draw(kind, random)));
    }
  }
  const auto source = columns_of(points);
  lsq::OwningReader reader(source, {});
  REQUIRE(reader.next().value_or(false));
  const auto bounded = lsq::bounded_sums(reader, pass == Pass::fine ? lsq::Precision::fine : lsq::Precision::coarse);
  REQUIRE(bounded.has_value());
  const auto [sums, x0, y0] = bounded.value_or(lsq::BoundedSums{});
  const auto exact = sums_of(points, x0, y0);
  CHECK(encloses(sums.w, exact.w));
  CHECK(encloses(sums.x, exact.x));
  CHECK(encloses(sums.y, exact.y));
  CHECK(encloses(sums.xx, exact.xx));
  CHECK(encloses(sums.xy, exact.xy));
  CHECK(encloses(sums.yy, exact.yy));
  if (kind == Column::even) {
    CHECK(sums.xx.within(pass == Pass::fine ? 0x1p-84 : 0x1p-60));
  }
}

} // namespace oracle
