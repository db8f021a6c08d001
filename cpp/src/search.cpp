#include "guess.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace lsq {
namespace {

// Of the values that give one curve, takes those that people write: a positive width and amplitude, and a phase
// within ±π. Each change is tried on each parameter, and kept if it leaves the misfit as it was.
void tidy(Candidate& best, Minimiser& minimiser, const Unknowns& unknowns, const std::vector<double>& given) {
  constexpr double pi = std::numbers::pi;
  const auto negatives = [&](const Candidate& trial) {
    return std::ranges::count_if(std::span(unknowns.names).first(unknowns.linear),
                                 [&](std::size_t name) { return trial.values[name] < 0; });
  };
  const auto wrapped = [](double angle) { return angle - 2 * pi * std::rint(angle / (2 * pi)); };
  const double tolerance = 1e-9 * best.misfit + 64 * minimiser.noise(minimiser.linearise(best.values), best.values);
  for (int change = 0; change < 3; ++change) {
    for (const std::size_t name : std::span(unknowns.names).subspan(unknowns.linear)) {
      std::vector<double> values = best.values;
      values[name] = change == 0 ? std::abs(values[name]) : wrapped(values[name] + (change == 1 ? 0 : pi));
      Candidate other = minimiser.project(std::move(values));
      if (std::isnan(given[name]) && std::abs(other.misfit - best.misfit) <= tolerance &&
          (change < 2 || negatives(other) < negatives(best))) {
        best = std::move(other);
      }
    }
  }
}

} // namespace

// Each round descends from the best of its draws. Every other round keeps most of the best fit so far, which finds
// several peaks or waves one at a time.
Candidate search(const Model& model, const Unknowns& unknowns, std::span<const Point> points,
                 const std::vector<double>& given) {
  Guesser guesser(model, points);
  Minimiser minimiser(model, unknowns, guesser.sample());
  const auto drawn = std::span(unknowns.names).subspan(unknowns.linear);
  Candidate best = minimiser.project(guesser.draw(given));
  const std::size_t rounds = 4 + std::min<std::size_t>(8 * (drawn.size() - 1), 56);
  const std::size_t draws = 24 + static_cast<std::size_t>(std::min(40 * guesser.waves(), 12000.0)) / rounds;
  for (std::size_t round = 0; round < rounds; ++round) {
    std::vector<double> kept = given;
    if (round % 2 == 1 && drawn.size() > 1) {
      const std::size_t first = guesser.below(drawn.size());
      for (std::size_t j = 1 + guesser.below(2); j < drawn.size(); ++j) {
        const std::size_t name = drawn[(first + j) % drawn.size()];
        kept[name] = std::isnan(given[name]) ? best.values[name] : given[name];
      }
    }
    Candidate start{.values = best.values};
    for (std::size_t draw = 0; draw < draws; ++draw) {
      Candidate trial = minimiser.project(guesser.draw(kept));
      if (trial.misfit < start.misfit) {
        start = std::move(trial);
      }
    }
    minimiser.descend(start, 50);
    if (start.misfit < best.misfit * (1 - 1e-9)) {
      best = std::move(start);
    }
  }
  tidy(best, minimiser, unknowns, given);
  return best;
}

} // namespace lsq
