#include "horner.hpp"

#include "lsq/combination.hpp"
#include "simd.hpp"

#include <array>
#include <limits>

namespace lsq {
namespace {

template <class T> struct Estimate {
  T value, error;

  [[nodiscard]] T rounded() const { return xsimd::select(xsimd::abs(value) <= error, T(0.0), value); }
};

template <class T> [[gnu::always_inline]] inline Estimate<T> estimate(const auto& factors, T x, T offset) {
  T high(factors.back().high);
  T low(factors.back().low);
  T radius(factors.back().radius);
  for (std::size_t k = factors.size() - 1; k > 0; --k) {
    const Ball& factor = factors[k - 1];
    const Pair<T> product = two_product(high, x);
    const Pair<T> sum = two_sum(product.high, T(factor.high));
    high = sum.high;
    low = (low * x + factor.low) + (product.low + sum.low);
    radius = radius * xsimd::abs(x) + (factor.radius + tiny);
  }
  const Pair<T> sum = two_sum(high, offset);
  // The radii are 2^-100 of the terms, and the scheme's own error is below (2n)² 2^-106 of them.
  return {.value = sum.high + (sum.low + low), .error = radius * static_cast<double>(2 * factors.size())};
}

[[gnu::always_inline]] inline double sure_value(const auto& factors, double x, double offset) {
  const Estimate<double> found = estimate(factors, x, offset);
  return is_sure(found.value, found.error, offset) ? found.rounded() : std::numeric_limits<double>::quiet_NaN();
}

std::size_t add_each(const auto factors, const double* x, std::span<double> values, double sign) {
  std::size_t done = 0;
  for (; done + lanes <= values.size(); done += lanes) {
    const Vector offset = load(&values[done]) * sign;
    const Estimate<Vector> found = estimate(factors, load(x + done), offset);
    if (!xsimd::all(is_sure(found.value, found.error, offset) & xsimd::isfinite(found.value))) {
      break;
    }
    (found.rounded() * sign + 0.0).store_unaligned(&values[done]);
  }
  return done;
}

} // namespace

[[gnu::noinline]] double horner(std::span<const Ball> factors, double x, double offset) {
  return sure_value(factors, x, offset);
}

[[gnu::noinline]] std::size_t add_while_sure(std::span<const Ball> factors, const double* x, std::span<double> values,
                                             double sign) {
  // A line's factors stay in registers.
  return factors.size() == 2 ? add_each(std::array{factors[0], factors[1]}, x, values, sign)
                             : add_each(factors, x, values, sign);
}

double line_at(double x, Pair<double> slope, Pair<double> intercept) {
  return sure_value(std::array{known_factor(intercept.high, intercept.low), known_factor(slope.high, slope.low)}, x, 0);
}

} // namespace lsq
