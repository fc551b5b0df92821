# A library, so that the tests can drive the real window.
add_library(feedbench_app STATIC)
feedbench_add_sources(feedbench_app)
feedbench_add_resources(feedbench_app examples)
target_link_libraries(feedbench_app PUBLIC feedbench_widgets)
target_precompile_headers(feedbench_app REUSE_FROM feedbench_widgets)

configure_file(version.h.in version.h)
target_include_directories(feedbench_app PRIVATE ${PROJECT_BINARY_DIR})

add_executable(feedbench main.cpp)
target_link_libraries(feedbench PRIVATE feedbench_app)

include(GNUInstallDirs)
install(TARGETS feedbench)
