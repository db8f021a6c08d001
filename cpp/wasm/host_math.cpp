// The host's Math in place of the C library's, whose code and tables would be a tenth of a module. log is the
// fitter's own, which curves need anyway.

#include "lsq/transform.hpp"

#include <limits>

#define FROM_HOST(name)                                                                                                \
  extern "C" double host_##name(double);                                                                               \
  extern "C" double name(double x) { return host_##name(x); }

FROM_HOST(exp)
FROM_HOST(log1p)
FROM_HOST(log10)
FROM_HOST(log2)
FROM_HOST(cbrt)
FROM_HOST(sin)
FROM_HOST(cos)
FROM_HOST(tan)
FROM_HOST(asin)
FROM_HOST(acos)
FROM_HOST(atan)
FROM_HOST(sinh)
FROM_HOST(cosh)
FROM_HOST(tanh)

extern "C" double log(double x) { return lsq::apply(lsq::Transform::log, x); }

extern "C" double host_pow(double, double);
extern "C" double pow(double base, double exponent) { return host_pow(base, exponent); }

// The C library's takes five times as long for the last half ulp, and lengths are summed with it row by row.
extern "C" double hypot(double a, double b) {
  if (__builtin_isinf(a) != 0 || __builtin_isinf(b) != 0) {
    return std::numeric_limits<double>::infinity();
  }
  const double squares = a * a + b * b;
  if (squares > 0x1p-900 && squares < 0x1p900) {
    return __builtin_sqrt(squares);
  }
  const double scale = squares < 1 ? 0x1p600 : 0x1p-600;
  return __builtin_sqrt((a * scale) * (a * scale) + (b * scale) * (b * scale)) / scale;
}
