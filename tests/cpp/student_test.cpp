#include "lsq/student.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <catch2/catch_message.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include <array>
#include <cmath>
#include <limits>

namespace {

using Catch::Matchers::WithinRel;

constexpr std::array degrees{1.0,  2.0,  3.0,   4.0, 5.0, 7.0, 10.0, 19.0, 30.0, 63.0,
                             64.0, 65.0, 201.0, 1e3, 1e4, 1e5, 1e6,  1e7,  1e8,  1e9};

} // namespace

TEST_CASE("student_p agrees with Boost from the centre to the last normal double") {
  for (const double df : degrees) {
    const boost::math::students_t reference(df);
    for (int step = -100; step < 3000; step += step < 50 ? 1 : 37) {
      const double t = std::pow(10, step / 20.0);
      const double expected = 2 * cdf(complement(reference, t));
      CAPTURE(df, t);
      if (expected < 1e-300) {
        REQUIRE(lsq::student_p(t, df) < 1e-300);
        break;
      }
      REQUIRE_THAT(lsq::student_p(t, df), WithinRel(expected, 1e-12));
      REQUIRE(lsq::student_p(-t, df) == lsq::student_p(t, df));
    }
  }
}

TEST_CASE("The t factor agrees with Boost") {
  for (const double df : degrees) {
    for (const double level : {0.01, 0.5, 0.6827, 0.9, 0.95, 0.99, 0.9999, 1 - 1e-10, 1 - 0x1p-53}) {
      CAPTURE(df, level);
      const double expected = quantile(complement(boost::math::students_t(df), (1 - level) / 2));
      REQUIRE_THAT(lsq::student_t_factor(level, df), WithinRel(expected, 1e-12));
    }
  }
}

TEST_CASE("Student's t at its ends") {
  CHECK(lsq::student_p(0, 5) == 1);
  CHECK(lsq::student_p(std::numeric_limits<double>::infinity(), 5) == 0);
  CHECK(std::isnan(lsq::student_p(1, 0)));
  CHECK(std::isnan(lsq::student_t_factor(0.95, 0)));
}

TEST_CASE("Student's t takes fractional and infinite degrees of freedom") {
  for (const double df : {1.5, 2.25, 57.2}) {
    CHECK_THAT(lsq::student_t_factor(0.95, df), WithinRel(quantile(boost::math::students_t(df), 0.975), 1e-13));
  }
  for (const double t : {0.01, 0.9, 1.0, 2.0, 8.0, 30.0}) {
    CHECK_THAT(lsq::student_p(t, std::numeric_limits<double>::infinity()),
               WithinRel(std::erfc(t / std::sqrt(2.0)), 1e-12));
  }
}
