#include "lsq/combination.hpp"

#include "horner.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace lsq {
namespace {

// Calls visit(factor * term) for each term of a combination.
template <class T, class Visit> void for_each_product(const std::vector<T>& factors, Gradient gradient, Visit visit) {
  const auto row = gradient.rest;
  visit(gradient.first == 1 ? factors[0] : factors[0] * T{gradient.first});
  T term{};
  for (std::size_t k = 1; k < factors.size(); ++k) {
    term = k <= row.size() ? T{row[k - 1]} : term * T{row[0]};
    visit(factors[k] * term);
  }
}

} // namespace

Combination::Combination(std::vector<Dyadic> factors, int accuracy)
    : factors_(std::move(factors)), accuracy_(accuracy) {
  for (const Dyadic& factor : factors_) {
    const Quotient near = approximate(factor);
    const bool is_zero = factor.sign() == 0;
    quick_.push_back(is_zero ? Ball{} : known_factor(near.high(), near.low()));
    underflow_ += is_zero ? 0 : (1 + std::abs(near.high())) * tiny;
  }
}

double Combination::at(Gradient gradient, double offset) const {
  if (!std::isfinite(offset) || !std::isfinite(gradient.first) ||
      !std::ranges::all_of(gradient.rest, [](double value) { return std::isfinite(value); })) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (gradient.first == 1 && gradient.rest.size() == 1) {
    if (const double value = horner(quick_, gradient.rest[0], offset); !std::isnan(value)) {
      return value;
    }
  } else {
    Ball quick{.high = offset, .radius = underflow_};
    for_each_product(quick_, gradient, [&](const Ball& product) { quick = quick + product; });
    if (is_sure(quick.high, quick.radius, offset)) {
      return std::abs(quick.high) <= quick.radius ? 0 : quick.high;
    }
  }
  Dyadic sum(offset);
  int largest = Dyadic().magnitude();
  for_each_product(factors_, gradient, [&](const Dyadic& product) {
    sum = sum + product;
    largest = std::max(largest, product.magnitude());
  });
  return sum.magnitude() < largest - accuracy_ ? 0 : approximate(sum).high();
}

void Combination::add_to(std::span<double> values, std::span<const double> x, double sign) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    i += add_while_sure(quick_, &x[i], values.subspan(i), sign);
    if (i < values.size()) {
      values[i] = sign * at(Gradient::at_row(x.subspan(i, 1)), sign * values[i]) + 0.0;
    }
  }
}

// By repeated synthetic division.
Combination Combination::moved(double dx, double dy) const {
  std::vector<Dyadic> factors = factors_;
  for (std::size_t done = 0; done + 1 < factors.size(); ++done) {
    for (std::size_t k = factors.size() - 1; k > done; --k) {
      factors[k - 1] = factors[k - 1] - factors[k] * Dyadic(dx);
    }
  }
  factors[0] = factors[0] + Dyadic(dy);
  return {std::move(factors), accuracy_};
}

} // namespace lsq
