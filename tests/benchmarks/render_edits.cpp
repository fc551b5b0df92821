// Times LivePreview from an edit until every config shows it. bench_render.py drives it:
//   feedbench_render_edits FEEDSTOCK PATTERN REPLACEMENT
// Each edit replaces the first match of PATTERN, with a new number for `%1`, so no text is rendered twice.

#include "models/recipe/preview/live_preview.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTextStream>

#include <ctime>

using namespace feedbench;

namespace {

constexpr int editCount = 41;

void renderFully(LivePreview& preview, const RenderRequest& request)
{
    preview.update(request);
    while (preview.isRendering())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (hasError(preview.findings()))
        throw std::runtime_error(preview.findings().first().title.toStdString());
}

/// Prints the wall and the processor seconds of each edit.
void timeEdits(const QString& path, const QString& pattern, const QString& replacement)
{
    RenderRequest request{Feedstock::open(path)};
    const QString file = request.feedstock.recipeFile;
    const QString text = request.files.read(file);
    const QRegularExpressionMatch place = QRegularExpression(pattern).match(text);
    if (!place.hasMatch())
        throw std::runtime_error("the recipe has no place for this edit");
    LivePreview preview;
    renderFully(preview, request);
    for (int edit = 1; edit <= editCount; ++edit) {
        request.files = request.files.withText(
            file, QString(text).replace(place.capturedStart(), place.capturedLength(), replacement.arg(edit)));
        QElapsedTimer wall;
        wall.start();
        const std::clock_t started = std::clock();
        renderFully(preview, request);
        QTextStream(stdout) << static_cast<double>(wall.nsecsElapsed()) / 1e9 << ' '
                            << static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC << '\n';
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        timeEdits(arguments.value(1), arguments.value(2), arguments.value(3));
    } catch (const std::exception& error) {
        QTextStream(stderr) << error.what() << '\n';
        return 1;
    }
    return 0;
}
