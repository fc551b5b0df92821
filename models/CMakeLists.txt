add_library(feedbench_models STATIC)
feedbench_add_sources(feedbench_models)
feedbench_add_resources(feedbench_models rules)
feedbench_add_resources(feedbench_models vocabulary)
feedbench_add_resources(feedbench_models templates)
feedbench_precompile(feedbench_models <re2/re2.h>)
# Few files use Qt Network. They include <QtNetwork/...>, so that the others need none of its flags.
target_link_libraries(feedbench_models
    PUBLIC Qt6::Core Qt6::Concurrent PkgConfig::re2 LibArchive::LibArchive
    PRIVATE yaml-cpp::yaml-cpp PkgConfig::libgit2 $<LINK_ONLY:Qt6::Network>)
