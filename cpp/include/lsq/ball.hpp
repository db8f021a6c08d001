#pragma once

// Double-double arithmetic that carries a bound on its own error. The exact steps are those of Knuth (two_sum) and
// Dekker (two_product); see Ogita, Rump and Oishi, "Accurate sum and dot product" (2005), algorithms 3.1 and 3.3.
// They need -ffp-contract=off, and assume that nothing overflows or underflows.

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace lsq {

inline constexpr double unit_roundoff = 0x1p-53;

template <class T> struct Pair {
  T high, low;
};

template <class T> [[gnu::always_inline]] inline Pair<T> two_sum(T a, T b) {
  const T sum = a + b;
  const T b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

inline constexpr std::uint64_t low_half = std::uint64_t{1} << 27U;

// Two halves of 26 bits. Rounding the bit pattern, unlike Veltkamp's product, cannot overflow on large values.
template <class T> [[gnu::always_inline]] inline Pair<T> halves(T value) {
  const auto high = std::bit_cast<double>((std::bit_cast<std::uint64_t>(value) + low_half / 2) & ~(low_half - 1));
  return {.high = high, .low = value - high};
}

template <class T> [[gnu::always_inline]] inline Pair<T> two_product(T a, T b) {
  const T product = a * b;
  const auto [ah, al] = halves(a);
  const auto [bh, bl] = halves(b);
  return {.high = product, .low = ((ah * bh - product) + ah * bl + al * bh) + al * bl};
}

// The true value lies within `radius` of high + low, and `high` is that sum rounded.
struct Ball {
  double high = 0;
  double low = 0;
  double radius = 0;

  // False for NaN, and for any ball that holds zero.
  [[nodiscard]] bool within(double relative_error) const { return radius < std::abs(high) * relative_error; }

  // Whether all of the ball rounds to `high`. The margin covers the rounding of the radius itself.
  [[nodiscard]] bool is_nearest() const {
    const double reach = radius * (1 + 0x1p-20);
    return reach < std::abs(high) && high + (low + reach) == high && high + (low - reach) == high;
  }

  [[nodiscard]] Ball times(double power_of_two) const {
    return {.high = high * power_of_two, .low = low * power_of_two, .radius = radius * power_of_two};
  }
};

// `small` must be far below `large`.
[[gnu::always_inline]] inline Ball normalised(double large, double small, double radius) {
  const double high = large + small;
  return {.high = high, .low = small - (high - large), .radius = radius};
}

[[gnu::always_inline]] inline Ball operator-(const Ball& a) {
  return {.high = -a.high, .low = -a.low, .radius = a.radius};
}

[[gnu::always_inline]] inline Ball operator+(const Ball& a, const Ball& b) {
  const auto [sum, error] = two_sum(a.high, b.high);
  const double lows = a.low + b.low;
  const double rest = error + lows;
  const auto [high, low] = two_sum(sum, rest);
  return {.high = high, .low = low, .radius = a.radius + b.radius + unit_roundoff * (std::abs(lows) + std::abs(rest))};
}

[[gnu::always_inline]] inline Ball operator-(const Ball& a, const Ball& b) { return a + -b; }

[[gnu::always_inline]] inline Ball operator*(const Ball& a, const Ball& b) {
  constexpr double own_error = 0x1p-103; // 8u²: four roundings of terms of size u, and the dropped low * low
  const auto [product, error] = two_product(a.high, b.high);
  return normalised(product, error + (a.high * b.low + a.low * b.high),
                    (std::abs(a.high) + a.radius) * b.radius + std::abs(b.high) * a.radius +
                        own_error * std::abs(product));
}

[[gnu::always_inline]] inline Ball operator/(const Ball& a, const Ball& b) {
  constexpr double own_error = 0x1p-101; // 32u²: the remainder's roundings, and dividing it by b.high alone
  const double quotient = a.high / b.high;
  const auto [product, error] = two_product(quotient, b.high);
  const double remainder = ((a.high - product) - error) + (a.low - quotient * b.low);
  const double least = std::abs(b.high) - b.radius;
  const double radius =
      least > b.radius ? (a.radius + std::abs(quotient) * b.radius) / least : std::numeric_limits<double>::infinity();
  return normalised(quotient, remainder / b.high, radius + own_error * std::abs(quotient));
}

} // namespace lsq
