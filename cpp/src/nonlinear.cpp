#include "nonlinear.hpp"

#include "reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lsq {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
// A parameter is undetermined when the others reproduce its effect on the fitted values to this part.
constexpr double least_independence = 1e-11;

struct Data {
  std::vector<Point> points;
  double skipped = 0;
};

Result<Data> read_points(const Source& source, const Options& options) {
  OwningReader reader(source, options);
  Data data;
  data.points = std::vector<Point>(source.shape().rows);
  std::size_t next = 0;
  Result<bool> more;
  while ((more = reader.next()).value_or(false)) {
    for (std::size_t i = 0; i < reader.rows(); ++i) {
      const double weight = source.shape().weighted ? reader.column(2)[i] : 1;
      data.points[next++] = {.x = reader.column(0)[i], .y = reader.column(1)[i], .root_weight = std::sqrt(weight)};
    }
  }
  if (!more) {
    return std::unexpected(more.error());
  }
  data.points.erase(data.points.begin() + static_cast<std::ptrdiff_t>(reader.used()), data.points.end());
  data.skipped = static_cast<double>(reader.skipped());
  return data;
}

// The length of y about its weighted mean.
double spread_of(std::span<const Point> points) {
  Triangle triangle(1);
  std::vector<double> cells(2 * Triangle::block);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::size_t row = i % Triangle::block;
    cells[row] = points[i].root_weight;
    cells[Triangle::block + row] = points[i].root_weight * (points[i].y - points[0].y);
    if (row + 1 == Triangle::block || i + 1 == points.size()) {
      triangle.absorb(cells.data(), row + 1);
    }
  }
  return std::abs(triangle.at(1, 1));
}

// √Cⱼⱼ for each parameter, if the data determine them all.
Result<std::vector<double>> deviations_of(const Triangle& triangle, const Unknowns& unknowns) {
  const std::size_t count = unknowns.names.size();
  std::vector<double> deviations(count);
  for (std::size_t k = 0; k < count; ++k) {
    const std::vector<double> direction = triangle.inverse_column(k);
    for (std::size_t j = 0; j <= k; ++j) {
      deviations[j] = std::hypot(deviations[j], direction[j]);
      if (triangle.at(k, k) == 0 || !(deviations[j] * triangle.length(j) < 1 / least_independence)) {
        return fail(Code::rank_deficient, 0, unknowns.names[k]);
      }
    }
  }
  return deviations;
}

// The triangle at the minimum below `trial`, which moves there.
Result<Triangle> settle(Minimiser& minimiser, const Unknowns& unknowns, Candidate& trial, int iterations) {
  trial = minimiser.project(trial.values);
  if (std::isinf(trial.misfit)) {
    return fail(Code::out_of_domain, 0, 1);
  }
  const auto [triangle, converged] = minimiser.descend(trial, iterations);
  const auto deviations = deviations_of(triangle, unknowns);
  if (!deviations || !converged) {
    return deviations ? fail(Code::not_converged) : std::unexpected(deviations.error());
  }
  // An amplitude that is only rounding is zero, and then the shape that it multiplies is undetermined.
  std::vector<double> cleaned = trial.values;
  bool is_clean = true;
  const double noise = minimiser.noise(triangle, trial.values);
  for (std::size_t j = 0; j < unknowns.linear; ++j) {
    double& value = cleaned[unknowns.names[j]];
    if (std::abs(value) <= 4 * noise * (*deviations)[j]) {
      value = 0;
      is_clean = false;
    }
  }
  const auto without = deviations_of(is_clean ? triangle : minimiser.linearise(cleaned), unknowns);
  return without ? Result<Triangle>(triangle) : std::unexpected(without.error());
}

// After the constant, which a formula does not have.
Combination combination_of(const std::vector<double>& values) {
  std::vector<Dyadic> factors(values.size() + 1);
  for (std::size_t j = 0; j < values.size(); ++j) {
    factors[j + 1] = Dyadic(values[j]);
  }
  return {std::move(factors), std::numeric_limits<double>::digits};
}

} // namespace

Result<Solution> fit_nonlinear(const Source& source, Options options, Model& model, const Unknowns& unknowns) {
  const auto data = read_points(source, options);
  const std::size_t count = unknowns.names.size();
  if (!data || data->points.size() < count) {
    return data ? fail(Code::too_few_points, data->points.size()) : std::unexpected(data.error());
  }
  const std::vector<Point>& points = data->points;
  std::vector<double> given(model.symbols.size());
  for (std::size_t name = 0; name < given.size(); ++name) {
    given[name] = model.symbols[name].value;
  }
  // A linear parameter's start is of no use, since it is solved for.
  std::size_t starts = 0;
  for (std::size_t j = 0; j < count; ++j) {
    double& start = given[unknowns.names[j]];
    start = j < unknowns.linear ? not_a_number : start;
    starts += std::isnan(start) ? 0 : 1;
  }
  const int iterations = static_cast<int>(std::clamp<std::size_t>(10'000'000 / points.size(), 50, 1000));
  Minimiser minimiser(model, unknowns, points);
  Candidate trial;
  Result<Triangle> triangle = fail(Code::not_converged);
  // If the given start leads nowhere, the search has its turn.
  for (bool started = starts > 0; !triangle; started = false) {
    trial.values = started && starts == count - unknowns.linear ? given : search(model, unknowns, points, given).values;
    triangle = settle(minimiser, unknowns, trial, iterations);
    if (!triangle && !started) {
      return std::unexpected(triangle.error());
    }
    for (const std::size_t name : unknowns.names) {
      given[name] = not_a_number;
    }
  }

  Solution solution{};
  std::vector<double> estimates(count);
  for (std::size_t j = 0; j < count; ++j) {
    estimates[j] = trial.values[unknowns.names[j]];
    model.symbols[unknowns.names[j]].term = static_cast<int>(j + 1);
    solution.covariance.directions.push_back(combination_of(triangle->inverse_column(j)));
  }
  solution.options = options;
  solution.options.through_origin = true;
  solution.count = static_cast<double>(points.size());
  solution.skipped = data->skipped;
  solution.root_rss = trial.misfit;
  solution.root_ssr = not_a_number;
  solution.rss = trial.misfit * trial.misfit;
  const double unexplained = trial.misfit / spread_of(points);
  solution.r_squared = std::isfinite(unexplained) ? 1 - unexplained * unexplained : not_a_number;
  solution.model = combination_of(estimates);
  solution.range = range_of(points);
  return solution;
}

} // namespace lsq
