cmake_minimum_required(VERSION 3.24)
project(Feedbench VERSION 0.1.0 LANGUAGES CXX)

option(FEEDBENCH_REQUIRE_HIGHLIGHTING "Fail where KSyntaxHighlighting is missing" OFF)
option(FEEDBENCH_REQUIRE_SOLVER "Fail where libmamba is missing" OFF)
option(FEEDBENCH_SANITIZE "For the sanitize preset: link the libFuzzer targets, and lift the tests' caps on memory" OFF)
option(FEEDBENCH_QUICK_COMPILE "For the dev preset, with Clang: optimise only where that pays" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools Network Svg Widgets)
find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8 the target had no namespace.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

find_package(KF6SyntaxHighlighting QUIET)
if(NOT KF6SyntaxHighlighting_FOUND)
    set(advice "KSyntaxHighlighting for Qt 6 was not found, so the editor will show no colours. Install "
        "libkf6syntaxhighlighting-dev (Debian, Ubuntu), kf6-syntax-highlighting-devel (Fedora) or "
        "syntax-highlighting (Arch).")
    if(FEEDBENCH_REQUIRE_HIGHLIGHTING)
        message(FATAL_ERROR ${advice})
    endif()
    message(WARNING ${advice})
endif()

find_package(nlohmann_json QUIET)
if(nlohmann_json_FOUND)
    find_package(libmamba 2.9 QUIET)
endif()
if(NOT libmamba_FOUND)
    set(advice "libmamba 2.9 or nlohmann_json was not found, so Feedbench will not solve or read channels. Install "
        "libmamba and nlohmann_json from conda-forge, and add their environment to CMAKE_PREFIX_PATH.")
    if(FEEDBENCH_REQUIRE_SOLVER)
        message(FATAL_ERROR ${advice})
    endif()
    message(WARNING ${advice})
endif()

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
include_directories(${PROJECT_SOURCE_DIR})

# Gives TARGET the sources, and compiles those of each folder as one unit: most of the time for a single file goes into
# the same templates of Qt. So a private name must be unique in its folder.
function(feedbench_unite target)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE relative)
        cmake_path(GET relative PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Gives TARGET every source below the current folder but those of the programs.
function(feedbench_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/app/main\\.cpp$|/channel/worker/|/tests/(fixtures|benchmarks|fuzz)/")
    feedbench_unite(${target} ${sources})
    # AUTOMOC does not notice files that a glob has added until its stamp is gone.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# Embeds resources/FOLDER in TARGET as :/FOLDER.
function(feedbench_add_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    if(files)
        qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
    endif()
endfunction()

# A precompiled header holds its own path, so it differs in every clone. ccache hashes the .sum file in its place,
# which lets clones share their objects.
function(feedbench_precompile target)
    set(headers <QCoreApplication> <QAbstractItemModel> <QDateTime> <QDir> <QFile> <QFileInfo> <QFutureWatcher> <QHash>
        <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QProcess> <QRegularExpression> <QSet> <QSettings> <QTimer>
        <QtConcurrentRun> <algorithm> <functional> <memory> <optional> <unordered_map> <variant> ${ARGN})
    target_precompile_headers(${target} PRIVATE ${headers})
    file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.pch.sum
        CONTENT "${headers} ${Qt6_DIR} ${Qt6_VERSION} ${CMAKE_CXX_COMPILER_VERSION}")
endfunction()

add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)
if(FEEDBENCH_QUICK_COMPILE)
    # Most of the optimiser's time goes into inlined destructors of Qt's containers, which gain little.
    set(light "SHELL:-mllvm -inline-threshold=0" "SHELL:-mllvm -inlinehint-threshold=0" "SHELL:-mllvm -fast-isel")
    target_compile_options(feedbench_models PRIVATE ${light})
    target_compile_options(feedbench-solver PRIVATE ${light})
    # The window and the commands leave their work to the models and to Qt.
    target_compile_options(feedbench_widgets PRIVATE -O0)
    target_compile_options(feedbench_app PRIVATE -O0)
    # The linker keeps the first copy of each template, so the optimised ones must come first.
    target_link_options(feedbench PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:feedbench_models>,--no-whole-archive")
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
