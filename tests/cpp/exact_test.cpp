#include "lesson/squares_map.hpp"
#include "lsq/derivation.hpp"
#include "lsq/dyadic.hpp"
#include "lsq/error.hpp"
#include "lsq/fraction.hpp"
#include "oracle.hpp"

#include <catch2/catch_message.hpp>
#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace oracle {
namespace {

using lsq::Decimal;
using lsq::Dyadic;
using lsq::Fraction;

Rational exact(const Dyadic& value) {
  return {Whole(value.mantissa()) << std::max(value.exponent(), 0), Whole(1) << std::max(-value.exponent(), 0)};
}

// Also false unless `value` is in lowest terms.
bool equals(const Fraction& value, const Rational& expected) {
  return Whole(value.numerator()) == numerator(expected) && Whole(value.denominator()) == denominator(expected);
}

Fraction typed(std::string_view text) { return Fraction(Decimal::parse(text).value()); }

lsq::Code refusal(std::string_view text) { return Decimal::parse(text).error_or({.code = {}}).code; }

} // namespace

TEST_CASE("Dyadic sums and products are exact, and quotients are rounded once") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    const double a = random.scaled(trial);
    const double b = random.scaled(trial);
    const double c = random.scaled(trial);
    CAPTURE(a, b, c);
    const Dyadic value = Dyadic(a) * Dyadic(b) - Dyadic(c) + Dyadic(a);
    const Rational expected = Rational(a) * Rational(b) - Rational(c) + Rational(a);
    REQUIRE(exact(value) == expected);
    REQUIRE(exact(Dyadic::parse(value.text()).value_or(Dyadic())) == expected);
    REQUIRE(quotient(Dyadic(a), Dyadic(b)).high() == a / b);
    REQUIRE(is_faithful(approximate(value).high(), expected));
    REQUIRE(abs(exact(divide(value, Dyadic(c), 90)) * Rational(c) / expected - 1) < Rational(0x1p-90));
    const Rational kept = exact(value.truncated(40)) / expected;
    REQUIRE((kept <= 1 && kept > Rational(1 - 0x1p-39)));
    const Rational root = exact(reciprocal_root(value * value));
    REQUIRE(is_close(1, root * abs(expected), 0x1p-51));
  }
}

TEST_CASE("Dyadic holds the ends of the doubles") {
  using limits = std::numeric_limits<double>;
  for (const double value : {0.0, limits::denorm_min(), limits::min(), -limits::max()}) {
    CHECK(approximate(Dyadic(value)).high() == value);
  }
  CHECK(approximate(Dyadic(0x1p1000) * Dyadic(0x1p1000)).root() == 0x1p1000);
}

TEST_CASE("Dyadic text is canonical, and malformed text is refused") {
  CHECK(Dyadic(-26.1875).text() == "-1a3p-4");
  CHECK(Dyadic(48, -2).text() == "3p2");
  CHECK(Dyadic().text() == "0p0");
  for (const std::string_view text : {"", "p", "1p", "p1", "12", "-p0", "--1p0", "1gp0", "1p1x", "1p99999999999"}) {
    CAPTURE(text);
    CHECK_FALSE(Dyadic::parse(text).has_value());
  }
}

TEST_CASE("Fractions stay in lowest terms") {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    const int top = random.whole(-60, 60);
    const int bottom = random.whole(1, 60) * (trial % 2 == 0 ? 1 : -1);
    const double other = random.scaled(trial);
    const Fraction a(top, bottom);
    const Fraction b{Dyadic(other)};
    const Rational left = Rational(top) / bottom;
    const Rational right(other);
    CAPTURE(top, bottom, other);
    REQUIRE(equals(a + b, left + right));
    REQUIRE(equals(a - b, left - right));
    REQUIRE(equals(a * b, left * right));
    REQUIRE(equals(a / b, left / right));
    REQUIRE(a.value() == static_cast<double>(top) / bottom);
    REQUIRE((Fraction::parse((a - b).text()) == a - b));
  }
  CHECK_FALSE(Fraction::parse("1/0").has_value());
  CHECK_FALSE(Fraction::parse("1").has_value());
}

TEST_CASE("Decimals are read as typed") {
  CHECK(equals(typed("0.1"), {1, 10}));
  CHECK(equals(typed("-.25E+1"), {-5, 2}));
  CHECK(equals(typed("+012."), 12));
  CHECK(equals(typed("-0.0"), 0));
  CHECK(equals(typed("1e-400"), {1, pow(Whole(10), 400)}));
  for (const std::string_view text : {"", ".", "-", "e5", "1e", "1e+", "1.2.3", "1,5", "0x10", "1 ", "--1"}) {
    CAPTURE(text);
    CHECK(refusal(text) == lsq::Code::not_a_number);
  }
  CHECK(refusal("1e401") == lsq::Code::too_large);
  CHECK(refusal("1e-99999999999") == lsq::Code::too_large);
  CHECK(refusal(std::string(401, '7')) == lsq::Code::too_large);
}

TEST_CASE("The textbook example is worked exactly") {
  const std::vector<std::string_view> cells{"3", "2.5", "1", "4", "3", "1", "5", "4", "1", "6", "4.5", "1"};
  const auto points = lsq::read_points(cells).value();
  const auto sums = lsq::sum_points(points);
  const lsq::Derivation derivation = lsq::derive(sums);
  const lsq::BestLine line = derivation.line.value_or(lsq::BestLine{});
  CHECK(equals(sums.xy, {133, 2}));
  CHECK(equals(line.slope, {7, 10}));
  CHECK(equals(line.intercept, {7, 20}));
  CHECK(equals(line.rss, {1, 20}));
  CHECK(equals(line.sum_e, 0));
  CHECK(equals(line.sum_xe, 0));
  CHECK(equals(tabulate(derivation, points[1]).residual, {-3, 20}));
  // Against y = x the residuals are -0.5, -1, -1 and -1.5.
  const lsq::Trial trial = lsq::try_line(sums, 0, 1);
  CHECK(equals(trial.rss, {9, 2}));
  CHECK(equals(trial.by_intercept, 8));
  CHECK(equals(trial.by_slope, 39));
}

TEST_CASE("The working has no line for constant x, and names a bad cell") {
  const std::vector<std::string_view> constant{"0.1", "1", "1", "0.10", "2", "3"};
  const auto sums = lsq::sum_points(lsq::read_points(constant).value());
  CHECK_FALSE(lsq::derive(sums).line.has_value());
  CHECK(lesson::map_of_squares(sums, 0).flat);
  const std::vector<std::string_view> negative{"1", "1", "1", "2", "2", "-1"};
  const auto refused = lsq::read_points(negative);
  REQUIRE_FALSE(refused.has_value());
  CHECK(refused.error().code == lsq::Code::bad_weight);
  CHECK(refused.error().row == 1);
}

} // namespace oracle
