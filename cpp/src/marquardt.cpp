// Levenberg-Marquardt, with the scaling of Moré, "The Levenberg-Marquardt algorithm: implementation and theory" (1978).
// The linear parameters are solved for at every trial and never damped, which is variable projection in the form of
// Kaufman, "A variable projection method for solving separable nonlinear least squares problems" (1975).

#include "marquardt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lsq {
namespace {

constexpr std::size_t block = Triangle::block;

// The part of the residuals that the parameters could still explain, as a part of them all, at which the descent
// stops; and the most that counts as a minimum if rounding stops it first.
constexpr double wanted_offset = 1e-10;
constexpr double allowed_offset = 1e-5;

} // namespace

Interval range_of(std::span<const Point> points) {
  Interval range = nowhere;
  for (const Point& point : points) {
    range.include(point.x);
  }
  return range;
}

Minimiser::Minimiser(const Model& model, const Unknowns& unknowns, std::span<const Point> points)
    : variable_(model.variable), unknowns_(&unknowns), points_(points),
      by_linear_(model.formula, std::min(block, points.size())), by_all_(model.formula, std::min(block, points.size())),
      cells_((unknowns.names.size() + 1) * block) {
  for (std::size_t j = 0; j < unknowns.names.size(); ++j) {
    by_all_.vary(unknowns.names[j]);
    if (j < unknowns.linear) {
      by_linear_.vary(unknowns.names[j]);
    }
  }
  for (const Point& point : points) {
    y_length_ = std::hypot(y_length_, point.y * point.root_weight);
  }
}

Triangle Minimiser::factorise(Evaluator& evaluator, const std::vector<double>& values, std::size_t columns) {
  Triangle triangle(columns);
  for (std::size_t name = 0; name < values.size(); ++name) {
    std::fill_n(evaluator.input(name), std::min(block, points_.size()), values[name]);
  }
  for (std::size_t first = 0; first < points_.size(); first += block) {
    const Point* const points = &points_[first];
    const std::size_t rows = std::min(block, points_.size() - first);
    double* const x = evaluator.input(variable_);
    for (std::size_t i = 0; i < rows; ++i) {
      x[i] = points[i].x;
    }
    const double* const fitted = evaluator.evaluate(rows);
    evaluator.differentiate(rows);
    for (std::size_t j = 0; j <= columns; ++j) {
      const double* const slopes = j < columns ? evaluator.derivative(unknowns_->names[j]) : nullptr;
      double* const column = &cells_[j * block];
      for (std::size_t i = 0; i < rows; ++i) {
        column[i] = points[i].root_weight * (j < columns ? slopes[i] : points[i].y - fitted[i]);
      }
    }
    triangle.absorb(cells_.data(), rows);
  }
  return triangle;
}

Candidate Minimiser::project(std::vector<double> values) {
  const std::size_t linear = unknowns_->linear;
  for (std::size_t j = 0; j < linear; ++j) {
    values[unknowns_->names[j]] = 0;
  }
  const Triangle triangle = factorise(by_linear_, values, linear);
  const std::vector<double> best = triangle.solution();
  double misfit = std::abs(triangle.at(linear, linear));
  for (std::size_t j = 0; j < linear; ++j) {
    values[unknowns_->names[j]] = best[j];
    misfit = std::hypot(misfit, best[j] == 0 ? triangle.at(j, linear) : best[j] * 0);
  }
  return {.values = std::move(values), .misfit = std::isnan(misfit) ? Candidate{}.misfit : misfit};
}

double Minimiser::noise(const Triangle& triangle, const std::vector<double>& values) const {
  double size = y_length_;
  for (std::size_t j = 0; j < unknowns_->names.size(); ++j) {
    size += std::abs(values[unknowns_->names[j]]) * triangle.length(j);
  }
  return size * 0x1p-51;
}

std::vector<double> Minimiser::step(Triangle triangle, std::vector<double> values, const std::vector<double>& scales,
                                    double damping) {
  const auto& [names, linear] = *unknowns_;
  std::fill_n(cells_.data(), cells_.size(), 0.0);
  for (std::size_t j = linear; j < names.size(); ++j) {
    cells_[j * block + j] = std::sqrt(damping) * scales[j];
  }
  triangle.absorb(cells_.data(), names.size());
  const std::vector<double> change = triangle.solution();
  for (std::size_t j = 0; j < names.size(); ++j) {
    values[names[j]] += change[j];
  }
  return values;
}

Descent Minimiser::descend(Candidate& trial, int iterations) {
  const auto& [names, linear] = *unknowns_;
  const std::size_t count = names.size();
  const auto offset_of = [&](const Triangle& triangle) { return triangle.length(count, 0, count); };
  Triangle here = linearise(trial.values);
  std::vector<double> scales(count);
  double damping = 1e-3;
  double growth = 2;
  double near = 0.1;
  for (;; --iterations) {
    const double offset = offset_of(here);
    const double rounding = noise(here, trial.values);
    const bool sound = std::isfinite(offset + rounding + trial.misfit);
    if (!sound || offset <= wanted_offset * trial.misfit + rounding || iterations == 0 || damping > 1e20) {
      return {.triangle = std::move(here),
              .converged = sound && offset <= allowed_offset * trial.misfit + 4 * rounding};
    }
    for (std::size_t j = linear; j < count; ++j) {
      scales[j] = std::max(scales[j], here.length(j, linear, count) + here.length(j) * 1e-12);
    }
    Candidate next{.values = step(here, trial.values, scales, damping)};
    // A step that leaves the linear parameters about right needs no projection, which saves one pass in two.
    bool plain = linear == 0 || offset < near * trial.misfit;
    Triangle there = plain ? linearise(next.values) : here;
    next.misfit = there.length(count);
    if (plain && !(there.length(count, 0, linear) < offset / 4)) {
      plain = false;
      near /= 10;
    }
    if (!plain) {
      next = project(std::move(next.values));
    }
    const bool is_lower = next.misfit <= trial.misfit + rounding;
    if (is_lower && !plain) {
      there = linearise(next.values);
    }
    // Near the minimum the misfit is flat to rounding, at half the digits. The offset still shows the way.
    if (is_lower && offset_of(there) < (next.misfit < trial.misfit - rounding ? Candidate{}.misfit : offset)) {
      trial = std::move(next);
      here = std::move(there);
      damping = std::max(damping / 5, 1e-30);
      growth = 2;
      continue;
    }
    damping *= growth;
    growth *= 2;
  }
}

} // namespace lsq
