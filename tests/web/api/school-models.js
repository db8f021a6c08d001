// Models of school experiments. Each makes its true parameters from x's origin `o` and span `s`, y's scale `h`, and
// a source `r(low, high)` of random numbers. `shifts` are the origins, in spans, at which it makes sense.

const ANYWHERE = [0, 0.5, 100];
const NEAR = [0, 0.5];
const POSITIVE = [0.02, 0.5];

export const SCHOOL_MODELS = [
  [
    'a*exp(-x/tau)+c',
    ANYWHERE,
    (o, s, h, r) => {
      const tau = s * r(0.2, 1) * Math.sign(r(-1, 3));
      return { a: h * Math.exp(o / tau), tau, c: h * r(-3, 3) };
    },
  ],
  [
    'a*e^(bx)',
    ANYWHERE,
    (o, s, h, r) => {
      const b = (r(1, 5) / s) * Math.sign(r(-1, 1));
      return { a: h * Math.exp(-b * o), b };
    },
  ],
  ['a*(1-exp(-k*x))', [0], (_, s, h, r) => ({ a: h, k: r(1, 8) / s })],
  [
    'a*x^b',
    POSITIVE,
    (_, s, h, r) => {
      const b = r(0.3, 3) * Math.sign(r(-1, 2));
      return { a: h / s ** b, b };
    },
  ],
  [
    'a*x^b+c',
    POSITIVE,
    (_, s, h, r) => {
      const b = r(1.5, 3);
      return { a: h / s ** b, b, c: h * r(-1, 1) };
    },
  ],
  [
    'a*exp(-(x-mu)^2/(2*sigma^2))+c',
    ANYWHERE,
    (o, s, h, r) => ({ a: h * Math.sign(r(-1, 2)), mu: o + s * r(0.2, 0.8), sigma: s * r(0.04, 0.2), c: h * r(-1, 1) }),
  ],
  [
    'a/(1+((x-x0)/w)^2)+c',
    ANYWHERE,
    (o, s, h, r) => ({ a: h, x0: o + s * r(0.2, 0.8), w: s * r(0.04, 0.2), c: h * r(-1, 1) }),
  ],
  ['a/((x-x0)^2+g^2)', ANYWHERE, (o, s, h, r) => ({ a: h * s * s, x0: o + s * r(0.2, 0.8), g: s * r(0.04, 0.2) })],
  ['a*sin(w*x+phi)+c', ANYWHERE, (_, s, h, r) => ({ a: h, w: r(5, 70) / s, phi: r(-3, 3), c: h * r(-2, 2) })],
  ['a*cos(2πx/T+phi)', ANYWHERE, (_, s, h, r) => ({ a: h, T: s / r(1, 10), phi: r(-3, 3) })],
  [
    'a*exp(-x/tau)*cos(w*x+phi)+c',
    NEAR,
    (_, s, h, r) => ({ a: h, tau: s * r(0.3, 2), w: r(10, 60) / s, phi: r(-3, 3), c: h * r(-1, 1) }),
  ],
  [
    'L/(1+exp(-k*(x-x0)))',
    ANYWHERE,
    (o, s, h, r) => ({ L: h, k: (r(5, 25) / s) * Math.sign(r(-1, 3)), x0: o + s * r(0.3, 0.7) }),
  ],
  [
    'L/(1+a*exp(-k*x))',
    NEAR,
    (o, s, h, r) => {
      const k = r(5, 15) / s;
      return { L: h, a: Math.exp(k * (o + s * r(0.3, 0.7))), k };
    },
  ],
  ['Vmax*x/(Km+x)', [0, 0.02], (_, s, h, r) => ({ Vmax: h, Km: s * r(0.03, 1) })],
  ['x/(a+bx)', [0.02], (_, s, h, r) => ({ a: (s * r(0.05, 1)) / h, b: 1 / h })],
  ['a*x^n/(K^n+x^n)', [0, 0.02], (_, s, h, r) => ({ a: h, n: r(1, 4), K: s * r(0.15, 0.5) })],
  ['a/(x-b)+c', ANYWHERE, (o, s, h, r) => ({ a: h * s, b: o - s * r(0.05, 0.5), c: h * r(-1, 1) })],
  ['a*ln(x-b)+c', ANYWHERE, (o, s, h, r) => ({ a: h, b: o - s * r(0.05, 0.3), c: h * r(-1, 1) })],
  ['A*exp(-E/(8.314x))', [3], (_, s, h, r) => ({ A: h, E: s * r(100, 400) })],
  ['A/√((w0²-x²)²+(g*x)²)', POSITIVE, (o, s, h, r) => ({ A: h * s * s, w0: o + s * r(0.3, 0.7), g: s * r(0.05, 0.3) })],
  [
    'a*exp(-x/t1)+b*exp(-x/t2)',
    [0],
    (_, s, h, r) => ({ a: h, t1: s * r(0.03, 0.08), b: h * r(0.5, 2), t2: s * r(0.4, 1) }),
  ],
  [
    'a*exp(-((x-m1)/s1)^2)+b*exp(-((x-m2)/s2)^2)',
    ANYWHERE,
    (o, s, h, r) => ({
      a: h,
      m1: o + s * r(0.2, 0.4),
      s1: s * r(0.05, 0.12),
      b: h * r(0.4, 2),
      m2: o + s * r(0.6, 0.8),
      s2: s * r(0.05, 0.12),
    }),
  ],
];
