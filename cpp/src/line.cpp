#include "lsq/line.hpp"

#include "quick_line.hpp"
#include "rounded_line.hpp"

#include <algorithm>
#include <cmath>

namespace lsq {

Result<LineFit> fit_line(const Source& source, const Options& options) {
  Result<LineFit> fit = fail(Code::bad_argument);
  if (source.shape().predictors == 1 && !fit_quickly(source, options, fit.emplace())) {
    fit = Tally::of(source, options).and_then([](const Tally& tally) { return tally.fit(); });
  }
  return fit;
}

Result<LineFit> Tally::fit(bool through_origin) const {
  if (count < (through_origin ? 1 : 2)) {
    return fail(Code::too_few_points, static_cast<std::size_t>(std::max(count, 0.0)));
  }
  const auto form = closed_form(sums, {}, {}, through_origin);
  if (form.fitted.xx.sign() == 0) {
    return fail(Code::constant_x);
  }
  LineFit line = rounded(form, divided(form));
  if (std::isinf(line.slope) || std::isinf(line.intercept)) {
    return fail(Code::out_of_range);
  }
  line.count = count;
  line.skipped = skipped;
  line.range = range;
  line.options = options;
  line.options.through_origin = through_origin;
  return line;
}

} // namespace lsq
