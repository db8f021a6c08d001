#pragma once

// Exact arithmetic on whole columns. A column is cut into limbs: arrays of whole numbers of 24 bits, each array with
// one power of two. Dot products of limbs are exact in ordinary doubles, and so run at the speed of SIMD.
// The idea is that of Ozaki, Ogita, Oishi and Rump, "Error-free transformations of matrix multiplication" (2012).

#include "lsq/dyadic.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace lsq {

// Small enough that the limbs of x and y stay in the first-level cache.
inline constexpr std::size_t block_rows = 512;

struct Limb {
  const double* digits;
  int exponent;
};

// Limbs that are not all zero, with exponents that differ by multiples of 24.
using LimbColumn = std::vector<Limb>;

// An exact running sum of whole numbers times powers of two.
class WideSum {
public:
  void add(std::int64_t value, int exponent);
  [[nodiscard]] Dyadic value() const;

private:
  // Base 2^32, with carries left in the upper halves until the end.
  std::vector<std::int64_t> digits_;
  int first_ = 0;
};

// Owns the limbs of one block of rows.
class Block {
public:
  // Forgets the previous block's columns.
  void start(std::size_t rows);

  // No magnitude may exceed `largest`. Fills up to seven cells past the end.
  void cut(double* values, double largest, LimbColumn& out);
  // One of the two must have come from `cut`, which keeps the sums of limb products exact.
  void multiply(const LimbColumn& a, const LimbColumn& b, LimbColumn& out);
  void add_total(const LimbColumn& column, WideSum& sum) const;
  void add_dot(const LimbColumn& a, const LimbColumn& b, WideSum& sum) const;

private:
  // Aligned, so that no vector straddles two cache lines.
  struct alignas(64) Digits : std::array<double, block_rows> {};

  double* fresh();
  // For the digits last taken.
  void keep_unless_zero(const double* digits, int exponent, LimbColumn& out);

  std::vector<std::unique_ptr<Digits>> pool_;
  std::size_t taken_ = 0;
  std::size_t rows_ = 0;
  std::size_t padded_ = 0;
};

} // namespace lsq
