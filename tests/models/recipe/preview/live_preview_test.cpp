#include "models/recipe/preview/live_preview.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

using namespace feedbench;
using namespace feedbench::test;

namespace {

QString recipeOfVersion(int version)
{
    return QString("package:\n  name: demo\n  version: '%1'\nrequirements:\n  host:\n    - zlib\n").arg(version);
}

RenderRequest feedstockWith(const Sandbox& box, int configs, const QString& file = "meta.yaml")
{
    box.write("recipe/" + file, recipeOfVersion(0).toUtf8());
    for (int i = 0; i < configs; ++i) {
        box.write(QString(".ci_support/linux_64_zlib%1.yaml").arg(i),
                  QString("zlib:\n- '%1'\ntarget_platform:\n- linux-64\n").arg(i).toUtf8());
    }
    return {Feedstock::open(box.path())};
}

RenderRequest withRecipe(RenderRequest request, const QString& text)
{
    request.files = request.files.withText(request.feedstock.recipeFile, text);
    return request;
}

int versionShown(const LivePreview& preview, int row)
{
    return preview.variants().value(row).outputs.value(0).version.toInt();
}

/// The disk, where reading one file waits until the test allows it.
class GatedFiles : public FileSource {
public:
    explicit GatedFiles(QString name) : m_name(std::move(name)) {}

    void open() { m_gate.release(1000); }
    bool isFile(const QString& path) const override { return m_disk.isFile(path); }
    QStringList fileNames(const QString& folder) const override { return m_disk.fileNames(folder); }
    QStringList folderNames(const QString& folder) const override { return m_disk.folderNames(folder); }

    QString read(const QString& path) const override
    {
        if (path.endsWith(m_name))
            m_gate.tryAcquire(1, patience);
        return m_disk.read(path);
    }

private:
    QString m_name;
    FileSet m_disk;
    mutable QSemaphore m_gate;
};

} // namespace

class LivePreviewTest : public QObject {
    Q_OBJECT

private slots:
    void showsThePreferredConfigWithoutWaitingForOthers()
    {
        const Sandbox box;
        RenderRequest request = feedstockWith(box, 3);
        const auto files = std::make_shared<GatedFiles>("zlib0.yaml");
        request.files = FileSet(files);
        LivePreview preview;
        preview.setPreferredConfig("linux_64_zlib2");
        for (const int version : {1, 2}) {
            preview.update(withRecipe(request, recipeOfVersion(version)));
            QTRY_COMPARE_WITH_TIMEOUT(versionShown(preview, 0), version, patience);
            QCOMPARE(preview.variants().first().config, "linux_64_zlib2");
            QVERIFY(preview.isRendering());
        }
        files->open();
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isRendering(), patience);
        QVERIFY(preview.variants() == Renderer().render(withRecipe(request, recipeOfVersion(2))).variants);
    }

    void everyConfigAdvancesUnderCeaselessTyping()
    {
        const Sandbox box;
        const RenderRequest request = feedstockWith(box, 70);
        LivePreview preview;
        int version = 0;
        QTimer keys;
        connect(&keys, &QTimer::timeout, [&] { preview.update(withRecipe(request, recipeOfVersion(++version))); });
        keys.start(0);
        QTRY_VERIFY_WITH_TIMEOUT(versionShown(preview, 0) > 1 && versionShown(preview, 69) > 1, patience);
        keys.stop();
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isRendering(), patience);
        QVERIFY(preview.variants() == Renderer().render(withRecipe(request, recipeOfVersion(version))).variants);
    }

    void keepsTheLastGoodVariantOfAConfigThatBreaks()
    {
        const Sandbox box;
        const RenderRequest request = feedstockWith(box, 2);
        LivePreview preview;
        preview.update(withRecipe(request, recipeOfVersion(1)));
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isRendering(), patience);
        preview.update(withRecipe(request, recipeOfVersion(2) + "{% if  # [zlib == 1]\n"));
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isRendering(), patience);
        QVERIFY(preview.isStale());
        QCOMPARE(preview.findings().size(), 1);
        QCOMPARE(versionShown(preview, 0), 2);
        QCOMPARE(versionShown(preview, 1), 1);
    }

    void rendersOnlyTheLastOfABurstOfRecipeYamlEdits()
    {
        const Sandbox box;
        const RenderRequest request = feedstockWith(box, 2, "recipe.yaml");
        LivePreview preview;
        QSet<int> shown;
        preview.update(request);
        connect(&preview, &LivePreview::changed, [&] { shown.insert(versionShown(preview, 0)); });
        for (int version = 1; version <= 9; ++version)
            preview.update(withRecipe(request, recipeOfVersion(version)));
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isRendering(), patience);
        QCOMPARE(shown, QSet<int>{9});
        QCOMPARE(versionShown(preview, 1), 9);
    }

    void reportsARequestThatCannotBeUsed()
    {
        const Sandbox box;
        RenderRequest request = feedstockWith(box, 1);
        request.platform = "amiga-68k";
        LivePreview preview;
        preview.update(request);
        QVERIFY(!preview.isRendering());
        QVERIFY(preview.findings().value(0).title.contains("amiga-68k"));
    }
};

FEEDBENCH_SUITE(LivePreviewTest)
#include "live_preview_test.moc"
