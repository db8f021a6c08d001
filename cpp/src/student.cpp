// Boost's students_t_distribution would take fitLine past its size limit, so the one case needed, the incomplete beta
// function with b = 1/2, is put together from Boost's tools. The tests hold it against Boost's and R's.

#include "lsq/student.hpp"

#include <boost/math/tools/fraction.hpp>
#include <boost/math/tools/roots.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace lsq {
namespace {

namespace policies = boost::math::policies;
using Policy = policies::policy<policies::evaluation_error<policies::ignore_error>>;

constexpr double epsilon = std::numeric_limits<double>::epsilon();

// Γ(a + 1/2) / Γ(a), by recurrence up to where Stirling's series has converged.
double gamma_ratio(double a) {
  constexpr double large = 32;
  double factor = 1;
  while (a < large) {
    factor *= a / (a + 0.5);
    a += 1;
  }
  const double s = 1 / (a * a);
  return factor * std::sqrt(a) * std::exp((-1.0 / 8 + s * (1.0 / 192 + s * (-1.0 / 640 + s * 17.0 / 14336))) / a);
}

// x^a y^b / (B(a, b) I_x(a, b)) for y = 1 - x and a y >= b x, as a continued fraction. DiDonato and Morris,
// "Algorithm 708: significant digit computation of the incomplete beta function ratios" (1992), BFRAC.
struct BetaFraction {
  using result_type = std::pair<double, double>;

  double a, b, x, y;
  double m = 0;

  result_type operator()() {
    const double shared = m == 0 ? 0 : m * (b - m) * x / (a + 2 * m - 1);
    const double numerator = m == 0 ? 0 : shared * (a + m - 1) * (a + b + m - 1) * x / (a + 2 * m - 1);
    const double denominator = m + shared + (a + m) * (a * y - b * x + 1 + m * (1 + y)) / (a + 2 * m + 1);
    m += 1;
    return {numerator, denominator};
  }
};

} // namespace

double student_p(double t, double df) {
  if (std::isnan(t) || !(df > 0)) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (std::isinf(t)) {
    return 0;
  }
  df = std::min(df, 0x1p80); // which no double tells from the normal distribution
  // p = I_x(df / 2, 1 / 2) with x = 1 / (1 + s²). Past 2^100, 1 + s² is s², which may overflow.
  const double s = std::abs(t) / std::sqrt(df);
  const double root_y = s / std::hypot(1, s);
  const double x = 1 / (1 + s * s);
  const double log_x = s < 0x1p100 ? -std::log1p(s * s) : -2 * std::log(s);
  const double a = df / 2;
  const double front = std::exp(a * log_x) * root_y * gamma_ratio(a) * std::numbers::inv_sqrtpi;
  const bool tail = std::abs(t) >= 1;
  const double y = root_y * root_y;
  BetaFraction terms =
      tail ? BetaFraction{.a = a, .b = 0.5, .x = x, .y = y} : BetaFraction{.a = 0.5, .b = a, .x = y, .y = x};
  const double part = front / boost::math::tools::continued_fraction_b(terms, epsilon);
  return tail ? part : 1 - part;
}

double student_t_factor(double level, double df) {
  if (!(df > 0)) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  // e^±45 brackets the factor for every level that a double can tell from 0 and 1.
  constexpr double reach = 45;
  const auto excess = [&](double log_t) { return student_p(std::exp(log_t), df) - (1 - level); };
  const auto close = [](double low, double high) { return high - low < epsilon; };
  boost::math::uintmax_t steps = 100; // enough halvings to take 90 below epsilon
  return std::exp(boost::math::tools::bisect(excess, -reach, reach, close, steps, Policy()).first);
}

} // namespace lsq
