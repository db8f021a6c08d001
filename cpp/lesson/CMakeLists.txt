file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(lesson_code STATIC ${sources})
target_include_directories(lesson_code PUBLIC ..)
target_link_libraries(lesson_code PUBLIC lsq)
