// The host's Math in place of the C library's, whose code and tables would be a tenth of a module. log is not here,
// since fitCurve calls it for every row.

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

extern "C" double host_pow(double, double);
extern "C" double pow(double base, double exponent) { return host_pow(base, exponent); }
