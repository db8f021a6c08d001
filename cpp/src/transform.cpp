#include "lsq/transform.hpp"

#include "logarithm.hpp"
#include "transform_column.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace lsq {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

bool is_logarithm(Transform transform) { return transform == Transform::log || transform == Transform::negative_log; }

double logarithm(double value) {
  if (value <= 0 || !std::isfinite(value)) {
    return value == 0 ? -infinity : std::sqrt(value);
  }
  const int shift = std::isnormal(value) ? 0 : fraction_bits;
  Logarithm parts = Logarithm::of(value * power_of_two(shift));
  parts.k -= shift;
  return parts.value().get(0);
}

} // namespace

double apply(Transform transform, double value) {
  switch (transform) {
  case Transform::square:
  case Transform::negative_square:
    return value * value;
  case Transform::root:
    return std::sqrt(value);
  case Transform::reciprocal:
    return 1 / value;
  case Transform::log:
    return logarithm(value);
  case Transform::negative_log:
    return logarithm(-value);
  case Transform::none:
    break;
  }
  return value;
}

bool is_within_domain(Transform transform, const Extent& extent) {
  constexpr double least = std::numeric_limits<double>::min();
  const bool has_trouble_at_zero = is_logarithm(transform) || transform == Transform::reciprocal;
  return (!has_trouble_at_zero || extent.min >= least || extent.max <= -least) &&
         std::isfinite(apply(transform, extent.min)) && std::isfinite(apply(transform, extent.max));
}

[[gnu::noinline]] void apply_to_column(Transform transform, double* values, std::size_t count) {
  if (!is_logarithm(transform)) {
    std::transform(values, values + count, values, [&](double value) { return apply(transform, value); });
    return;
  }
  // In two short loops, since the processor cannot overlap enough turns of one long one.
  std::array<Logarithm, 64> parts;
  for (std::size_t first = 0; first < count; first += parts.size() * lanes) {
    const std::size_t vectors = std::min(parts.size(), (count - first + 1) / lanes);
    for (std::size_t i = 0; i < vectors; ++i) {
      parts[i] = Logarithm::of(xsimd::abs(load(values + first + i * lanes)));
    }
    for (std::size_t i = 0; i < vectors; ++i) {
      parts[i].value().store_unaligned(values + first + i * lanes);
    }
  }
}

double invert(Transform transform, double image) {
  switch (transform) {
  case Transform::square:
    return std::sqrt(image);
  case Transform::negative_square:
    return 0 - std::sqrt(image);
  case Transform::root:
    return image < 0 ? std::numeric_limits<double>::quiet_NaN() : image * image;
  case Transform::reciprocal:
    return 1 / image;
  case Transform::log:
    return std::exp(image);
  case Transform::negative_log:
    return -std::exp(image);
  case Transform::none:
    break;
  }
  return image;
}

double propagate(Transform transform, double value, double sigma) {
  switch (transform) {
  case Transform::square:
  case Transform::negative_square:
    return 2 * std::abs(value) * sigma;
  case Transform::root:
    return sigma / (2 * std::sqrt(value));
  case Transform::reciprocal:
    return sigma / value / value;
  case Transform::log:
    return sigma / value;
  case Transform::negative_log:
    return sigma / -value;
  case Transform::none:
    break;
  }
  return sigma;
}

double weight_of(Transform transform, double value, double sigma) {
  const double spread = propagate(transform, value, sigma);
  return spread > 0 ? 1 / (spread * spread) : std::numeric_limits<double>::quiet_NaN();
}

} // namespace lsq
