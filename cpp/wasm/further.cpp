// What the lesson's further steps ask for.

#include "fractions.hpp"
#include "lesson/descent.hpp"
#include "lesson/rivals.hpp"
#include "lesson/sampling.hpp"

namespace bindings {

EMSCRIPTEN_BINDINGS(further) {
  using emscripten::value_object;
  using lesson::Descent, lesson::DescentPlan, lesson::Draw, lesson::Line, lesson::Points, lesson::Rivals;
  using lesson::SampleLine, lesson::Samples;

  value_object<Points>("Points")
      .field("sums", &Points::sums)
      .field("throughOrigin", &Points::through_origin)
      .field("x", &Points::x)
      .field("y", &Points::y)
      .field("weights", &Points::weights);
  value_object<Line>("Line").field("x", &Line::x).field("y", &Line::y).field("slope", &Line::slope);
  value_object<Rivals>("Rivals")
      .field("leastAbsolute", &Rivals::least_absolute)
      .field("xOnY", &Rivals::x_on_y)
      .field("perpendicular", &Rivals::perpendicular);
  emscripten::function("rivals", lesson::rivals);
  emscripten::function("correlation", lesson::correlation);

  value_object<Draw>("Draw").field("seed", &Draw::seed).field("count", &Draw::count).field("level", &Draw::level);
  value_object<SampleLine>("SampleLine").field("line", &SampleLine::line).field("covers", &SampleLine::covers);
  name_type<std::vector<SampleLine>>("SampleLine[]");
  value_object<Samples>("Samples")
      .field("sigma", &Samples::sigma)
      .field("standardError", &Samples::standard_error)
      .field("tFactor", &Samples::t_factor)
      .field("low", &Samples::low)
      .field("high", &Samples::high)
      .field("count", &Samples::count)
      .field("covered", &Samples::covered)
      .field("sum", &Samples::sum)
      .field("squares", &Samples::squares)
      .field("deviation", &Samples::deviation)
      .field("bins", &Samples::bins)
      .field("lines", &Samples::lines)
      .field("latest", &Samples::latest);
  emscripten::function("noSamples", +[] { return Samples{}; });
  emscripten::function("drawSamples", lesson::draw_samples);

  value_object<DescentPlan>("DescentPlan")
      .field("x0", &DescentPlan::x0)
      .field("throughOrigin", &DescentPlan::through_origin)
      .field("start", &DescentPlan::start)
      .field("share", &DescentPlan::share)
      .field("moves", &DescentPlan::moves);
  name_type<std::vector<lesson::MapVector>>("MapVector[]");
  value_object<Descent>("Descent")
      .field("limit", &Descent::limit)
      .field("rate", &Descent::rate)
      .field("path", &Descent::path)
      .field("gradient", &Descent::gradient)
      .field("rss", &Descent::rss);
  emscripten::function("descend", lesson::descend);
}

} // namespace bindings
