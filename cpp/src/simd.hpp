#pragma once

#include "lsq/ball.hpp"

#include <xsimd/xsimd.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace lsq {

// Two lanes everywhere, as in WebAssembly: the error bounds count the additions in a lane.
using Vector = xsimd::make_sized_batch_t<double, 2>;
inline constexpr std::size_t lanes = Vector::size;
using Bits = xsimd::make_sized_batch_t<std::uint64_t, lanes>;

// The nearest whole number. WebAssembly has an instruction for it that xsimd does not use.
inline Vector nearest(Vector value) {
#ifdef __wasm_simd128__
  return wasm_f64x2_nearest(value);
#else
  return xsimd::nearbyint(value);
#endif
}

template <> [[gnu::always_inline]] inline Pair<Vector> halves(Vector value) {
  const auto high =
      xsimd::bitwise_cast<double>((xsimd::bitwise_cast<std::uint64_t>(value) + low_half / 2) & Bits(~(low_half - 1)));
  return {.high = high, .low = value - high};
}

inline Vector load(const double* from) { return Vector::load_unaligned(from); }

inline constexpr int exponent_bias = 1023;
inline constexpr unsigned fraction_bits = 52;

// For exponents of normal doubles.
inline double power_of_two(int exponent) {
  return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + exponent_bias) << fraction_bits);
}

// An e with positive < 2^e; the least one unless `positive` is subnormal.
inline int exponent_above(double positive) {
  return static_cast<int>(std::bit_cast<std::uint64_t>(positive) >> fraction_bits) - exponent_bias + 1;
}

} // namespace lsq
