#include "lsq/dyadic.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <utility>

namespace lsq {
namespace {

using Limb = boost::multiprecision::limb_type;
constexpr unsigned limb_bits = std::numeric_limits<Limb>::digits;
constexpr unsigned hex_bits = 4;
constexpr int double_bits = std::numeric_limits<double>::digits;

// `count` bits of the magnitude, at most 32, starting at bit `first`. Bits below zero are zeros.
std::uint64_t bit_field(const Integer& value, int first, unsigned count) {
  const auto& limbs = value.backend();
  std::uint64_t field = 0;
  for (int bit = std::max(first, 0); bit < first + static_cast<int>(count);) {
    const unsigned index = static_cast<unsigned>(bit) / limb_bits;
    const unsigned offset = static_cast<unsigned>(bit) % limb_bits;
    if (index < limbs.size()) {
      field |= static_cast<std::uint64_t>(limbs.limbs()[index] >> offset) << static_cast<unsigned>(bit - first);
    }
    bit += static_cast<int>(limb_bits - offset);
  }
  return field & ((std::uint64_t{1} << count) - 1);
}

int bit_length(const Integer& value) {
  const auto& limbs = value.backend();
  const std::size_t top = limbs.size() - 1;
  return static_cast<int>(top * limb_bits) + std::bit_width(limbs.limbs()[top]);
}

// Boost shifts a negative number towards minus infinity; this truncates.
Integer dropped(const Integer& value, int bits) {
  const Integer kept = abs(value) >> bits;
  return value.sign() < 0 ? -kept : kept;
}

} // namespace

[[gnu::noinline]] Dyadic::Dyadic() = default;
[[gnu::noinline]] Dyadic::Dyadic(const Dyadic& other) = default;
[[gnu::noinline]] Dyadic::Dyadic(Dyadic&& other) noexcept = default;
[[gnu::noinline]] Dyadic& Dyadic::operator=(const Dyadic& other) = default;
[[gnu::noinline]] Dyadic& Dyadic::operator=(Dyadic&& other) noexcept = default;
[[gnu::noinline]] Dyadic::~Dyadic() = default;

Dyadic::Dyadic(Integer mantissa, int exponent)
    : mantissa_(std::move(mantissa)), exponent_(mantissa_.is_zero() ? 0 : exponent) {}

Dyadic::Dyadic(double finite) {
  if (finite != 0) {
    const auto whole = static_cast<std::int64_t>(std::ldexp(std::frexp(finite, &exponent_), double_bits));
    const int zeros = std::countr_zero(static_cast<std::uint64_t>(whole));
    mantissa_ = whole >> zeros;
    exponent_ += zeros - double_bits;
  }
}

std::optional<Dyadic> Dyadic::parse(std::string_view text) {
  const std::size_t mark = text.find('p');
  if (mark == std::string_view::npos) {
    return std::nullopt;
  }
  const auto mantissa = from_hex(text.substr(0, mark));
  const char* const end = text.data() + text.size();
  int exponent = 0;
  const auto parsed = std::from_chars(text.data() + mark + 1, end, exponent);
  if (!mantissa || parsed.ec != std::errc{} || parsed.ptr != end) {
    return std::nullopt;
  }
  return Dyadic(*mantissa, exponent);
}

std::string Dyadic::text() const {
  const int zeros = sign() == 0 ? 0 : static_cast<int>(lsb(abs(mantissa_)));
  return to_hex(dropped(mantissa_, zeros)) + 'p' + std::to_string(exponent_ + zeros);
}

int Dyadic::bits() const { return bit_length(mantissa_); }

int Dyadic::magnitude() const { return sign() == 0 ? std::numeric_limits<int>::min() / 4 : bits() + exponent_; }

Dyadic Dyadic::truncated(int precision) const {
  const int excess = bits() - precision;
  return excess <= 0 ? *this : Dyadic(dropped(mantissa_, excess), exponent_ + excess);
}

[[gnu::noinline]] Dyadic Dyadic::operator-() const { return {-mantissa_, exponent_}; }

[[gnu::noinline]] Dyadic Dyadic::operator+(const Dyadic& other) const {
  if (sign() == 0 || other.sign() == 0) {
    return sign() == 0 ? other : *this;
  }
  const auto& [fine, coarse] = exponent_ < other.exponent_ ? std::tie(*this, other) : std::tie(other, *this);
  Dyadic sum = coarse;
  sum.mantissa_ <<= coarse.exponent_ - fine.exponent_;
  sum.mantissa_ += fine.mantissa_;
  sum.exponent_ = sum.sign() == 0 ? 0 : fine.exponent_;
  return sum;
}

[[gnu::noinline]] Dyadic Dyadic::operator-(const Dyadic& other) const { return *this + -other; }

[[gnu::noinline]] Dyadic Dyadic::operator*(const Dyadic& other) const {
  return {mantissa_ * other.mantissa_, exponent_ + other.exponent_};
}

Dyadic divide(const Dyadic& numerator, const Dyadic& denominator, int precision) {
  const int shift = std::max(0, precision + 1 + denominator.bits() - numerator.bits());
  return {(numerator.mantissa() << shift) / denominator.mantissa(),
          numerator.exponent() - shift - denominator.exponent()};
}

Dyadic reciprocal_root(const Dyadic& positive) {
  const int half = positive.magnitude() / 2;
  const Dyadic near_one = positive * Dyadic(1, -2 * half);
  return Dyadic(1 / approximate(near_one).root()) * Dyadic(1, -half);
}

double Quotient::high() const { return std::ldexp(ball.high, exponent) + 0.0; } // adding zero clears -0
double Quotient::low() const { return std::ldexp(ball.low, exponent); }

double Quotient::root() const {
  const int half = exponent / 2;
  return std::ldexp(std::sqrt(std::ldexp(ball.high, exponent - 2 * half)), half);
}

Quotient approximate(const Dyadic& value) {
  // The leading 104 bits, as four fields that two doubles hold exactly. Nothing is rounded before `high` is.
  constexpr int field = 26;
  constexpr double field_scale = 0x1p-26;
  const int top = value.bits();
  const auto two_fields = [&](int end) {
    return static_cast<double>(bit_field(value.mantissa(), end - field, field)) +
           static_cast<double>(bit_field(value.mantissa(), end - 2 * field, field)) * field_scale;
  };
  const Ball ball = normalised(two_fields(top), two_fields(top - 2 * field) * field_scale * field_scale, 0);
  return {.ball = value.sign() < 0 ? -ball : ball, .exponent = value.exponent() + top - field};
}

Quotient quotient(const Dyadic& numerator, const Dyadic& denominator) {
  const Quotient top = approximate(numerator);
  const Quotient bottom = approximate(denominator);
  return {.ball = top.ball / bottom.ball, .exponent = top.exponent - bottom.exponent};
}

std::string to_hex(const Integer& value) {
  constexpr std::string_view digits = "0123456789abcdef";
  constexpr int step = hex_bits;
  std::string text = value.sign() < 0 ? "-" : "";
  for (int bit = std::max(bit_length(value) - 1, 0) / step * step; bit >= 0; bit -= step) {
    text += digits[bit_field(value, bit, hex_bits)];
  }
  return text;
}

std::optional<Integer> from_hex(std::string_view text) {
  constexpr int base = 16;
  constexpr std::size_t group = 8;
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  if (text.empty()) {
    return std::nullopt;
  }
  Integer value;
  while (!text.empty()) {
    const std::size_t length = std::min(text.size(), group);
    const char* const end = text.data() + length;
    std::uint32_t digits = 0;
    if (std::from_chars(end - length, end, digits, base).ptr != end) {
      return std::nullopt;
    }
    value <<= static_cast<int>(length * hex_bits);
    value += Integer(digits);
    text.remove_prefix(length);
  }
  return negative ? -value : value;
}

} // namespace lsq
