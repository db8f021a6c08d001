#include "sampling.hpp"

#include "lsq/derivation.hpp"
#include "lsq/student.hpp"

#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>

namespace lesson {
namespace {

// SplitMix64 and Marsaglia's polar method. <random>'s distributions differ among libraries, and seeds are stored.
class Normals {
public:
  Normals(unsigned seed, unsigned sample) : state_((std::uint64_t{seed} << 32U) | sample) { state_ = bits(); }

  double next() {
    has_spare_ = !has_spare_;
    if (!has_spare_) {
      return spare_;
    }
    while (true) {
      const std::uint64_t both = bits();
      const double u = (static_cast<std::uint32_t>(both) + 0.5) * 0x1p-31 - 1;
      const double v = (static_cast<std::uint32_t>(both >> 32U) + 0.5) * 0x1p-31 - 1;
      const double square = u * u + v * v;
      if (square < 1) {
        const double factor = std::sqrt(-2 * std::log(square) / square);
        spare_ = v * factor;
        return u * factor;
      }
    }
  }

  // Marsaglia and Tsang, "A simple method for generating gamma variables" (2000), which needs a shape of 1 or more.
  double chi_squared(int df) {
    const double d = df / 2.0 - 1.0 / 3;
    while (true) {
      const double normal = next();
      if (df == 1) {
        return normal * normal;
      }
      const double root = 1 + normal / std::sqrt(9 * d);
      const double v = root * root * root;
      const double uniform = static_cast<double>(bits() >> 11U) * 0x1p-53;
      if (v > 0 && std::log(uniform) < normal * normal / 2 + d * (1 - v + std::log(v))) {
        return 2 * d * v;
      }
    }
  }

private:
  std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
  double spare_ = 0;
  bool has_spare_ = false;
};

double dot(const std::vector<double>& a, const std::vector<double>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Removes the part along the unit vector `other`, and scales the rest to length 1.
void orthonormalise(std::vector<double>& column, const std::vector<double>& other) {
  const double shared = dot(column, other);
  for (std::size_t row = 0; row < column.size(); ++row) {
    column[row] -= shared * other[row];
  }
  const double length = std::sqrt(dot(column, column));
  for (double& value : column) {
    value /= length;
  }
}

} // namespace

// A fit is linear in y, so a sample's line is the true one plus the fit of its errors. In an orthonormal basis of the
// weighted columns, that fit is two independent normal numbers, and S is a χ² that is independent of both (Cochran's
// theorem). So those three are drawn, and points only for the last sample, with a residual in a random direction.
Samples draw_samples(const Points& points, Draw draw, Samples earlier) {
  const bool origin = points.through_origin;
  const lsq::Derivation d = lsq::derive(points.sums, origin);
  const lsq::BestLine best = d.line.value_or(lsq::BestLine{});
  const Line truth{
      .x = origin ? 0 : d.means.x.value(), .y = origin ? 0 : d.means.y.value(), .slope = best.slope.value()};
  const double root_spread = (origin ? d.sums.xx : d.sxx).approximate().root();
  const double root_weight = d.sums.w.approximate().root();
  const std::size_t rows = points.x.size();
  const int df = static_cast<int>(rows) - (origin ? 1 : 2);

  Samples samples = std::move(earlier);
  samples.sigma = (best.rss / df).approximate().root();
  samples.standard_error = samples.sigma / root_spread;
  samples.t_factor = lsq::student_t_factor(draw.level, df);
  samples.low = truth.slope - histogram_reach * samples.standard_error;
  samples.high = truth.slope + histogram_reach * samples.standard_error;
  samples.bins.resize(histogram_bins);

  const std::vector<double> dx = points.deviations(points.x);
  std::vector<double> level(rows);
  std::vector<double> tilt(rows);
  for (std::size_t row = 0; row < rows; ++row) {
    level[row] = origin ? 0 : std::sqrt(points.weights[row]) / root_weight;
    tilt[row] = std::sqrt(points.weights[row]) * dx[row] / root_spread;
  }
  orthonormalise(tilt, level);

  for (unsigned left = draw.count; left-- > 0;) {
    Normals normals(draw.seed, samples.count++);
    const double lift = origin ? 0 : normals.next();
    const double z = normals.next();
    const double rss = normals.chi_squared(df);
    const bool covers = z * z * df <= samples.t_factor * samples.t_factor * rss;
    samples.covered += covers ? 1 : 0;
    samples.sum += z;
    samples.squares += z * z;
    if (std::abs(z) < histogram_reach) {
      ++samples.bins[static_cast<std::size_t>((z / histogram_reach + 1) / 2 * histogram_bins) % histogram_bins];
    }
    if (samples.lines.size() < kept_lines) {
      const Line line{.x = truth.x,
                      .y = truth.y + samples.sigma * lift / root_weight,
                      .slope = truth.slope + samples.standard_error * z};
      samples.lines.push_back({.line = line, .covers = covers});
    }
    if (left == 0) {
      std::vector<double> y(rows);
      for (double& residual : y) {
        residual = normals.next();
      }
      orthonormalise(y, level);
      orthonormalise(y, tilt);
      for (std::size_t row = 0; row < rows; ++row) {
        const double error = lift * level[row] + z * tilt[row] + std::sqrt(rss) * y[row];
        y[row] = truth.y + truth.slope * dx[row] + samples.sigma * error / std::sqrt(points.weights[row]);
      }
      samples.latest = std::move(y);
    }
  }

  const double count = samples.count;
  samples.deviation =
      samples.standard_error * std::sqrt((samples.squares - samples.sum * samples.sum / count) / (count - 1));
  return samples;
}

} // namespace lesson
