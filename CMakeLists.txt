cmake_minimum_required(VERSION 3.25)
project(least_squares_lab LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Both libraries are headers only, and conda-forge's Boost headers come without a CMake config.
find_path(LSQ_BOOST_INCLUDE boost/multiprecision/cpp_int.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(LSQ_XSIMD_INCLUDE xsimd/xsimd.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(hot_sources cpp/src/bounded_sums.cpp cpp/src/limbs.cpp cpp/src/line.cpp cpp/src/reader.cpp)
add_library(lsq ${hot_sources}
  cpp/src/derivation.cpp cpp/src/dyadic.cpp cpp/src/fraction.cpp cpp/src/gram.cpp cpp/src/inference.cpp
  cpp/src/model.cpp cpp/src/practice.cpp cpp/src/solution.cpp cpp/src/student.cpp cpp/src/tally.cpp cpp/src/transform.cpp)
add_library(lsq::lsq ALIAS lsq)
target_compile_features(lsq PUBLIC cxx_std_23)
target_include_directories(lsq PUBLIC cpp/include)
target_include_directories(lsq SYSTEM PUBLIC ${LSQ_BOOST_INCLUDE} PRIVATE ${LSQ_XSIMD_INCLUDE})
# A fused multiply-add would break the error-free transformations.
target_compile_options(lsq PUBLIC -ffp-contract=off)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

target_compile_options(lsq PUBLIC -Wall -Wextra -Wshadow -Werror)

if(EMSCRIPTEN)
  add_subdirectory(cpp/wasm)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
