#include "bounded_gram.hpp"
#include "bounded_sums.hpp"
#include "departures.hpp"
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
#include <numbers>
#include <vector>

namespace oracle {
namespace {

lsq::Ball random_ball(Random& random) {
  const double high = random.scaled(20);
  const double low = high * random.real() * 0x1p-53;
  const double radius = random.whole(0, 1) == 0 ? 0 : std::ldexp(std::abs(high), -random.whole(3, 110));
  return lsq::normalised(high, low, radius);
}

enum class Column : std::uint8_t { even, offset, decades, extremes, one_sided, outliers };

double draw(Column kind, Random& random) {
  const double value = random.real();
  switch (kind) {
  case Column::offset:
    return 1e9 + value;
  case Column::decades:
    return random.scaled(30);
  case Column::extremes: // the largest high parts
    return std::copysign(std::numbers::sqrt2 * (1 - 0x1p-19), value) + random.real() * 0x1p-23;
  case Column::one_sided: // nearly the largest remainders, all of one sign, so that their roundings pile up
    return (value < -0.99 ? -0.75 : 0.75) + (0.49 + random.real() * 0.005) * 0x1p-23;
  case Column::outliers:
    return std::abs(value) > 0.98 ? value * 1000 : value;
  case Column::even:
    break;
  }
  return value;
}

Points drawn(Column kind, std::size_t rows, bool weighted) {
  Random random(rows);
  Points points;
  for (std::size_t i = 0; i < rows; ++i) {
    points.x.push_back(draw(kind, random));
    points.y.push_back(draw(kind, random));
    if (weighted) {
      points.weights.push_back(std::abs(draw(kind, random)));
    }
  }
  return points;
}

lsq::Chunk first_chunk(lsq::Reader& reader) {
  REQUIRE(reader.next().value_or(false));
  return lsq::Chunk::of(reader);
}

void check_encloses(const lsq::Sums<lsq::Ball>& sums, const lsq::Sums<Rational>& exact) {
  CHECK(encloses(sums.w, exact.w));
  CHECK(encloses(sums.x, exact.x));
  CHECK(encloses(sums.y, exact.y));
  CHECK(encloses(sums.xx, exact.xx));
  CHECK(encloses(sums.xy, exact.xy));
  CHECK(encloses(sums.yy, exact.yy));
}

Rational rational_of(const lsq::Dyadic& value) {
  const Rational mantissa{Whole(value.mantissa())};
  const Rational scale(Whole(1) << std::abs(value.exponent()));
  return value.exponent() < 0 ? mantissa / scale : mantissa * scale;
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
  const auto rows = GENERATE(as<std::size_t>{}, 2, 3, 127, 129, lsq::chunk_rows - 1, lsq::chunk_rows);
  const auto precision = GENERATE(lsq::Precision::coarse, lsq::Precision::fine);
  const bool weighted = GENERATE(false, true);
  CAPTURE(kind, rows, precision, weighted);
  const Points points = drawn(kind, rows, weighted);
  const auto source = columns_of(points);
  lsq::OwningReader reader(source, {});
  const auto bounded = lsq::bounded_sums(first_chunk(reader), precision);
  REQUIRE(bounded.has_value());
  const auto [sums, x0, y0] = bounded.value_or(lsq::BoundedSums{});
  check_encloses(sums, sums_of(points, x0, y0));
  if (kind == Column::even) {
    CHECK(sums.xx.within(precision == lsq::Precision::fine && !weighted ? 0x1p-84 : 0x1p-60));
  }
}

TEST_CASE("Whatever the guess of y's extent, the sums are refused or enclosed") {
  const auto kind = GENERATE(Column::even, Column::offset, Column::extremes, Column::outliers);
  const auto precision = GENERATE(lsq::Precision::coarse, lsq::Precision::fine);
  CAPTURE(kind, precision);
  const Points points = drawn(kind, 301, false);
  const auto source = columns_of(points);
  lsq::OwningReader reader(source, {});
  lsq::Chunk chunk = first_chunk(reader);
  int refused = 0;
  constexpr int guesses = 40;
  for (int guess = 0; guess < guesses; ++guess) {
    const double reach = std::exp2(14 - guess / 2.0);
    chunk.y_extent = {.min = points.y[0] - reach, .max = points.y[0] + reach};
    if (const auto bounded = lsq::bounded_sums(chunk, precision)) {
      check_encloses(bounded->sums, sums_of(points, bounded->x0, bounded->y0));
    } else {
      ++refused;
    }
  }
  CHECK(refused > 0);
  CHECK(refused < guesses);
}

TEST_CASE("Sums of departures from a line enclose the exact ones") {
  const auto kind = GENERATE(Column::even, Column::offset, Column::decades, Column::outliers);
  const auto rows = GENERATE(as<std::size_t>{}, 1, 5, 400);
  const double noise = GENERATE(0.0, 1e-12, 1.0);
  const bool weighted = GENERATE(false, true);
  CAPTURE(kind, rows, noise, weighted);
  const lsq::Baseline line{.slope = 0.1, .intercept = -0.03};
  Points points = drawn(kind, rows, weighted);
  for (std::size_t i = 0; i < rows; ++i) {
    points.y[i] = line.intercept + line.slope * points.x[i] + noise * points.y[i];
  }
  const auto source = columns_of(points);
  lsq::OwningReader reader(source, {});
  std::vector<double> scratch(lsq::chunk_rows);
  const auto bounded = lsq::departure_sums(first_chunk(reader), line, scratch.data());
  REQUIRE(bounded.has_value());
  const auto [sums, x0, y0] = bounded.value_or(lsq::BoundedSums{});
  const Rational slope(line.slope);
  const Rational level = Rational(line.intercept) + slope * Rational(x0) + Rational(y0);
  check_encloses(sums, sums_of(points, x0).sheared(slope).shifted(0, -level));
}

TEST_CASE("A polynomial's bounded sums are within their error") {
  const auto kind = GENERATE(Column::even, Column::offset, Column::extremes, Column::one_sided, Column::outliers);
  const bool weighted = GENERATE(false, true);
  CAPTURE(kind, weighted);
  constexpr std::size_t degree = 3;
  Points points = drawn(kind, lsq::chunk_rows + 131, weighted);
  // The second chunk needs coarser grids.
  points.x.back() += 7;
  points.y.back() -= 5;
  const auto bounded = lsq::bounded_gram(columns_of(points), {}, degree);
  REQUIRE(bounded.has_value());
  const auto [gram, x0, y0, x_unit, y_unit, error] = bounded.value_or(lsq::BoundedGram{});
  const auto exact = gram_of(points, degree, x0, y0);
  const auto unit = [&](std::size_t c) { return c > degree ? y_unit : static_cast<int>(c) * x_unit; };
  for (std::size_t i = 0; i <= degree + 1; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      CAPTURE(i, j);
      CHECK(abs(rational_of(gram.entries[i][j]) - exact[i][j]) <= Rational(std::ldexp(error, unit(i) + unit(j))));
    }
  }
  CHECK(Rational(error) < exact[0][0] * Rational(0x1p-80));
}

} // namespace oracle
