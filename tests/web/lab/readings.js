// The pendulum and the cooling are made up. The others are readings from public course reports and a textbook.

export const PENDULUM = { 'L/cm': '50 60 70 80 90 100', 'T/s': '1.421 1.552 1.683 1.791 1.908 2.004' };
export const PHOTOELECTRIC = {
  'ν/10¹⁴ Hz': '5.196 5.490 6.879 7.408 8.214',
  'U/V': '-0.605 -0.724 -1.272 -1.471 -1.821',
};
export const CALIBRATION = { c: '0 0.1 0.2 0.3 0.4 0.5', signal: '0 12.36 24.83 35.91 48.79 60.42' };
export const COOLING = {
  't/min': '0 5 10 15 20 25 30 35 40 45',
  'T/℃': '85.0 71.9 61.6 53.2 46.9 41.6 37.7 34.4 32.0 29.9',
};
export const YOUNG = {
  'm/kg': '0 1 2 3 4 5 6 7',
  'n₊/cm': '0.00 0.42 1.28 1.97 2.68 3.42 4.10 4.80',
  'n₋/cm': '-0.20 0.65 1.36 2.00 2.70 3.52 4.20 4.80',
};
