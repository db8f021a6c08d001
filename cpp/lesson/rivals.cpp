#include "rivals.hpp"

#include "lsq/derivation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>
#include <utility>

namespace lesson {
namespace {

using lsq::Fraction;

constexpr double none = std::numeric_limits<double>::quiet_NaN();
constexpr double upright = std::numeric_limits<double>::infinity();
// Each keeps 0.618 of the bracket, so these narrow it to the last bit.
constexpr int golden_sections = 80;

struct Weighted {
  double value, weight;
};

double weight_of(std::span<const Weighted> items) {
  double total = 0;
  for (const Weighted& item : items) {
    total += item.weight;
  }
  return total;
}

// By selection, in linear time on average.
double median(std::span<Weighted> items) {
  double below = weight_of(items) / 2;
  while (true) {
    const double pivot = items[items.size() / 2].value;
    const auto rest = std::ranges::partition(items, [&](const Weighted& item) { return item.value < pivot; });
    const auto above = std::ranges::partition(rest, [&](const Weighted& item) { return !(item.value > pivot); });
    const std::span less = items.first(items.size() - rest.size());
    const double up_to_pivot = weight_of(items.first(items.size() - above.size()));
    if (!less.empty() && weight_of(less) >= below) {
      items = less;
    } else if (above.empty() || up_to_pivot >= below) {
      return pivot;
    } else {
      below -= up_to_pivot;
      items = items.last(above.size());
    }
  }
}

// For a given slope the best height is a weighted median, and what is left is convex in the slope.
Line least_absolute(const Points& points, const Line& squares) {
  const std::vector<double> dx = points.deviations(points.x);
  const std::vector<double> dy = points.deviations(points.y);
  std::vector<Weighted> gaps(dx.size());
  double height = 0;
  // The least Σ√w |rise dy − slope dx − height| over the heights.
  const auto cost = [&](double slope, double rise = 1) {
    for (std::size_t row = 0; row < gaps.size(); ++row) {
      gaps[row] = {.value = rise * dy[row] - slope * dx[row], .weight = std::sqrt(points.weights[row])};
    }
    height = points.through_origin ? 0 : median(gaps);
    double total = 0;
    for (const auto& [value, weight] : gaps) {
      total += weight * std::abs(value - height);
    }
    return total;
  };
  // By the triangle inequality, a slope further than this from that of least squares costs more than it does.
  const double reach = 2 * cost(squares.slope) / cost(1, 0);
  double kept = squares.slope + (std::numbers::phi * 2 - 3) * reach;
  double near = squares.slope + reach;
  double far = squares.slope - reach;
  double least = cost(kept);
  for (int section = 0; section < golden_sections; ++section) {
    const double trial = kept + (2 - std::numbers::phi) * (far - kept);
    const double total = cost(trial);
    if (total < least) {
      near = std::exchange(kept, trial);
      least = total;
    } else {
      far = std::exchange(near, trial);
    }
  }
  // A level line would otherwise come out with a slope of rounding noise.
  const double slope = cost(0) <= least * (1 + 64 * std::numeric_limits<double>::epsilon()) ? 0 : kept;
  cost(slope);
  return {.x = squares.x, .y = squares.y + height, .slope = slope};
}

// The root of xy b² − (yy − xx) b − xy = 0 that has the sign of xy, taken without cancellation.
double perpendicular_slope(const lsq::Spread<Fraction>& spread) {
  const Fraction excess = spread.yy - spread.xx;
  if (spread.xy.sign() == 0) {
    return excess.sign() < 0 ? 0 : excess.sign() * upright;
  }
  const double half = (excess / (spread.xy * 2)).value();
  const double size = std::abs(half) + std::hypot(half, 1);
  return spread.xy.sign() * (excess.sign() < 0 ? 1 / size : size);
}

} // namespace

Rivals rivals(const Points& points) {
  const auto spread = lsq::closed_form(points.sums, {}, {}, points.through_origin).fitted;
  const auto pivot = [&](const Fraction& sum) { return points.through_origin ? 0 : (sum / points.sums.w).value(); };
  const auto line = [&](double slope) {
    return Line{.x = pivot(points.sums.x), .y = pivot(points.sums.y), .slope = slope};
  };
  return {.least_absolute = least_absolute(points, line((spread.xy / spread.xx).value())),
          .x_on_y = line(spread.xy.sign() == 0 ? spread.yy.sign() * upright : (spread.yy / spread.xy).value()),
          .perpendicular = line(perpendicular_slope(spread))};
}

double correlation(const lsq::Sums<Fraction>& sums) {
  const lsq::Derivation d = lsq::derive(sums);
  return d.line && d.line->r_squared ? d.sxy.sign() * d.line->r_squared->approximate().root() : none;
}

} // namespace lesson
