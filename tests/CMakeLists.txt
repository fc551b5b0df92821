find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt Test passes the checkout's path to every file, which would keep clones from sharing ccache's objects.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_executable(feedbench_tests)
feedbench_add_sources(feedbench_tests)
feedbench_precompile(feedbench_tests <QAbstractItemModelTester> <QSignalSpy> <QTemporaryDir> <QTest>)
target_link_libraries(feedbench_tests PRIVATE feedbench_app Qt6::Test)
# The tests' own code needs no speed, and compiles much sooner so.
target_compile_options(feedbench_tests PRIVATE -O0)
add_dependencies(feedbench_tests feedbench)
file(CONFIGURE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/source-folder.txt CONTENT "${PROJECT_SOURCE_DIR}")

add_executable(feedbench_render_edits benchmarks/render_edits.cpp)
target_link_libraries(feedbench_render_edits PRIVATE feedbench_models)
add_executable(feedbench_clean_up benchmarks/clean_up.cpp)
target_link_libraries(feedbench_clean_up PRIVATE feedbench_models)

# Every build compiles the fuzz targets, so that they keep up with the models.
add_library(feedbench_fuzz_targets OBJECT)
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
feedbench_unite(feedbench_fuzz_targets ${fuzz_sources})
set_target_properties(feedbench_fuzz_targets PROPERTIES AUTOMOC OFF)
target_link_libraries(feedbench_fuzz_targets PUBLIC feedbench_models)
if(FEEDBENCH_SANITIZE)
    target_compile_options(feedbench_models PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_definitions(feedbench_tests PRIVATE FEEDBENCH_SANITIZED)
    add_executable(feedbench_fuzz)
    target_link_libraries(feedbench_fuzz PRIVATE feedbench_fuzz_targets -fsanitize=fuzzer)
endif()

# Each NAME_test.cpp is one suite. Those in end_to_end/ run real builds.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS suites)
    string(REGEX REPLACE "_test\\.cpp$" "" suite ${file})
    add_test(NAME ${suite} COMMAND feedbench_tests ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z]+::initTestCase")
    if(suite MATCHES "^end_to_end/")
        set_tests_properties(${suite} PROPERTIES LABELS slow TIMEOUT 1500 RESOURCE_LOCK conda_package_cache)
    endif()
endforeach()
