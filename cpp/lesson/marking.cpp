#include "marking.hpp"

#include "lsq/transform.hpp"

#include <cmath>
#include <utility>

namespace lesson {
namespace {

// `means` is the product of the two means that belong to the sum.
Fraction plain_sum(SumForm form, const Fraction& written, const Fraction& n, const Fraction& means) {
  if (form == SumForm::plain) {
    return written;
  }
  return form == SumForm::mean ? written * n : written + n * means;
}

class Solver {
public:
  Solver(const Exercise& exercise, std::span<const Fraction> earlier)
      : exercise_(exercise), sums_(exercise.sums), n_(sums_.w), earlier_(earlier) {}

  std::vector<Outcome> solve(Step step) && {
    switch (step) {
    case Step::mean_x:
      mean(sums_.x, sums_.y);
      break;
    case Step::mean_y:
      mean(sums_.y, sums_.x);
      break;
    case Step::xx:
      products(sums_.xx, sums_.x, own(Step::mean_x));
      add(Slip::axes_swapped, written(sums_.yy, sums_.y * sums_.y / n_));
      break;
    case Step::xy:
      products(sums_.xy, sums_.y, own(Step::mean_y));
      break;
    case Step::slope:
      slope();
      break;
    case Step::intercept:
      intercept();
      break;
    case Step::prediction:
      prediction();
      break;
    }
    if (!found_.empty() && found_.front().slip == Slip::none) {
      add(Slip::sign, -found_.front().value);
    }
    return std::move(found_);
  }

private:
  [[nodiscard]] const Fraction& own(Step step) const { return earlier_[std::to_underlying(step)]; }

  void add(Slip slip, const Fraction& value) { found_.push_back({.slip = slip, .value = value}); }

  void add_ratio(Slip slip, const Fraction& top, const Fraction& bottom) {
    if (bottom.sign() != 0) {
      add(slip, top / bottom);
    }
  }

  // A plain sum in the exercise's form. Centring takes `correction` off it.
  [[nodiscard]] Fraction written(const Fraction& sum, const Fraction& correction) const {
    if (exercise_.form == SumForm::plain) {
      return sum;
    }
    return exercise_.form == SumForm::mean ? sum / n_ : sum - correction;
  }

  void mean(const Fraction& sum, const Fraction& other) {
    add_ratio(Slip::none, sum, n_);
    add(Slip::missing_n, sum);
    add_ratio(Slip::axes_swapped, other, n_);
  }

  // The sum of x times a second variable, which is x or y.
  void products(const Fraction& sum, const Fraction& second_sum, const Fraction& second_mean) {
    const Fraction& mean_x = own(Step::mean_x);
    const Fraction means = mean_x * second_mean;
    const Fraction correction = n_ * means;
    const Fraction totals = sums_.x * second_sum;
    add(Slip::none, written(sum, correction));
    add(Slip::summed_first, written(totals, correction));
    if (exercise_.form == SumForm::centred) {
      // Summing the deviations gives another value than the short cut does, unless the means are exact.
      add(Slip::none, sum + correction - mean_x * second_sum - second_mean * sums_.x);
      add(Slip::missing_n, sum - means);
      add(Slip::missing_n, sum - totals);
    } else if (exercise_.form == SumForm::mean) {
      add(Slip::summed_first, means);
      add(Slip::missing_n, sum);
    }
  }

  void slope() {
    const Fraction means_xx = own(Step::mean_x) * own(Step::mean_x);
    const Fraction means_xy = own(Step::mean_x) * own(Step::mean_y);
    const Fraction xx = plain_sum(exercise_.form, own(Step::xx), n_, means_xx);
    const Fraction xy = plain_sum(exercise_.form, own(Step::xy), n_, means_xy);
    const Fraction sxx = xx - n_ * means_xx;
    const Fraction sxy = xy - n_ * means_xy;
    add_ratio(Slip::none, sxy, sxx);
    add_ratio(Slip::axes_swapped, sxy, sums_.yy - sums_.y * sums_.y / n_);
    add_ratio(Slip::missing_n, xy - means_xy, xx - means_xx);
    add_ratio(Slip::summed_first, sxy, sums_.x * sums_.x - n_ * means_xx);
    add_ratio(Slip::upside_down, sxx, sxy);
  }

  void intercept() {
    const Fraction& slope = own(Step::slope);
    const Fraction rise = slope * own(Step::mean_x);
    add(Slip::none, own(Step::mean_y) - rise);
    add(Slip::sign, own(Step::mean_y) + rise);
    add(Slip::axes_swapped, own(Step::mean_x) - slope * own(Step::mean_y));
  }

  void add_height(Slip slip, const Fraction& height) {
    if (!exercise_.logarithmic) {
      add(slip, height);
    } else if (const double y = lsq::invert(lsq::Transform::log, height.value()); std::isfinite(y)) {
      add(slip, Fraction(lsq::Dyadic(y)));
    }
  }

  void prediction() {
    const Fraction& slope = own(Step::slope);
    const Fraction& intercept = own(Step::intercept);
    const Fraction rise = slope * exercise_.at;
    const Fraction height = intercept + rise;
    add_height(Slip::none, height);
    add_height(Slip::coefficients_swapped, slope + intercept * exercise_.at);
    add_height(Slip::sign, rise - intercept);
    add_height(Slip::sign, intercept - rise);
    if (exercise_.logarithmic) {
      add(Slip::still_logarithm, height);
    }
  }

  const Exercise& exercise_;
  const Sums<Fraction>& sums_;
  const Fraction& n_;
  std::span<const Fraction> earlier_;
  std::vector<Outcome> found_;
};

} // namespace

std::vector<Outcome> outcomes(const Exercise& exercise, Step step, std::span<const Fraction> earlier) {
  return Solver(exercise, earlier).solve(step);
}

Sums<Fraction> sums_from(const Sums<Fraction>& given, SumForm form) {
  const auto& [n, x, y, xx, xy, yy] = given;
  return {.w = n,
          .x = n * x,
          .y = n * y,
          .xx = plain_sum(form, xx, n, x * x),
          .xy = plain_sum(form, xy, n, x * y),
          .yy = plain_sum(form, yy, n, y * y)};
}

} // namespace lesson
