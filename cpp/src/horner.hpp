#pragma once

// A polynomial in twice the precision of a double, by the compensated Horner scheme of Graillat, Langlois and Louvet
// (2005).

#include "lsq/ball.hpp"
#include "simd.hpp"

#include <cmath>
#include <cstddef>
#include <span>

namespace lsq {

// What a product or a factor may lose to underflow.
inline constexpr double tiny = 0x1p-1000;

// A factor of which 100 bits are known.
inline Ball known_factor(double high, double low) {
  return {.high = high, .low = low, .radius = std::abs(high) * 0x1p-100 + tiny};
}

// Whether offset + p(x) is right to the last digit. A residual need only be so on the scale of its y.
template <class T> auto is_sure(T value, T error, T offset) {
  return error < xsimd::max(xsimd::abs(value) * 0x1p-54, xsimd::abs(offset) * 0x1p-90);
}

// offset + p(x) to the last digit, or NaN where the terms cancel too far for that.
double horner(std::span<const Ball> factors, double x, double offset);

// Adds sign * p(x) to the first values, for as long as `horner` is sure of them, and returns how many that were.
std::size_t add_while_sure(std::span<const Ball> factors, const double* x, std::span<double> values, double sign);

} // namespace lsq
