# A library, so that the tests can drive the real window.
add_library(feedbench_app STATIC)
feedbench_add_sources(feedbench_app)
feedbench_add_resources(feedbench_app examples)
target_link_libraries(feedbench_app PUBLIC feedbench_widgets)
target_precompile_headers(feedbench_app REUSE_FROM feedbench_widgets)

# The manual, for the Help menu.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(feedbench_app manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# Embeds translations/NAME.ts as :/translations/NAME.qm. qt_add_translations means different things in Qt 6.4 and 6.7.
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation} VERBATIM
        COMMAND Qt6::lrelease -silent -nounfinished ${translation} -qm ${catalogue})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(feedbench_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

configure_file(version.h.in version.h)
target_include_directories(feedbench_app PRIVATE ${PROJECT_BINARY_DIR})

add_executable(feedbench main.cpp)
target_link_libraries(feedbench PRIVATE feedbench_app)

set(programs feedbench)
if(TARGET feedbench-solver)
    add_dependencies(feedbench feedbench-solver)
    list(APPEND programs feedbench-solver)
endif()

# One search path for the built and the installed program. Otherwise CMake pads the first with an empty entry, which
# would load libraries from the current folder: a stranger's feedstock, perhaps.
set_target_properties(${programs} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)

include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS ${programs})
install(FILES ${packaging}/feedbench.desktop DESTINATION ${data}/applications)
install(FILES ${packaging}/feedbench.metainfo.xml DESTINATION ${data}/metainfo
    RENAME org.feedbench.Feedbench.metainfo.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/feedbench.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/feedbench.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/completion/feedbench.bash DESTINATION ${data}/bash-completion/completions RENAME feedbench)
install(FILES ${packaging}/completion/_feedbench DESTINATION ${data}/zsh/site-functions)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/feedbench)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/feedbench)
