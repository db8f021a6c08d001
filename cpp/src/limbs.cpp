#include "limbs.hpp"

#include "simd.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace lsq {
namespace {

// Digits lie in [-2^23, 2^23], so 128 of their products sum to at most 2^53.
constexpr int limb_bits = 24;
// Loops take four vectors a turn, so that no addition waits for the one before.
constexpr std::size_t step = 4 * lanes;
// Beyond this a limb's unit, or its reciprocal, is too near the end of the doubles.
constexpr int plain_exponent_limit = 900;
constexpr int word_bits = 32;

bool all_zero(const double* digits, std::size_t count) {
  for (std::size_t i = 0; i < count; i += lanes) {
    if (xsimd::any(load(digits + i) != Vector(0.0))) {
      return false;
    }
  }
  return true;
}

// Writes the nearest multiples of 2^exponent to `multiples`, counted in that unit, and what is left to `rest`.
// Either may be `values` itself. False if nothing is left.
bool divide_up(const double* values, std::size_t count, int exponent, double* multiples, double* rest) {
  Vector left(0.0);
  if (std::abs(exponent) < plain_exponent_limit) {
    const Vector unit(power_of_two(exponent));
    const Vector per_unit(power_of_two(-exponent));
    const auto divide = [&](std::size_t i) {
      const Vector value = load(values + i);
      const Vector multiple = nearest(value * per_unit);
      const Vector remainder = value - multiple * unit;
      multiple.store_unaligned(multiples + i);
      remainder.store_unaligned(rest + i);
      return remainder;
    };
    for (std::size_t i = 0; i < count; i += step) {
      left = left | (divide(i) | divide(i + lanes)) | (divide(i + 2 * lanes) | divide(i + 3 * lanes));
    }
    // The bits of several numbers together may spell NaN, which is not zero either.
    return xsimd::any(left != Vector(0.0));
  }
  for (std::size_t i = 0; i < count; ++i) {
    const double value = values[i];
    const double scaled = std::ldexp(value, -exponent);
    multiples[i] = std::rint(scaled);
    rest[i] = multiples[i] == 0 ? value : std::ldexp(scaled - multiples[i], exponent);
  }
  return !all_zero(rest, count);
}

std::int64_t lane_sum(Vector whole) {
  return static_cast<std::int64_t>(whole.get(0)) + static_cast<std::int64_t>(whole.get(1));
}

// The dot products of `a` with each of the first Count limbs of `others`, sharing the loads of `a`.
template <std::size_t Count>
void add_dots(const Limb& a, const Limb* others, std::size_t count, bool square, WideSum& sum) {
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
    sum.add(lane_sum(even[k]) + lane_sum(odd[k]), a.exponent + others[k].exponent + (square && b[k] != digits ? 1 : 0));
  }
}

void add_dots(const Limb& a, std::span<const Limb> others, std::size_t count, bool square, WideSum& sum) {
  for (; others.size() >= 3; others = others.subspan(3)) {
    add_dots<3>(a, others.data(), count, square, sum);
  }
  if (others.size() == 2) {
    add_dots<2>(a, others.data(), count, square, sum);
  } else if (others.size() == 1) {
    add_dots<1>(a, others.data(), count, square, sum);
  }
}

} // namespace

[[gnu::noinline]] void WideSum::add(std::int64_t value, int exponent) {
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
  using Word = boost::multiprecision::limb_type;
  constexpr std::size_t per_word = sizeof(Word) * CHAR_BIT / word_bits;
  const auto lowest = std::ranges::find_if(digits_, [](std::int64_t digit) { return digit != 0; });
  const std::span digits(lowest, digits_.end());
  // The sign is that of the last carry.
  std::int64_t carry = 0;
  for (const std::int64_t digit : digits) {
    carry = (carry + digit) >> word_bits;
  }
  const bool negative = carry < 0;
  Integer total;
  auto& words = total.backend();
  const std::size_t size = digits.size() / per_word + 1;
  words.resize(size, size);
  carry = 0;
  for (std::size_t i = 0; i < size * per_word; ++i, carry >>= word_bits) {
    const std::int64_t digit = i < digits.size() ? digits[i] : 0;
    carry += negative ? -digit : digit;
    Word& word = words.limbs()[i / per_word];
    word = (i % per_word == 0 ? 0 : word) | Word{static_cast<std::uint32_t>(carry)} << (i % per_word * word_bits);
  }
  words.normalize();
  words.sign(negative);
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

void Block::keep_unless_zero(const double* digits, int exponent, LimbColumn& out) {
  if (all_zero(digits, padded_)) {
    --taken_;
  } else {
    out.push_back({.digits = digits, .exponent = exponent});
  }
}

void Block::cut(double* values, double largest, LimbColumn& out) {
  out.clear();
  std::fill(values + rows_, values + padded_, 0.0);
  Digits rest;
  const double* from = values;
  bool more = largest > 0;
  for (int exponent = exponent_above(largest) - (limb_bits - 1); more; exponent -= limb_bits) {
    double* const digits = fresh();
    more = divide_up(from, padded_, exponent, digits, rest.data());
    from = rest.data();
    keep_unless_zero(digits, exponent, out);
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
    // What a limb cannot hold stays in `sum`, as the carry to the next.
    divide_up(sum.data(), padded_, limb_bits, sum.data(), digits);
    carrying = !all_zero(sum.data(), padded_);
    keep_unless_zero(digits, exponent, out);
  }
  std::ranges::reverse(out);
}

void Block::add_total(const LimbColumn& column, WideSum& sum) const {
  for (const Limb& limb : column) {
    Vector total(0.0);
    for (const double* at = limb.digits; at != limb.digits + padded_; at += step) {
      total += (load(at) + load(at + lanes)) + (load(at + 2 * lanes) + load(at + 3 * lanes));
    }
    sum.add(lane_sum(total), limb.exponent);
  }
}

void Block::add_dot(const LimbColumn& a, const LimbColumn& b, WideSum& sum) const {
  // A column times itself needs only one of each two mirrored products.
  const bool square = &a == &b;
  for (std::size_t i = 0; i < a.size(); ++i) {
    add_dots(a[i], std::span(b).subspan(square ? i : 0), padded_, square, sum);
  }
}

} // namespace lsq
