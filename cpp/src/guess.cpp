#include "guess.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace lsq {
namespace {

constexpr double any_size = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t sample_size = 400;

double nearest_gap(std::span<const Point> points, double x, double gap) {
  for (const Point& point : points) {
    gap = point.x == x ? gap : std::min(gap, std::abs(point.x - x));
  }
  return gap;
}

} // namespace

Guesser::Guesser(const Model& model, std::span<const Point> points)
    : model_(&model), evaluator_(model.formula, 2), sample_(std::min(points.size(), sample_size)) {
  evaluator_.vary(model.variable);
  // At random, since every tenth point would make a quick wave look like a slow one.
  for (std::size_t i = 0; i < sample_.size(); ++i) {
    sample_[i] = points[points.size() > sample_size ? below(points.size()) : i];
  }
  const auto bring_forward = [&](std::size_t place, double direction) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (points.size() > sample_size && (points[i].y - sample_[place].y) * direction > 0) {
        sample_[place] = points[i];
      } else if (i < sample_.size() && i > place && (sample_[i].y - sample_[place].y) * direction > 0) {
        std::swap(sample_[i], sample_[place]);
      }
    }
  };
  bring_forward(0, 1);
  bring_forward(std::min<std::size_t>(1, sample_.size() - 1), -1);
  const auto [least, greatest] = range_of(points);
  span_ = greatest > least ? greatest - least : std::abs(least) + 1;
  constexpr int probes = 8;
  for (int probe = 0; probe < probes; ++probe) {
    gap_ += nearest_gap(points, points[below(points.size())].x, span_) / probes;
  }
}

// Knuth's MMIX generator from a fixed seed, so that the same data give the same fit.
double Guesser::uniform() {
  state_ = state_ * 6364136223846793005U + 1442695040888963407U;
  return static_cast<double>(state_ >> 11U) * 0x1p-53;
}

// Evenly on a logarithmic scale.
double Guesser::between(double low, double high) { return low * std::exp(std::log(high / low) * uniform()); }

void Guesser::choose_anchors(bool periodic) {
  anchor_ = sample_[below(uniform() < 0.4 ? std::min<std::size_t>(2, sample_.size()) : sample_.size())].x;
  if (periodic) {
    // A wave quicker than half a turn a gap is the alias of a slower one.
    const double quickest = gap_ / std::numbers::pi;
    width_ = uniform() < 0.5 ? quickest / (1 - uniform()) : between(quickest, span_);
    periodic_ = true;
  } else {
    width_ = between(nearest_gap(sample_, anchor_, span_), 3 * span_);
  }
}

// NOLINTBEGIN(misc-no-recursion): a formula's length bounds the depth

// Whether it holds a parameter with no value yet; `for_size`, one that is not inside a function or an exponent.
bool Guesser::is_open(std::size_t node, bool for_size) const {
  const Node& at = model_->formula.nodes[node];
  if (at.is_leaf()) {
    return at.op == Op::symbol && at.left != model_->variable && std::isnan(values_[at.left]);
  }
  if (for_size && at.op >= Op::power) {
    return at.op < Op::exp && is_open(at.left, true);
  }
  return is_open(at.left, for_size) || (at.right != at.left && is_open(at.right, for_size));
}

const double* Guesser::at_anchors(std::size_t node) {
  for (std::size_t name = 0; name < values_.size(); ++name) {
    const bool is_x = name == model_->variable;
    evaluator_.input(name)[0] = is_x ? anchor_ : values_[name];
    evaluator_.input(name)[1] = is_x ? anchor_ + width_ : values_[name];
  }
  evaluator_.evaluate(2);
  return evaluator_.value(node);
}

// A constant's value, or how much anything else changes between the anchors.
double Guesser::measure(std::size_t node) {
  const double* const values = at_anchors(node);
  return values[1] - (evaluator_.varies(node) ? values[0] : 0);
}

void Guesser::aim_sum(const Node& node, double size) {
  const bool alike = evaluator_.varies(node.left) == evaluator_.varies(node.right);
  const bool left_first = alike ? is_open(node.right) : evaluator_.varies(node.left);
  const std::size_t first = left_first ? node.left : node.right;
  const std::size_t second = left_first ? node.right : node.left;
  if (!alike && !is_open(second) && std::isnan(size)) {
    size = sign() * measure(second) * between(0.3, 3);
  }
  aim(first, size);
  if (alike) {
    // Terms that each have a size of their own are features, which may lie anywhere.
    if (!std::isnan(size)) {
      choose_anchors(false);
    }
    aim(second, sign() * (std::isnan(size) ? measure(first) : size));
    return;
  }
  // The sum vanishes at the anchor, or to one side of it; or the constant is as large as the rest, or as its change.
  const double change = measure(first);
  const double value = *at_anchors(first);
  const double choice = uniform();
  double constant = choice < 0.55 ? -value : between(0.3, 3) * (choice < 0.75 ? value : change);
  constant += choice < 0.15 ? sign() * change : 0;
  aim(second, node.op == Op::subtract ? -constant : constant);
}

// One factor goes its own way, and the other makes up the size.
void Guesser::aim_product(const Node& node, double size) {
  const bool only_left_varies = evaluator_.varies(node.left) && !evaluator_.varies(node.right);
  const bool right_last = is_open(node.right, true) && (!is_open(node.left, true) || only_left_varies);
  const std::size_t first = right_last ? node.left : node.right;
  const std::size_t last = right_last ? node.right : node.left;
  aim(first, any_size);
  const double* const values = at_anchors(first);
  const bool divides = node.op == Op::divide;
  const auto factor_at = [&](std::size_t anchor) {
    return divides && !right_last ? 1 / values[anchor] : values[anchor];
  };
  const double factor = factor_at(1) - (evaluator_.varies(first) && !evaluator_.varies(last) ? factor_at(0) : 0);
  aim(last, divides && right_last ? factor / size : size / factor);
}

// Gives values to the node's open parameters, so that its measure is about `size`.
void Guesser::aim(std::size_t node, double size) {
  if (!is_open(node)) {
    return;
  }
  const Node& at = model_->formula.nodes[node];
  switch (at.op) {
  case Op::symbol:
    values_[at.left] = std::isnormal(size) ? size : sign() * between(0.25, 4);
    break;
  case Op::add:
  case Op::subtract:
    aim_sum(at, size);
    break;
  case Op::multiply:
  case Op::juxtapose:
  case Op::divide:
    aim_product(at, size);
    break;
  case Op::power:
    if (evaluator_.varies(at.right)) {
      choose_anchors(false);
      aim(at.right, sign());
      aim(at.left, std::exp(sign() / measure(at.right)));
    } else {
      aim(at.right, any_size);
      aim(at.left, std::pow(std::abs(size), 1 / measure(at.right)));
    }
    break;
  case Op::negate:
    aim(at.left, -size);
    break;
  case Op::degrees:
    aim(at.left, size * 180 / std::numbers::pi);
    break;
  case Op::sqrt:
    aim(at.left, size * size);
    break;
  case Op::abs:
  case Op::cbrt:
  case Op::ln:
  case Op::lg:
  case Op::log2:
    aim(at.left, any_size);
    break;
  default:
    if (evaluator_.varies(node)) {
      choose_anchors(at.op == Op::sin || at.op == Op::cos);
      aim(at.left, at.op == Op::exp ? -sign() : 1);
    } else {
      aim(at.left, at.op == Op::exp ? std::log(std::abs(size)) : any_size);
    }
  }
}

// NOLINTEND(misc-no-recursion)

std::vector<double> Guesser::draw(std::vector<double> values) {
  values_ = std::move(values);
  choose_anchors(false);
  const double height = sample_[0].y - sample_[std::min<std::size_t>(1, sample_.size() - 1)].y;
  aim(model_->formula.nodes.size() - 1, sign() * height);
  return values_;
}

} // namespace lsq
