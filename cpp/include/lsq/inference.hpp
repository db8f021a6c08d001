#pragma once

// Standard errors, tests and intervals, with the conventions of R's lm. What does not exist is NaN.

#include "lsq/solution.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace lsq {

struct Coefficient {
  double estimate, standard_error, t, p, low, high;
};

struct Interval {
  double low, high;
};

// A coefficient, or a quantity proportional to it or to its reciprocal, as a lab report states it.
struct Measurement {
  double estimate;       // the coefficient
  double standard_error; // of the coefficient
  double t_factor;
  double type_a, type_b, combined; // of the coefficient
  double value, uncertainty;       // of the quantity
};

struct MeasurementOptions {
  bool use_t_factor = false;
  double instrument_limit = 0; // Δ of a uniform error on each y
  double factor = 1;
  bool reciprocal = false; // the quantity is factor / coefficient, not factor * coefficient
};

class Inference {
public:
  // `solution` must outlive this.
  Inference(const Solution& solution, double level);

  [[nodiscard]] double df() const { return df_; }
  [[nodiscard]] double sigma() const { return sigma_; }
  [[nodiscard]] double f() const;
  [[nodiscard]] double adjusted_r_squared() const;
  // The estimated coefficients only, so no constant through the origin.
  [[nodiscard]] std::vector<Coefficient> coefficients() const;

  // For a new observation of the given weight, in the units of y. An infinite weight gives the confidence interval.
  [[nodiscard]] Interval interval(std::span<const double> row, double weight) const;
  // NaN for a row that the fit must pass through.
  [[nodiscard]] double cooks_distance(std::span<const double> row, double y, double weight) const;
  [[nodiscard]] Measurement measure(std::size_t term, const MeasurementOptions& options) const;

private:
  // The standard error of a coefficient when each y of weight 1 has this standard deviation.
  [[nodiscard]] double error_of(std::size_t term, double deviation) const;

  const Solution* solution_;
  double df_;
  double sigma_;
  double t_factor_;
};

// Every x in [low, high] at which a polynomial predicts y, or the one x anywhere at which a line or curve does.
std::vector<double> solve_for_x(const Solution& solution, double y, Interval range);

// Two-sided, and accurate far into the tail.
double student_p(double t, double df);
double student_t_factor(double level, double df);

} // namespace lsq
