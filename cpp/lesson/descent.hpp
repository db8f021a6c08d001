#pragma once

#include "squares_map.hpp"

#include <vector>

namespace lesson {

struct DescentPlan {
  lsq::Fraction x0; // lines are named by their slope and their height here
  bool through_origin = false;
  MapVector start{};
  double share = 0; // the rate, as a share of the limit
  unsigned moves = 0;
};

struct Descent {
  double limit = 0, rate = 0;  // the descent converges from everywhere just if the rate is below the limit
  std::vector<MapVector> path; // from the start; it ends early once it has run far away
  MapVector gradient{};        // that made the last move
  double rss = 0;              // at the end of the path
};

// Gradient descent on S. The sums must have a unique line.
Descent descend(const lsq::Sums<lsq::Fraction>& sums, const DescentPlan& plan);

} // namespace lesson
