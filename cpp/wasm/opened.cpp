#include "opened.hpp"

namespace bindings {

Handle open(lsq::Solution solution, decltype(&lsq::find_root) find_root) {
  return std::bit_cast<Handle>(
      new Opened{.solution = std::move(solution), .find_root = find_root, .inference = std::nullopt});
}

const lsq::Inference& Opened::inference_at(double level) {
  return inference && inference->level() == level ? *inference : inference.emplace(solution, level);
}

EMSCRIPTEN_BINDINGS(opened) {
  name_type<std::vector<double>>("number[]");
  emscripten::function(
      "openLine",
      +[](lsq::Options options) { return open(lsq::Solution::of(take_line(options)), lsq::find_root_of_line); });
  emscripten::function("close", +[](Handle handle) { delete &opened(handle); });
}

} // namespace bindings
