#include "opened.hpp"

namespace bindings {

Handle open(lsq::Solution solution) {
  return std::bit_cast<Handle>(new Opened{.solution = std::move(solution), .inference = std::nullopt});
}

const lsq::Inference& Opened::inference_at(double level) {
  return inference && inference->level() == level ? *inference : inference.emplace(solution, level);
}

EMSCRIPTEN_BINDINGS(opened) {
  emscripten::function("openLine", +[](lsq::Options options) { return open(lsq::Solution::of(take_line(options))); });
  emscripten::function("close", +[](Handle handle) { delete &opened(handle); });
}

} // namespace bindings
