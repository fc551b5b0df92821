#pragma once

#include <QObject>

#include <memory>

namespace feedbench::test {

/// How many milliseconds a test waits for work in the background.
constexpr int patience = 60'000;

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* file, SuiteFactory factory);

} // namespace feedbench::test

/// Adds a Qt Test class to the one test executable. tests/a/b_test.cpp runs as `feedbench_tests a/b [FUNCTION]`.
#define FEEDBENCH_SUITE(Class)                                                                                         \
    static const bool registered##Class = feedbench::test::registerSuite(                                              \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
