#include "lsq/transform.hpp"

#include <cmath>
#include <limits>

namespace lsq {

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
    return std::log(value);
  case Transform::negative_log:
    return std::log(-value);
  case Transform::none:
    break;
  }
  return value;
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
