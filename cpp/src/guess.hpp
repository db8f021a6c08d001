#pragma once

#include "marquardt.hpp"

#include <cstdint>

namespace lsq {

// Random starts at which a formula bends within the data. It knows no model by name: it goes down the formula, and
// gives each parameter the size that makes its part matter, so that exp's argument changes by about 1 between two
// nearby x, and the constant of x − μ or K + x balances the x.
class Guesser {
public:
  Guesser(const Model& model, std::span<const Point> points);

  // A few hundred of the points, the highest and lowest among them. Starts are judged on these.
  [[nodiscard]] std::span<const Point> sample() const { return sample_; }
  // The most waves that the data could show, if the formula has been seen to have any; otherwise 0.
  [[nodiscard]] double waves() const { return periodic_ ? span_ / gap_ / 2 : 0; }

  // Fills in each NaN.
  std::vector<double> draw(std::vector<double> values);
  std::size_t below(std::size_t count) { return static_cast<std::size_t>(uniform() * static_cast<double>(count)); }

private:
  double uniform();
  double between(double low, double high);
  double sign() { return uniform() < 0.3 ? -1 : 1; }
  void choose_anchors(bool periodic);
  [[nodiscard]] bool is_open(std::size_t node, bool for_size = false) const;
  const double* at_anchors(std::size_t node);
  double measure(std::size_t node);
  void aim(std::size_t node, double size);
  void aim_sum(const Node& node, double size);
  void aim_product(const Node& node, double size);

  const Model* model_;
  Evaluator evaluator_;
  std::vector<Point> sample_;
  std::vector<double> values_;
  std::uint64_t state_ = 0;
  double span_ = 0, gap_ = 0;
  double anchor_ = 0, width_ = 0;
  bool periodic_ = false;
};

} // namespace lsq
