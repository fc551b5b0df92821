#include "models/core/input_error.h"
#include "models/process/tools.h"
#include "models/recipe/model/pinning.h"
#include "models/recipe/render/render.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

class PinningTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        QSettings().remove(pinningSettingKey());
        QSettings().remove(toolSettingKey("conda-build"));
        qputenv("CONDA_PREFIX", m_prefix);
    }

    void looksInTheSettingThenTheActiveEnvironmentThenCondaBuilds()
    {
        const Sandbox box;
        const QString program = box.write("tools/bin/conda-build", "");
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        QSettings().setValue(toolSettingKey("conda-build"), program);
        qputenv("CONDA_PREFIX", box.path("active").toUtf8());
        QVERIFY_THROWS_EXCEPTION(InputError, requirePinningFile());

        for (const QString& environment : QStringList{"tools", "active"}) {
            const QString file = box.write(environment + "/conda_build_config.yaml", "");
            QCOMPARE(findPinningFile(), file);
        }
        QSettings().setValue(pinningSettingKey(), box.path("chosen"));
        QCOMPARE(findPinningFile(), QString());
        const QString chosen = box.write("chosen/conda_build_config.yaml", "");
        QCOMPARE(findPinningFile(), chosen);
    }

    void liesUnderTheRecipesOwnValues()
    {
        const Sandbox box;
        const QString pinning = box.write("pinning.yaml", "xz: 5\nzlib: 1\n");
        box.write("recipe/conda_build_config.yaml", "zlib: 2\n");
        box.write("recipe/meta.yaml",
                  "package:\n  name: a\n  version: 1\nrequirements:\n  host:\n    - xz\n    - zlib\n");
        RenderRequest request{Feedstock::open(box.path("recipe"))};
        request.baseFiles = {pinning};
        QCOMPARE(Renderer().render(request).variants.value(0).outputs.value(0).requirements.host,
                 QList<Requirement>({{"xz 5.*", 6}, {"zlib 2.*", 7}}));
    }

private:
    QByteArray m_prefix = qgetenv("CONDA_PREFIX");
};

FEEDBENCH_SUITE(PinningTest)
#include "pinning_test.moc"
