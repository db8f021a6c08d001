#include "limbs.hpp"

#include "simd.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {
namespace {

// Digits lie in [-2^23, 2^23], so 128 of their products sum to at most 2^53.
constexpr int limb_bits = 24;
constexpr double limb_base = 0x1p24;
// Loops take four vectors a turn, so that no addition waits for the one before.
constexpr std::size_t step = 4 * lanes;
// Beyond this a limb's unit, or its reciprocal, is too near the end of the doubles.
constexpr int plain_exponent_limit = 900;
constexpr int word_bits = 32;

Vector nearest(Vector value) { return (value + rounder) - rounder; }

// Sets each of `count` values to visit(index), and returns the largest magnitude among them.
template <class Visit> double fill_and_measure(double* values, std::size_t count, Visit visit) {
  const auto one = [&](std::size_t i) {
    const Vector value = visit(i);
    value.store_unaligned(values + i);
    return xsimd::abs(value);
  };
  Vector largest(0.0);
  for (std::size_t i = 0; i < count; i += step) {
    largest = xsimd::max(
        largest, xsimd::max(xsimd::max(one(i), one(i + lanes)), xsimd::max(one(i + 2 * lanes), one(i + 3 * lanes))));
  }
  return std::max(largest.get(0), largest.get(1));
}

// Moves the multiples of 2^exponent from `rest` to `digits`, and returns the largest magnitude left.
double take_digits(double* rest, std::size_t count, int exponent, double* digits) {
  if (std::abs(exponent) < plain_exponent_limit) {
    const Vector unit(power_of_two(exponent));
    const Vector per_unit(power_of_two(-exponent));
    return fill_and_measure(rest, count, [&](std::size_t i) {
      const Vector value = load(rest + i);
      const Vector digit = nearest(value * per_unit);
      digit.store_unaligned(digits + i);
      return value - digit * unit;
    });
  }
  double largest = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const double scaled = std::ldexp(rest[i], -exponent);
    digits[i] = std::rint(scaled);
    if (digits[i] != 0) {
      rest[i] = std::ldexp(scaled - digits[i], exponent);
    }
    largest = std::max(largest, std::abs(rest[i]));
  }
  return largest;
}

std::int64_t lane_sum(Vector whole) {
  return static_cast<std::int64_t>(whole.get(0)) + static_cast<std::int64_t>(whole.get(1));
}

// The dot products of `a` with each of the first Count limbs of `others`, sharing the loads of `a`.
template <std::size_t Count>
void add_dots(const Limb& a, const Limb* others, std::size_t count, int doubling, WideSum& sum) {
  static_assert(block_rows / (2 * lanes) <= 128);
  std::array<Vector, Count> even;
  std::array<Vector, Count> odd;
  std::array<const double*, Count> b;
  for (std::size_t k = 0; k < Count; ++k) {
    even[k] = odd[k] = Vector(0.0);
    b[k] = others[k].digits;
  }
  const double* const digits = a.digits;
  for (std::size_t i = 0; i < count; i += 2 * lanes) {
    const Vector first = load(digits + i);
    const Vector second = load(digits + i + lanes);
    for (std::size_t k = 0; k < Count; ++k) {
      even[k] += first * load(b[k] + i);
      odd[k] += second * load(b[k] + i + lanes);
    }
  }
  for (std::size_t k = 0; k < Count; ++k) {
    sum.add(lane_sum(even[k]) + lane_sum(odd[k]), a.exponent + others[k].exponent + doubling);
  }
}

void add_dots(const Limb& a, std::span<const Limb> others, std::size_t count, int doubling, WideSum& sum) {
  for (; others.size() >= 3; others = others.subspan(3)) {
    add_dots<3>(a, others.data(), count, doubling, sum);
  }
  if (others.size() == 2) {
    add_dots<2>(a, others.data(), count, doubling, sum);
  } else if (others.size() == 1) {
    add_dots<1>(a, others.data(), count, doubling, sum);
  }
}

} // namespace

void WideSum::add(std::int64_t value, int exponent) {
  const int word = exponent >> 5; // rounds down, unlike division
  const auto shift = static_cast<unsigned>(exponent - word * word_bits);
  if (digits_.empty()) {
    // Room for everyday data on both sides.
    first_ = word - 4;
    digits_.resize(12);
  } else if (word < first_) {
    digits_.insert(digits_.begin(), static_cast<std::size_t>(first_ - word), 0);
    first_ = word;
  }
  const auto index = static_cast<std::size_t>(word - first_);
  if (index + 3 > digits_.size()) {
    digits_.resize(index + 3);
  }
  constexpr std::int64_t mask = (std::int64_t{1} << word_bits) - 1;
  const std::int64_t upper = value >> (word_bits - shift);
  digits_[index] += (value << shift) & mask;
  digits_[index + 1] += upper & mask;
  digits_[index + 2] += upper >> word_bits;
}

Dyadic WideSum::value() const {
  const auto lowest = std::ranges::find_if(digits_, [](std::int64_t digit) { return digit != 0; });
  Integer total;
  for (auto digit = digits_.end(); digit != lowest;) {
    if (*--digit != 0 || !total.is_zero()) {
      total <<= word_bits;
      total += Integer(*digit);
    }
  }
  return {std::move(total), (first_ + static_cast<int>(lowest - digits_.begin())) * word_bits};
}

void Block::start(std::size_t rows) {
  taken_ = 0;
  rows_ = rows;
  padded_ = (rows + step - 1) / step * step;
}

double* Block::fresh() {
  if (taken_ == pool_.size()) {
    pool_.push_back(std::make_unique_for_overwrite<Digits>());
  }
  return pool_[taken_++]->data();
}

void Block::ones(LimbColumn& out) {
  double* const digits = fresh();
  std::fill(std::fill_n(digits, rows_, 1.0), digits + padded_, 0.0);
  out.assign(1, {.digits = digits, .exponent = 0});
}

void Block::cut(const double* values, LimbColumn& out) {
  out.clear();
  Digits rest;
  std::fill(std::copy_n(values, rows_, rest.data()), rest.data() + padded_, 0.0);
  double largest = fill_and_measure(rest.data(), padded_, [&](std::size_t i) { return load(rest.data() + i); });
  int exponent = exponent_above(largest) - (limb_bits - 1);
  while (largest > 0) {
    double* const digits = fresh();
    out.push_back({.digits = digits, .exponent = exponent});
    largest = take_digits(rest.data(), padded_, exponent, digits);
    // A far outlier leaves a gap, whose limbs would be all zero.
    exponent -= limb_bits * std::max(1, (exponent - exponent_above(largest) - 1) / limb_bits + 1);
  }
}

void Block::multiply(const LimbColumn& a, const LimbColumn& b, LimbColumn& out) {
  out.clear();
  if (a.empty() || b.empty()) {
    return;
  }
  // Columns run from the highest limb down. A cut column has at most 89, so a position's sum is exact.
  const int top = a.front().exponent + b.front().exponent;
  Digits sum;
  std::fill_n(sum.data(), padded_, 0.0);
  bool carrying = false;
  for (int exponent = a.back().exponent + b.back().exponent; exponent <= top || carrying; exponent += limb_bits) {
    auto partner = b.rbegin();
    for (const Limb& limb : a) {
      while (partner != b.rend() && limb.exponent + partner->exponent < exponent) {
        ++partner;
      }
      if (partner == b.rend() || limb.exponent + partner->exponent != exponent) {
        continue;
      }
      carrying = true;
      const double* const left = limb.digits;
      const double* const right = partner->digits;
      for (std::size_t i = 0, count = padded_; i < count; i += lanes) {
        (load(sum.data() + i) + load(left + i) * load(right + i)).store_unaligned(sum.data() + i);
      }
    }
    if (!carrying) {
      continue;
    }
    double* const digits = fresh();
    Vector carried(0.0);
    const double largest = fill_and_measure(digits, padded_, [&](std::size_t i) {
      const Vector value = load(sum.data() + i);
      const Vector carry = nearest(value * (1 / limb_base));
      carry.store_unaligned(sum.data() + i);
      carried = carried | carry;
      return value - carry * limb_base;
    });
    carrying = xsimd::any(carried != Vector(0.0));
    if (largest > 0) {
      out.push_back({.digits = digits, .exponent = exponent});
    } else {
      --taken_;
    }
  }
  std::ranges::reverse(out);
}

void Block::add_dot(const LimbColumn& a, const LimbColumn& b, WideSum& sum) const {
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (&a == &b) {
      add_dots<1>(a[i], &a[i], padded_, 0, sum);
      add_dots(a[i], std::span(a).subspan(i + 1), padded_, 1, sum);
    } else {
      add_dots(a[i], b, padded_, 0, sum);
    }
  }
}

} // namespace lsq
