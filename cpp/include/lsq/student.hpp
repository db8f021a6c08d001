#pragma once

namespace lsq {

// Two-sided, and accurate far into the tail. df may be fractional or infinite.
double student_p(double t, double df);
double student_t_factor(double level, double df);

} // namespace lsq
