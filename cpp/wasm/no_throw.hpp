#pragma once

// Included before every file. Without exceptions Boost still makes each one and drops it, which would bring in the
// standard exceptions with their type information.
#include <boost/multiprecision/detail/no_exceptions_support.hpp>

#undef BOOST_MP_THROW_EXCEPTION
#define BOOST_MP_THROW_EXCEPTION(exception) static_cast<void>(sizeof(exception));
