#include "models/builds/runners/launch.h"
#include "models/core/text_file.h"
#include "models/process/run_process.h"
#include "tests/support/loopback_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    const ProcessResult result = runProcess(
        {.program = program, .arguments = arguments, .environment = QProcessEnvironment::systemEnvironment()});
    if (!result.succeeded())
        throw std::runtime_error(result.errors.toStdString());
    return result.output;
}

/// This machine's Bash and rattler-build. The container has no network, so what would install CI's own tools is empty.
QByteArray imageLayer(const Sandbox& box)
{
    const QString pack = box.writeProgram("pack", R"sh(set -e; mkdir -p $BOX/image; cd $BOX/image
        mkdir -p bin usr/bin tmp root opt/conda/conda-meta; touch opt/conda/conda-meta/history
        for name in bash cat cp date env mkdir mv rattler-build sleep touch; do
            path=$(realpath $(type -P $name))
            cp -L --parents $path $(ldd $path | grep -o '/[^ ]*') .
            [ -e usr/bin/$name ] || ln -s $path usr/bin/$name
        done
        [ -e bin/bash ] || ln -s ../usr/bin/bash bin/bash
        for name in micromamba setup_conda_rc make_build_number; do ln -s /bin/true usr/bin/$name; done
        cp /bin/true bin
        echo 'export HOST_PLATFORM=linux-64 BUILD_PLATFORM=linux-64 CONDA_BLD_PATH=$FEEDSTOCK_ROOT/build_artifacts' > usr/bin/run_conda_forge_build_setup
        tar c .)sh");
    return outputOf(pack, {});
}

/// conda-smithy's script always pulls, so a registry on loopback serves the image. Returns its name.
QByteArray serveImage(LoopbackServer& registry, const QByteArray& layer)
{
    const auto blob = [&](const QByteArray& bytes, const char* type) {
        const QByteArray digest = "sha256:" + sha256Of(bytes);
        registry.serve("/v2/builder/blobs/" + digest, bytes);
        return QJsonObject{{"mediaType", type}, {"size", bytes.size()}, {"digest", QString(digest)}};
    };
    const QJsonObject files = blob(layer, "application/vnd.docker.image.rootfs.diff.tar.gzip");
    const QJsonObject config{{"architecture", "amd64"},
                             {"os", "linux"},
                             {"config", QJsonObject{{"Env", QJsonArray{"PATH=/usr/bin:/bin"}}}},
                             {"rootfs", QJsonObject{{"type", "layers"}, {"diff_ids", QJsonArray{files["digest"]}}}}};
    const QByteArray type = "application/vnd.docker.distribution.manifest.v2+json";
    const QByteArray manifest =
        QJsonDocument(QJsonObject{{"schemaVersion", 2},
                                  {"mediaType", QString(type)},
                                  {"config", blob(QJsonDocument(config).toJson(),
                                                  "application/vnd.docker.container.image.v1+json")},
                                  {"layers", QJsonArray{files}}})
            .toJson();
    registry.serve("/v2/", "{}");
    for (const QByteArray& name : {QByteArray("latest"), QByteArray("sha256:" + sha256Of(manifest))})
        registry.answer("/v2/builder/manifests/" + name,
                        "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Type: " + type +
                            "\r\nContent-Length: " + QByteArray::number(manifest.size()) + "\r\n\r\n" + manifest);
    return registry.url("/builder").replace("http://", "");
}

} // namespace

class RealDockerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("FEEDBENCH_TEST_DOCKER_HOST"))
            QSKIP("Needs the Docker engine that tests/rigs/with-services starts.");
        qputenv("DOCKER_HOST", qgetenv("FEEDBENCH_TEST_DOCKER_HOST"));
    }

    void runsCondaSmithysScriptsAndStopsThemMidway()
    {
        constexpr int patience = 120'000;
        const Sandbox box;
        const Sandbox feedstock;
        LoopbackServer registry;
        const auto image = setVariable("DOCKER_IMAGE", serveImage(registry, imageLayer(box)));
        feedstock.write("conda-forge.yml", "conda_build_tool: rattler-build\nconda_install_tool: micromamba\n");
        feedstock.write("recipe/recipe.yaml",
                        "package:\n  name: demo\n  version: '1'\nbuild:\n  number: 0\n  noarch: generic\n"
                        "about:\n  summary: Demo\n  license: MIT\nextra:\n  recipe-maintainers:\n    - demo\n");
        feedstock.write("recipe/build.sh", "touch $PREFIX/demo.txt\n");
        feedstock.commit();
        QCOMPARE(runFeedbench({"rerender", feedstock.path(), "--installed-pinning"}).status, 0);
        const CommandResult whole = runFeedbench({"build", feedstock.path(), "--docker", "--json"});
        QVERIFY2(whole.status == 0, qPrintable(whole.errors.right(3000)));
        QVERIFY(QFile::exists(whole.json().value("runs")[0]["packages"][0].toString()));

        feedstock.write("recipe/build.sh", "echo midway; sleep 600\n");
        const RunStore store;
        const BuildRun run =
            launchBuild({.feedstock = Feedstock::open(feedstock.path()), .config = "linux_64_", .docker = true}, store);
        QTRY_VERIFY_WITH_TIMEOUT(TextFile::read(run.logPath()).text().contains("midway"), patience);
        const QStringList list{"ps", "--all", "--quiet", "--filter", "name=feedbench-" + run.id};
        QVERIFY(!outputOf("docker", list).isEmpty());
        store.requestStop(run.id);
        QTRY_COMPARE_WITH_TIMEOUT(store.read(run.id).state, BuildRun::State::Stopped, patience);
        QCOMPARE(outputOf("docker", list), "");
    }
};

FEEDBENCH_SUITE(RealDockerTest)
#include "real_docker_test.moc"
