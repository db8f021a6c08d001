# Only Boost's headers are needed, and conda-forge's come without a CMake config.
if(NOT TARGET lsq::boost)
  find_path(LSQ_BOOST_INCLUDE boost/multiprecision/cpp_int.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  add_library(lsq::boost INTERFACE IMPORTED GLOBAL)
  target_include_directories(lsq::boost INTERFACE ${LSQ_BOOST_INCLUDE})
endif()
