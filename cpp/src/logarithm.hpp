#pragma once

// ln within one unit in the last place, several values at a time. The C library's takes one, and its tables would be
// a twentieth of a module.

#include "simd.hpp"

#include <array>
#include <numbers>

namespace lsq {

// A value as 2^k (1 + f), with 1 + f between 1/√2 and √2. Then ln(1 + f) is 2 artanh s.
struct Logarithm {
  Vector k, f, s;

  // Of a positive, normal value.
  [[gnu::always_inline]] static Logarithm of(Vector value) {
    const auto bits_of = [](double number) { return Bits(std::bit_cast<std::uint64_t>(number)); };
    const Bits least = bits_of(std::numbers::sqrt2 / 2);
    const Bits moved = xsimd::bitwise_cast<std::uint64_t>(value) + (bits_of(1) - least);
    const Bits fraction = moved & Bits((std::uint64_t{1} << fraction_bits) - 1);
    const Vector f = xsimd::bitwise_cast<double>(fraction + least) - 1.0;
    return {.k = xsimd::bitwise_cast<double>(moved >> fraction_bits | bits_of(0x1p52)) - (0x1p52 + exponent_bias),
            .f = f,
            .s = f / (f + 2.0)};
  }

  [[gnu::always_inline]] [[nodiscard]] Vector value() const {
    // 2 artanh s = 2s + s * series. The factors are 2/3, 2/5, ... adjusted by Remez's method, for an error of 2^-58.
    constexpr std::array c{0.6666666666666734,  0.3999999999941432, 0.2857142874247489, 0.22222198563481918,
                           0.18183564866934704, 0.1531403582725732, 0.14796105530267933};
    const Vector z = s * s;
    const Vector z2 = z * z;
    const Vector series =
        (z * (c[0] + z * c[1]) + z2 * z * (c[2] + z * c[3])) + z2 * z2 * z * (c[4] + z * c[5] + z2 * c[6]);
    // 2s = f - h + s * h, which leaves the rounding of s to the smallest terms. k * ln2_high is exact.
    constexpr double ln2_high = 0x1.62e42fefa38p-1; // NOLINT(modernize-use-std-numbers): its first 42 bits
    constexpr double ln2_low = 0x1.ef35793c7673p-45;
    const Vector h = f * f * 0.5;
    return k * ln2_high + (f - (h - (s * (h + series) + k * ln2_low)));
  }
};

} // namespace lsq
