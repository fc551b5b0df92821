#include "tests/support/stand_in_builder.h"

#include "models/process/tools.h"

#include <QSettings>
#include <QTest>

namespace feedbench::test {

StandInBuilder::StandInBuilder(const QByteArray& script) : m_dataHome(qgetenv("XDG_DATA_HOME"))
{
    box.write("my feedstock/recipe/meta.yaml", "package:\n  name: tiny\n  version: 1.0\n");
    const QString tool = box.write("builder", "#!/bin/bash\nBOX=$(dirname \"$0\")\n"
                                              "await() { until [ -e \"$BOX/$1\" ]; do sleep 0.05; done; }\n" +
                                                  script + '\n');
    QFile::setPermissions(tool, QFile::permissions(tool) | QFile::ExeOwner);
    QSettings().setValue(toolSettingKey("conda-build"), tool);
    qputenv("XDG_DATA_HOME", box.path("data").toUtf8());
}

StandInBuilder::~StandInBuilder()
{
    for (const QString& id : store.ids()) {
        std::ignore = inputErrorOf([&] { store.requestStop(id); }); // A test may have damaged its record.
        std::ignore = QTest::qWaitFor([&] { return !store.isSupervised(id); }, 60'000);
    }
    QSettings().remove(toolSettingKey("conda-build"));
    qputenv("XDG_DATA_HOME", m_dataHome);
}

BuildRequest StandInBuilder::request() const
{
    return {Feedstock::open(box.path("my feedstock"))};
}

BuildRun StandInBuilder::waitForEnd(const QString& id) const
{
    std::ignore = QTest::qWaitFor([&] { return !store.isSupervised(id); }, 60'000);
    return store.read(id);
}

} // namespace feedbench::test
