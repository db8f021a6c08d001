#pragma once

// The six sums behind every line fit, and the closed form on them. Both use only +, - and *, so they serve
// floating-point numbers with error bounds, exact binary numbers and exact fractions alike.

namespace lsq {

// Weighted sums of 1, x, y, x², xy and y².
template <class T> struct Sums {
  T w, x, y, xx, xy, yy;

  void add(const T& px, const T& py, const T& weight) {
    const T wx = weight * px;
    const T wy = weight * py;
    *this = *this + Sums{weight, wx, wy, wx * px, wx * py, wy * py};
  }

  [[nodiscard]] Sums operator+(const Sums& other) const {
    return {w + other.w, x + other.x, y + other.y, xx + other.xx, xy + other.xy, yy + other.yy};
  }

  // The sums of the points (x + dx, y + dy).
  [[nodiscard]] Sums shifted(const T& dx, const T& dy) const {
    const T new_x = x + w * dx;
    const T new_y = y + w * dy;
    return {w, new_x, new_y, xx + dx * (x + new_x), xy + dx * y + dy * new_x, yy + dy * (y + new_y)};
  }

  // The sums of the points (x, y - slope * x).
  [[nodiscard]] Sums sheared(const T& slope) const {
    const T new_xy = xy - slope * xx;
    return {w, x, y - slope * x, xx, new_xy, yy - slope * (xy + new_xy)};
  }

  template <class Convert> [[nodiscard]] auto map(Convert convert) const -> Sums<decltype(convert(w))> {
    return {convert(w), convert(x), convert(y), convert(xx), convert(xy), convert(yy)};
  }
};

// Sxx, Sxy and Syy, each times Σw.
template <class T> struct Spread {
  T xx, xy, yy;
};

template <class T> struct Ratio {
  T numerator, denominator;
};

// Every result as an undivided ratio, so that exact types round once, at the very end.
template <class T> struct ClosedForm {
  Ratio<T> mean_x, mean_y;
  Spread<T> centred;
  Spread<T> fitted; // about the point that the line must pass through: the centroid, or the origin
  Ratio<T> slope, intercept, rss, r_squared;
};

// `sums` are of (x - x0, y - y0): measuring from a point near the data spares inexact types a cancellation.
template <class T> ClosedForm<T> closed_form(const Sums<T>& sums, const T& x0, const T& y0, bool through_origin) {
  const T& w = sums.w;
  const T sum_x = sums.x + w * x0;
  const T sum_y = sums.y + w * y0;
  const Spread<T> centred{w * sums.xx - sums.x * sums.x, w * sums.xy - sums.x * sums.y, w * sums.yy - sums.y * sums.y};
  const Spread<T> s =
      through_origin ? Spread<T>{centred.xx + sum_x * sum_x, centred.xy + sum_x * sum_y, centred.yy + sum_y * sum_y}
                     : centred;
  const T explained = s.xy * s.xy;
  const T total = s.xx * s.yy;
  const T scale = w * s.xx;
  return {.mean_x = {sum_x, w},
          .mean_y = {sum_y, w},
          .centred = centred,
          .fitted = s,
          .slope = {s.xy, s.xx},
          .intercept = {through_origin ? T{} : sum_y * s.xx - sum_x * s.xy, scale},
          .rss = {total - explained, scale},
          .r_squared = {explained, total}};
}

} // namespace lsq
