find_package(Catch2 3 REQUIRED)

add_executable(lsq_tests bounds_test.cpp exact_test.cpp fit_test.cpp formula_test.cpp further_test.cpp
  inference_test.cpp quick_test.cpp student_test.cpp)
# Boost's headers are most of the work, so they are compiled once.
set_target_properties(lsq_tests PROPERTIES UNITY_BUILD ON)
target_include_directories(lsq_tests PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src)
target_link_libraries(lsq_tests PRIVATE lsq lesson_code Catch2::Catch2WithMain)
add_test(NAME lsq_tests COMMAND lsq_tests)
