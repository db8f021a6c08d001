#include "lsq/uncertainty.hpp"

#include "lsq/student.hpp"
#include "reader.hpp"

#include <cmath>
#include <numbers>

namespace lsq {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

double square(double value) { return value * value; }

Contribution measured_input(const Input& input) {
  Contribution result{.value = input.value,
                      .scatter = {.u = input.u, .df = input.df},
                      .limit = {.u = input.limit * std::numbers::inv_sqrt3, .df = infinity}};
  if (!input.readings.empty()) {
    const auto count = static_cast<double>(input.readings.size());
    result.value = mean_of(input.readings);
    double spread = 0;
    for (const double reading : input.readings) {
      spread = std::hypot(spread, reading - result.value);
    }
    result.scatter = {.u = count > 1 ? spread / std::sqrt(count * (count - 1)) : 0, .df = count - 1};
  }
  result.u = std::hypot(result.scatter.u, result.limit.u);
  return result;
}

// The standard deviation that independent errors within ±Δ of each y give to gradient · coefficients. A change of
// one transformed y moves that by w gᵀ C a, where a is the row's own gradient.
Result<double> deviation_by_limits(const Solution& fit, Gradient gradient, const Source& measured) {
  const Transform transform = fit.options.y_transform;
  const std::size_t predictors = measured.shape().predictors - 1;
  OwningReader reader(measured, {.skip_missing = fit.options.skip_missing});
  std::vector<double> row(predictors);
  const std::vector<Combination>& directions = fit.covariance.directions;
  std::vector<double> along(directions.size());
  for (std::size_t k = 0; k < along.size(); ++k) {
    along[k] = directions[k].at(gradient);
  }
  double total = 0;
  double root_rss = 0;
  double size = 0;
  Result<bool> more;
  while ((more = reader.next()).value_or(false)) {
    for (std::size_t i = 0; i < reader.rows(); ++i) {
      for (std::size_t c = 0; c < predictors; ++c) {
        row[c] = reader.column(c)[i];
      }
      const double y = reader.column(predictors + 1)[i];
      const double given = measured.shape().weighted ? reader.column(predictors + 2)[i] : 1;
      const double weight = fit.options.known_sigma ? weight_of(transform, y, given) : given;
      const Terms terms = fit.terms_at(row);
      double pull = 0;
      for (std::size_t k = 0; k < along.size(); ++k) {
        pull += along[k] * directions[k].at(terms.gradient());
      }
      total = std::hypot(total, weight * pull * propagate(transform, y, reader.column(predictors)[i]));
      root_rss = std::hypot(root_rss, std::sqrt(weight) * fit.linear_residual(row, y));
      size = std::hypot(size, std::sqrt(weight) * apply(transform, y));
    }
  }
  if (!more) {
    return std::unexpected(more.error());
  }
  if (static_cast<double>(reader.used()) != fit.count ||
      !(std::abs(root_rss - std::ldexp(fit.root_rss, fit.unit)) <= size * 1e-10)) {
    return fail(Code::bad_argument);
  }
  return total * std::numbers::inv_sqrt3;
}

Contribution coefficient_of(const Estimates& fit, const Input& input, const Options& options) {
  const auto term = static_cast<std::size_t>(input.term);
  const Transform logarithm = options.y_transform == Transform::negative_log ? options.y_transform : Transform::log;
  Contribution own;
  own.value = input.exponential ? invert(logarithm, fit.parameters[term]) : fit.parameters[term];
  own.u = fit.standard_error(term) * (input.exponential ? std::abs(own.value) : 1);
  return own;
}

// Of all coefficients together.
Result<Contribution> contribution_of(const Estimates& fit, Gradient gradient, const Propagation& options) {
  const auto limit = options.measured != nullptr ? deviation_by_limits(*options.fit, gradient, *options.measured) : 0;
  if (!limit) {
    return std::unexpected(limit.error());
  }
  const double scatter = std::ldexp(fit.sigma * fit.covariance.deviation(gradient), fit.unit);
  return Contribution{.u = std::hypot(scatter, *limit),
                      .sensitivity = 1,
                      .scatter = {.u = scatter, .df = fit.df},
                      .limit = {.u = *limit, .df = infinity}};
}

// Calls visit(part, its standard uncertainty in the result's unit, what the convention makes of that).
template <class Visit> void each_part(Propagated& result, const Propagation& options, Visit visit) {
  for (Contribution& input : result.inputs) {
    for (Part* const part : {&input.scatter, &input.limit}) {
      if (part->u != 0) {
        const double u = input.sensitivity * part->u;
        const auto factor = [&] {
          return part == &input.limit ? std::numbers::sqrt3 : student_t_factor(options.level, part->df);
        };
        visit(*part, u, options.limits_whole ? u * factor() : u);
      }
    }
    input.share = input.scatter.share + input.limit.share;
  }
}

// Fills in the totals and the shares. The fit is the last of the inputs here.
void combine(Propagated& result, const Propagation& options) {
  double whole = 0;
  each_part(result, options, [&](Part& /*part*/, double u, double counted) {
    result.u = std::hypot(result.u, u);
    whole = std::hypot(whole, counted);
  });
  double per_df = 0; // Welch-Satterthwaite
  each_part(result, options, [&](Part& part, double u, double counted) {
    if (u != 0) {
      part.share = square(counted / whole);
      per_df += square(square(u / result.u)) / part.df;
    }
  });
  result.df = options.limits_whole ? not_a_number : 1 / per_df;
  result.k = student_t_factor(options.level, result.df);
  result.expanded = options.limits_whole ? whole : result.k * result.u;
  result.relative = result.value == 0 ? not_a_number : result.u / std::abs(result.value);
  const double gap = result.value - options.accepted;
  result.difference = options.accepted == 0 ? not_a_number : gap / options.accepted;
  result.deviations = result.u == 0 ? not_a_number : gap / result.u;
}

} // namespace

Result<Propagated> propagate(const Formula& formula, std::span<const Input> inputs, const Propagation& options) {
  const Estimates fit = options.fit != nullptr ? Estimates(*options.fit) : Estimates{};
  if (inputs.size() != formula.names.size()) {
    return fail(Code::bad_argument);
  }
  Propagated result;
  result.inputs = std::vector<Contribution>(inputs.size() + 1);
  Evaluator evaluator(formula, 1);
  for (std::size_t k = 0; k < inputs.size(); ++k) {
    Contribution& own = result.inputs[k];
    const auto term = static_cast<std::size_t>(inputs[k].term);
    if (inputs[k].term < 0) {
      own = measured_input(inputs[k]);
    } else if (term < fit.parameters.size()) {
      own = coefficient_of(fit, inputs[k], options.fit->options);
    } else {
      return fail(Code::bad_argument, 0, k);
    }
    *evaluator.input(k) = own.value;
    evaluator.vary(k);
  }
  result.value = *evaluator.evaluate(1);
  for (std::size_t node = 0; node < formula.nodes.size(); ++node) {
    if (!std::isfinite(*evaluator.value(node))) {
      return fail(Code::out_of_domain, node);
    }
  }
  evaluator.differentiate(1);
  std::vector<double> gradient(fit.parameters.size());
  bool uses_fit = false;
  for (std::size_t k = 0; k < inputs.size(); ++k) {
    Contribution& own = result.inputs[k];
    own.sensitivity = *evaluator.derivative(k);
    if (!std::isfinite(own.sensitivity) && (own.u != 0 || inputs[k].term >= 0)) {
      return fail(Code::out_of_range, 0, k);
    }
    if (inputs[k].term >= 0) {
      gradient[static_cast<std::size_t>(inputs[k].term)] += own.sensitivity * (inputs[k].exponential ? own.value : 1);
      uses_fit = true;
    }
  }
  if (uses_fit) {
    const auto joint = contribution_of(fit, Gradient::of(gradient), options);
    if (!joint) {
      return std::unexpected(joint.error());
    }
    result.inputs.back() = *joint;
  }
  combine(result, options);
  result.fit = result.inputs.back();
  result.inputs.pop_back();
  return result;
}

} // namespace lsq
