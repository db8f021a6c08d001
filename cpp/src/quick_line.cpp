// Results are written in place here: WebAssembly copies a large struct by a call, which a small fit would notice.

#include "quick_line.hpp"

#include "bounded_sums.hpp"
#include "departures.hpp"
#include "reader.hpp"
#include "rounded_line.hpp"

#include <array>
#include <cmath>
#include <optional>

namespace lsq {
namespace {

// A ball of this relative size holds a rounding boundary about one time in four.
constexpr double coefficient_tolerance = 0x1p-56;
// 5.7e-14, which leaves 13 digits.
constexpr double statistic_tolerance = 0x1p-44;

// These three are out of line, since each is a few kilobytes.
[[gnu::noinline]] ClosedForm<Ball> solve(const Sums<Ball>& sums, double x0, const Ball& y0, bool through_origin) {
  return closed_form(sums, Ball{.high = x0}, y0, through_origin);
}

[[gnu::noinline]] Divided<BallQuotient> line_of(const BoundedSums& data, bool through_origin) {
  return divided(solve(data.sums, data.x0, {.high = data.y0}, through_origin));
}

[[gnu::noinline]] Sums<Ball> sheared(const Sums<Ball>& sums, const Ball& slope) { return sums.sheared(slope); }

// One way to sum every chunk.
struct Pass {
  Precision precision = Precision::coarse;
  std::optional<Baseline> baseline = std::nullopt; // if so, the sums are of the departures from it
};

std::optional<BoundedSums> sum_as_it_is(const Reader& reader, const Pass& pass) {
  const Chunk chunk = Chunk::of(reader);
  return pass.baseline ? departure_sums(chunk, *pass.baseline, reader.column(reader.shape().columns()))
                       : bounded_sums(chunk, pass.precision);
}

// Sums the reader's present chunk, and screens it first if a guess fails.
std::optional<BoundedSums> sum_chunk(Reader& reader, const Pass& pass) {
  auto sums = sum_as_it_is(reader, pass);
  if (!sums && reader.is_guessing() && reader.stop_guessing()) {
    sums = reader.rows() > 0 ? sum_as_it_is(reader, pass) : BoundedSums{};
  }
  return sums;
}

// A guess from the first chunk: whether the intercept will end too near zero for coarse sums to be worth trying.
bool intercept_may_vanish(const Divided<BallQuotient>& pilot, const BoundedSums& first, const Reader& reader) {
  const auto rows = static_cast<double>(reader.rows());
  const Sums<double> sums = first.sums.map([](const Ball& sum) { return sum.high; });
  const double mean = first.x0 + sums.x / sums.w;
  const double variance = pilot.rss.high() / rows * (1 / sums.w + mean * mean / (sums.xx - sums.x * sums.x / sums.w));
  const double intercept = pilot.intercept.high();
  // One within four standard errors of zero shrinks with its standard error as rows are added.
  const double expected = intercept * intercept > 16 * variance
                              ? intercept / 2
                              : std::sqrt(variance * rows / static_cast<double>(reader.shape().rows)) / 8;
  // With weights the finer pass costs little more, and the exact one much more.
  return pilot.intercept.ball.radius > std::abs(expected) * coefficient_tolerance / (reader.shape().weighted ? 16 : 1);
}

// Whether a few rows suggest a line that is exact, or is so but for rounding.
bool looks_exact(const Reader& reader) {
  const double* const x = reader.column(0);
  const double* const y = reader.column(1);
  const std::size_t last = reader.rows() - 1;
  for (std::size_t i = 1; i < last; i += last / 8 + 1) {
    const double one_way = (x[i] - x[0]) * (y[last] - y[0]);
    if (!(std::abs(one_way - (y[i] - y[0]) * (x[last] - x[0])) < std::abs(one_way) * 0x1p-30)) {
      return false;
    }
  }
  return true;
}

// Whether the first chunk foretells that a pass would be wasted. It cannot if it is flat or vertical.
bool is_hopeless(const Divided<BallQuotient>& pilot, const BoundedSums& first, const Reader& reader, const Pass& pass,
                 bool through_origin) {
  const bool could_be_finer = pass.precision == Precision::coarse && !pass.baseline;
  return (pass.baseline || pilot.slope.ball.within(statistic_tolerance)) &&
         (!pilot.rss.ball.within(statistic_tolerance) ||
          (could_be_finer && !through_origin && intercept_may_vanish(pilot, first, reader)));
}

// The first chunk and all the rest, less `tilt` times x - x0. That leaves rss as it is, but keeps the long lever of
// sorted data from magnifying each chunk's error.
std::optional<Sums<Ball>> sum_all(Reader& reader, const BoundedSums& first, const Pass& pass, const Ball& tilt) {
  Sums<Ball> total{};
  // Neighbours with one centre need no shifting.
  BoundedSums stretch = first;
  for (;;) {
    const auto more = reader.next();
    const auto chunk = more.value_or(false) ? sum_chunk(reader, pass) : std::nullopt;
    if (chunk && chunk->x0 == stretch.x0 && chunk->y0 == stretch.y0) {
      stretch.sums = stretch.sums + chunk->sums;
      continue;
    }
    const Ball dx = Ball{.high = stretch.x0} - Ball{.high = first.x0};
    const Ball dy = Ball{.high = stretch.y0} - Ball{.high = first.y0};
    total = total + sheared(stretch.sums, tilt).shifted(dx, dy - tilt * dx);
    if (!chunk) {
      return more.value_or(true) ? std::nullopt : std::optional(total);
    }
    stretch = *chunk;
  }
}

// `tighter_rss` is another ball for rss, which counts if it is the smaller.
bool prove(const ClosedForm<Ball>& form, const Ball* tighter_rss, bool through_origin, LineFit& fit) {
  auto line = divided(form);
  if (tighter_rss != nullptr && tighter_rss->radius < line.rss.ball.radius) {
    line.rss.ball = *tighter_rss;
  }
  fit = rounded(form, line);
  return line.slope.ball.is_nearest() && line.rss.ball.within(statistic_tolerance) &&
         line.r_squared.ball.within(statistic_tolerance) &&
         (through_origin
              ? form.centred.xx.within(coefficient_tolerance) && form.centred.yy.within(coefficient_tolerance)
              : line.intercept.ball.is_nearest());
}

// The fit from the reader's present chunk onwards, if its error bounds prove the contract.
bool fit_bounded(Reader& reader, const BoundedSums& first, const Pass& pass, bool through_origin, LineFit& fit) {
  const Ball y0{.high = first.y0};
  if (reader.at_end() && !pass.baseline) {
    return prove(solve(first.sums, first.x0, y0, through_origin), nullptr, through_origin, fit);
  }
  const auto pilot = line_of(first, through_origin);
  if (is_hopeless(pilot, first, reader, pass, through_origin)) {
    return false;
  }
  const Ball tilt{.high = !through_origin && pilot.r_squared.high() > 0.5 ? pilot.slope.high() : 0};
  const auto tilted = sum_all(reader, first, pass, tilt);
  if (!tilted) {
    return false;
  }
  const Ball rss = line_of({.sums = *tilted, .x0 = first.x0, .y0 = first.y0}, through_origin).rss.ball;
  const auto [slope, intercept] = pass.baseline.value_or(Baseline{});
  const Ball rise = Ball{.high = intercept} + Ball{.high = slope} * Ball{.high = first.x0};
  const auto form = solve(sheared(*tilted, -(tilt + Ball{.high = slope})), first.x0, y0 + rise, through_origin);
  return prove(form, &rss, through_origin, fit);
}

// Tries each pass on the first chunk, until one succeeds or goes beyond that.
bool fit_by_some_pass(Reader& reader, bool through_origin, LineFit& fit) {
  const bool straight = looks_exact(reader);
  const std::size_t first_chunk_end = reader.position();
  const auto coarse = straight && reader.at_end() ? std::nullopt : sum_chunk(reader, {});
  if (!coarse) {
    return false;
  }
  const auto retry = [&](const Pass& pass) {
    const auto first = reader.position() == first_chunk_end ? sum_chunk(reader, pass) : std::nullopt;
    return first && fit_bounded(reader, *first, pass, through_origin, fit);
  };
  if (fit_bounded(reader, *coarse, {}, through_origin, fit) || (!straight && retry({.precision = Precision::fine}))) {
    return true;
  }
  const auto pilot = line_of(*coarse, through_origin);
  return retry({.baseline = Baseline{.slope = pilot.slope.high(), .intercept = pilot.intercept.high()}});
}

} // namespace

[[gnu::noinline]] bool fit_quickly(const Source& source, const Options& options, LineFit& fit) {
  constexpr std::size_t columns = 3;
  alignas(64) std::array<double, (columns + 1) * chunk_rows> cells; // and one for departures
  std::array<Extent, columns> extents;
  Reader reader(source, options, cells, extents);
  reader.guess_y();
  if (!reader.next().value_or(false) || !fit_by_some_pass(reader, options.through_origin, fit)) {
    return false;
  }
  fit.count = static_cast<double>(reader.used());
  fit.skipped = static_cast<double>(reader.skipped());
  fit.range = reader.range();
  fit.options = options;
  return true;
}

} // namespace lsq
