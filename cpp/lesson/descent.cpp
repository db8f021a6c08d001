#include "descent.hpp"

#include "lsq/derivation.hpp"

#include <cmath>

namespace lesson {

// Half the Hessian of S is XᵀWX, so the limit is 1 over that matrix's larger eigenvalue. The gradient and S are taken
// from the distance to the exact answer, where the plain sums would cancel.
Descent descend(const lsq::Sums<lsq::Fraction>& sums, const DescentPlan& plan) {
  constexpr double far_away = 1e12;
  const bool origin = plan.through_origin;
  const lsq::Derivation d = lsq::derive(sums.shifted(-plan.x0, 0), origin);
  const lsq::BestLine line = d.line.value_or(lsq::BestLine{});
  const MapVector best{.height = line.intercept.value(), .slope = line.slope.value()};
  const double least = line.rss.value();
  const double w = origin ? 0 : d.sums.w.value();
  const double mean = d.means.x.value();
  const double spread = (origin ? d.sums.xx : d.sxx).value();
  const double xx = d.sums.xx.value();

  Descent descent;
  descent.limit = 2 / (w + xx + std::hypot(w - xx, 2 * w * mean));
  descent.rate = plan.share * descent.limit;
  MapVector at{.height = origin ? 0 : plan.start.height, .slope = plan.start.slope};
  double first = 0;
  while (true) {
    const double tilt = at.slope - best.slope;
    const double lift = at.height - best.height + mean * tilt;
    descent.rss = least + w * lift * lift + spread * tilt * tilt;
    first = descent.path.empty() ? descent.rss : first;
    descent.path.push_back(at);
    if (descent.path.size() > plan.moves || !(descent.rss <= far_away * first)) {
      return descent;
    }
    descent.gradient = {.height = 2 * w * lift, .slope = 2 * (w * mean * lift + spread * tilt)};
    at.height -= descent.rate * descent.gradient.height;
    at.slope -= descent.rate * descent.gradient.slope;
  }
}

} // namespace lesson
