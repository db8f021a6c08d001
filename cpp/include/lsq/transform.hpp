#pragma once

#include <cstdint>

namespace lsq {

// A change of variable that straightens a curve. The last two are ln(-v) and (-v)², for values below zero.
enum class Transform : std::uint8_t { none, square, root, reciprocal, log, negative_log, negative_square };

constexpr bool is_square(Transform transform) {
  return transform == Transform::square || transform == Transform::negative_square;
}

// Not finite outside the transform's domain.
double apply(Transform transform, double value);

// NaN where no value maps to `image`. The inverse of `square` is the positive root.
double invert(Transform transform, double image);

// The standard deviation of the transformed value, to first order.
double propagate(Transform transform, double value, double sigma);

// 1 / σ² of the transformed value. NaN unless that σ is positive.
double weight_of(Transform transform, double value, double sigma);

} // namespace lsq
