find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt Test passes the checkout's path to every file, which would keep clones from sharing ccache's objects.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_executable(feedbench_tests)
feedbench_add_sources(feedbench_tests)
feedbench_precompile(feedbench_tests <QAbstractItemModelTester> <QSignalSpy> <QTemporaryDir> <QTest>)
target_link_libraries(feedbench_tests PRIVATE feedbench_app Qt6::Test)
add_dependencies(feedbench_tests feedbench)
file(CONFIGURE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/source-folder.txt CONTENT "${PROJECT_SOURCE_DIR}")

add_executable(feedbench_render_edits benchmarks/render_edits.cpp)
target_link_libraries(feedbench_render_edits PRIVATE feedbench_models)

# Each NAME_test.cpp is one suite. Those in end_to_end/ run real builds.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(file IN LISTS suites)
    string(REGEX REPLACE "_test\\.cpp$" "" suite ${file})
    add_test(NAME ${suite} COMMAND feedbench_tests ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 300)
    if(suite MATCHES "^end_to_end/")
        set_tests_properties(${suite} PROPERTIES LABELS slow TIMEOUT 1500 RESOURCE_LOCK conda_package_cache)
    endif()
endforeach()
