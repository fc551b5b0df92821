add_library(feedbench_models STATIC)
feedbench_add_sources(feedbench_models)
feedbench_add_resources(feedbench_models rules)
feedbench_add_resources(feedbench_models vocabulary)
feedbench_add_resources(feedbench_models templates)
feedbench_add_resources(feedbench_models runner)
feedbench_precompile(feedbench_models <re2/re2.h>)
# Few files use Qt Network. They include <QtNetwork/...>, so that the others need none of its flags.
target_link_libraries(feedbench_models
    PUBLIC Qt6::Core Qt6::Concurrent PkgConfig::re2 LibArchive::LibArchive
    PRIVATE yaml-cpp::yaml-cpp tomlplusplus::tomlplusplus PkgConfig::libgit2 $<LINK_ONLY:Qt6::Network>)

# A program of its own, since a solve cannot be cancelled, and so that Feedbench starts without loading libmamba.
if(libmamba_FOUND)
    file(GLOB worker_sources CONFIGURE_DEPENDS channel/worker/*.cpp)
    add_executable(feedbench-solver)
    feedbench_unite(feedbench-solver ${worker_sources})
    set_target_properties(feedbench-solver PROPERTIES AUTOMOC OFF)
    target_compile_definitions(feedbench-solver PRIVATE FEEDBENCH_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
    target_link_libraries(feedbench-solver PRIVATE feedbench_models mamba::libmamba-dyn)
endif()
