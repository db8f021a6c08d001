#pragma once

#include "lsq/dyadic.hpp"
#include "lsq/error.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace lsq {

// digits * 10^exponent: a number as it was typed. Sums and products need no common divisors, unlike fractions.
struct Decimal {
  Integer digits;
  int exponent = 0;

  // Room for every double, written out or not, and for anything measured.
  static constexpr int max_digits = 400;
  static constexpr int max_exponent = 400;

  // Plain or scientific notation; otherwise not_a_number, or too_large past the limits above.
  static Result<Decimal> parse(std::string_view text);

  Decimal operator+(const Decimal& other) const;
  Decimal operator*(const Decimal& other) const;
};

// A fraction in lowest terms with a positive denominator.
class Fraction {
public:
  Fraction() = default;
  Fraction(int whole) : numerator_(whole) {} // implicit, since formulas read better with 2 * x
  Fraction(const Integer& numerator, const Integer& denominator);
  explicit Fraction(const Decimal& value);
  explicit Fraction(const Dyadic& value);

  // The text form is hexadecimal: "-1c4/a5".
  static std::optional<Fraction> parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  [[nodiscard]] const Integer& numerator() const { return numerator_; }
  [[nodiscard]] const Integer& denominator() const { return denominator_; }
  [[nodiscard]] int sign() const { return numerator_.sign(); }
  [[nodiscard]] Quotient approximate() const;
  [[nodiscard]] double value() const { return approximate().high(); }

  bool operator==(const Fraction& other) const = default;
  Fraction operator-() const;
  Fraction operator+(const Fraction& other) const;
  Fraction operator-(const Fraction& other) const;
  Fraction operator*(const Fraction& other) const;
  // `other` must not be zero.
  Fraction operator/(const Fraction& other) const;

private:
  Integer numerator_;
  Integer denominator_ = 1;
};

} // namespace lsq
