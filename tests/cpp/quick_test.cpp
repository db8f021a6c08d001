// The passes that save time must give what the exact ones would, and must in fact be taken.

#include "lsq/lsq.hpp"
#include "oracle.hpp"
#include "transform_column.hpp"

#include <catch2/catch_message.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace oracle {
namespace {

class CountedRows final : public lsq::Source {
public:
  explicit CountedRows(const Points& points) : Source(columns_of(points).shape()), columns_(columns_of(points)) {}

  bool read(std::size_t first, std::size_t count, double* out) const override {
    passes_ += first == 0 ? 1 : 0;
    return columns_.read(first, count, out);
  }

  [[nodiscard]] int passes() const { return passes_; }

private:
  lsq::Columns columns_;
  mutable int passes_ = 0;
};

enum class Cloud : std::uint8_t { noisy, sorted, offset, rounded, precise, no_intercept, spikes };

constexpr std::size_t three_chunks = 2 * lsq::chunk_rows + 301;

Points cloud_of(Cloud kind, bool weighted, double bend = 0) {
  Random random(static_cast<std::uint64_t>(kind));
  Points points;
  for (std::size_t i = 0; i < three_chunks; ++i) {
    const double along = kind == Cloud::sorted ? static_cast<double>(i) / 500 : 5 + 5 * random.real();
    double noise = random.real();
    noise *= kind == Cloud::rounded ? 0 : 1;
    noise *= kind == Cloud::precise ? 1e-5 : 1;
    noise *= kind == Cloud::spikes && i % 1000 == 999 ? 1e4 : 1;
    points.x.push_back(along + (kind == Cloud::offset ? 1.7e6 : 0));
    points.y.push_back((kind == Cloud::no_intercept ? 0 : 30) + 2.1 * along + bend * std::sin(along) + noise);
    if (weighted) {
      points.weights.push_back(1.5 + random.real());
    }
  }
  return points;
}

} // namespace

TEST_CASE("A line of many chunks is the nearest, from one reading") {
  const auto kind = GENERATE(Cloud::noisy, Cloud::sorted, Cloud::offset, Cloud::rounded, Cloud::precise,
                             Cloud::no_intercept, Cloud::spikes);
  const bool weighted = GENERATE(false, true);
  const bool through_origin = GENERATE(false, true);
  CAPTURE(kind, weighted, through_origin);
  const Points points = cloud_of(kind, weighted);
  const CountedRows rows(points);
  const auto fit = lsq::fit_line(rows, {.through_origin = through_origin}).value();
  const Line exact = line_of(sums_of(points), through_origin);
  CHECK(is_nearest(fit.slope, exact.slope));
  CHECK(is_nearest(fit.intercept, exact.intercept));
  CHECK(is_close(fit.rss, exact.rss, 1e-13));
  CHECK(is_close(fit.r_squared, exact.r_squared, 1e-13));
  CHECK(fit.range.low == std::ranges::min(points.x));
  CHECK(fit.range.high == std::ranges::max(points.x));
  // Weighted sums are never fine enough for that.
  CHECK(rows.passes() <= (weighted && kind == Cloud::no_intercept ? 2 : 1));
}

TEST_CASE("A y that the guess passed over is still screened") {
  const auto row = GENERATE(as<std::size_t>{}, 0, 7, lsq::chunk_rows - 1, lsq::chunk_rows + 7, three_chunks - 1);
  const auto kind = GENERATE(Cloud::noisy, Cloud::rounded, Cloud::no_intercept);
  CAPTURE(row, kind);
  Points points = cloud_of(kind, false);
  points.x[row] = 1000;
  points.y[row] = HUGE_VAL;
  CHECK(lsq::fit_line(columns_of(points), {.skip_missing = true}).error().row == row);
  points.y[row] = NAN;
  CHECK(lsq::fit_line(columns_of(points)).error().row == row);
  const auto fit = lsq::fit_line(columns_of(points), {.skip_missing = true}).value();
  points.x.erase(points.x.begin() + static_cast<std::ptrdiff_t>(row));
  points.y.erase(points.y.begin() + static_cast<std::ptrdiff_t>(row));
  CHECK(is_nearest(fit.slope, line_of(sums_of(points), false).slope));
  CHECK(fit.count == three_chunks - 1);
  CHECK(fit.skipped == 1);
  CHECK(fit.range.high == std::ranges::max(points.x));
}

TEST_CASE("A whole chunk of missing y is skipped") {
  const auto first = GENERATE(as<std::ptrdiff_t>{}, 0, lsq::chunk_rows);
  Points points = cloud_of(Cloud::sorted, false);
  std::fill_n(points.y.begin() + first, lsq::chunk_rows, NAN);
  const auto fit = lsq::fit_line(columns_of(points), {.skip_missing = true}).value();
  for (auto* column : {&points.x, &points.y}) {
    column->erase(column->begin() + first, column->begin() + first + lsq::chunk_rows);
  }
  CHECK(is_nearest(fit.intercept, line_of(sums_of(points), false).intercept));
  CHECK(fit.skipped == lsq::chunk_rows);
  CHECK(fit.range.low == points.x.front());
}

TEST_CASE("A polynomial of many chunks has the nearest coefficients, from one reading") {
  const auto kind = GENERATE(Cloud::noisy, Cloud::sorted, Cloud::offset, Cloud::spikes);
  const auto [degree, weighted, through_origin] =
      GENERATE(table<std::size_t, bool, bool>({{1, true, false}, {2, true, true}, {4, false, false}}));
  CAPTURE(kind, degree);
  const Points points = cloud_of(kind, weighted, 3);
  const CountedRows rows(points);
  const auto fit = lsq::fit_polynomial(rows, degree, {.through_origin = through_origin}).value();
  const auto exact = solution_of(gram_of(points, degree), through_origin ? 1 : 0);
  Rational predicted;
  const double x = points.x[5];
  for (std::size_t term = degree + 1; term-- > 0;) {
    CHECK(is_nearest(fit.coefficient(term), exact[term]));
    predicted = predicted * Rational(x) + exact[term];
  }
  CHECK(is_close(fit.rss, exact.back(), 1e-14));
  CHECK(is_faithful(fit.predict({&x, 1}), predicted));
  // Through the origin, x is not centred.
  CHECK(rows.passes() == (through_origin && kind == Cloud::offset ? 2 : 1));
}

TEST_CASE("Many rows that leave a polynomial exact or undetermined go on to the exact sums") {
  Points points;
  for (std::size_t i = 0; i < three_chunks; ++i) {
    points.x.push_back(0.1 * static_cast<double>(i % 3));
    points.y.push_back(static_cast<double>(i % 3));
  }
  CHECK(lsq::fit_polynomial(columns_of(points), 2).value().rss == 0);
  CHECK(lsq::fit_polynomial(columns_of(points), 3).error().code == lsq::Code::rank_deficient);
}

TEST_CASE("The logarithm is within a unit in the last place, and the same for a column as for one value") {
  Random random(3);
  std::vector<double> values{1, 2, 0.5, 0x1p-1022, 0x1.fffffffffffffp1023};
  for (int trial = 0; trial < 20000; ++trial) {
    values.push_back(std::abs(random.scaled(trial % 2 == 0 ? 2 : 900)));
    values.push_back(1 + std::ldexp(random.real(), random.whole(-50, -1)));
  }
  std::vector<double> column = values;
  column.push_back(1);
  lsq::apply_to_column(lsq::Transform::log, column.data(), values.size());
  for (const double subnormal : {0x1p-1074, 0x1.234p-1040}) {
    values.push_back(subnormal);
    column.insert(column.end() - 1, lsq::apply(lsq::Transform::log, subnormal));
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    const long double exact = std::log(static_cast<long double>(values[i]));
    const bool is_near = std::nextafter(column[i], -HUGE_VAL) < exact && exact < std::nextafter(column[i], HUGE_VAL);
    if (!is_near || column[i] != lsq::apply(lsq::Transform::log, values[i])) {
      FAIL("ln " << values[i]);
    }
  }
  CHECK(lsq::apply(lsq::Transform::log, 0) == -HUGE_VAL);
  CHECK(lsq::apply(lsq::Transform::log, HUGE_VAL) == HUGE_VAL);
  CHECK(std::isnan(lsq::apply(lsq::Transform::log, -1)));
}

TEST_CASE("A polynomial's values are right to the last digit near its root too, one by one and by the column") {
  Random random(4);
  for (int trial = 0; trial < 60; ++trial) {
    const double root = random.scaled(20);
    std::vector<double> factors(static_cast<std::size_t>(random.whole(2, 6)));
    double rest = 0;
    for (std::size_t k = factors.size() - 1; k > 0; --k) {
      factors[k] = random.scaled(10);
      rest = (rest + factors[k]) * root;
    }
    factors[0] = -rest;
    const lsq::Combination polynomial({factors.begin(), factors.end()}, 2000);
    std::vector<double> x;
    for (int nearness = 0; nearness <= 56; nearness += 4) {
      x.push_back(root * (1 + std::ldexp(random.real(), -nearness)));
    }
    std::vector<double> values(x.size());
    polynomial.add_to(values, x, -1);
    for (std::size_t i = 0; i < x.size(); ++i) {
      Rational exact;
      for (std::size_t k = factors.size(); k-- > 0;) {
        exact = exact * Rational(x[i]) + Rational(factors[k]);
      }
      const double value = polynomial.at(lsq::Gradient::at_row({&x[i], 1}));
      REQUIRE(is_faithful(value, exact));
      REQUIRE(values[i] == -value);
      const double quick = factors.size() == 2
                               ? lsq::line_at(x[i], {.high = factors[1], .low = 0}, {.high = factors[0], .low = 0})
                               : value;
      REQUIRE((quick == value || (std::isnan(quick) && i > 8)));
    }
  }
}

} // namespace oracle
