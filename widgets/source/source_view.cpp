#include "widgets/source/source_view.h"

#include "models/core/input_error.h"
#include "models/core/text_file.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/common/theme.h"
#include "widgets/editor/code_editor.h"
#include "widgets/source/job_strip.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBlock>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace feedbench {
namespace {

enum SourceRole { PathRole = Qt::UserRole, LineRole };

constexpr qsizetype mostMatches = 1000;

} // namespace

SourceView::SourceView(QWidget* parent)
    : QWidget(parent), m_status(new JobStrip(&m_job)), m_banner(new Banner), m_side(new QTabWidget),
      m_files(new QTreeWidget), m_query(filterField(tr("Find in Files"))), m_matches(new QListWidget),
      m_series(new QListWidget), m_page(new QWidget), m_place(plainLabel()),
      m_edit(namedButton("editSourceFile", tr("Edit This File"),
                         tr("Open a copy in the editor, to make a patch from it"))),
      m_save(namedButton("saveSourceEdits", tr("Save as Patch…"), tr("Turn your edits of source files into a patch")))
{
    m_files->setAccessibleName(tr("The files of the source"));
    m_files->setHeaderHidden(true);
    m_files->setUniformRowHeights(true);
    m_query->setObjectName("findInSource");
    m_matches->setObjectName("sourceMatches");
    m_matches->setAccessibleName(tr("Matches"));
    m_matches->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_place->setObjectName("sourcePlace");
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* finder = new QWidget;
    finder->setLayout(column({toolStrip({Grow{m_query}}), Grow{m_matches}}));
    m_side->setDocumentMode(true);
    m_side->setAccessibleName(tr("Source"));
    m_side->addTab(m_files, tr("Files"));
    m_side->addTab(finder, tr("Find"));
    m_side->addTab(createSeries(), tr("Patches"));
    for (QFrame* list : std::initializer_list<QFrame*>{m_files, m_matches, m_series})
        list->setFrameShape(QFrame::NoFrame);
    m_editor = new CodeEditor({});
    m_page->setLayout(column({toolStrip({Grow{m_place}, m_edit}), Grow{m_editor}}));
    QPushButton* reload =
        namedButton("reloadSource", tr("Reload"), tr("Take the source and the patches that the recipe has now"));
    setLayout(column({toolStrip({Grow{m_status}, m_save, reload}), m_banner,
                      Grow{new Splitter(Qt::Horizontal, {{m_side, 300}, {m_page, 700}})}}));
    setFocusProxy(m_files);

    connect(&m_job, &LatestJob::failed, m_banner, &Banner::showError);
    connect(&m_search, &LatestJob::failed, m_banner, &Banner::showError);
    connect(reload, &QPushButton::clicked, this, &SourceView::reloadRequested);
    connect(m_save, &QPushButton::clicked, this, &SourceView::saveRequested);
    connect(m_edit, &QPushButton::clicked, this, [this] { emit editRequested(m_path, m_editor->currentLine()); });
    connect(m_query, &QLineEdit::textChanged, this, &SourceView::search);
    connect(m_files, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (item->childCount() == 0)
            addChildren(item, item->data(0, PathRole).toString());
    });
    connect(m_files, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const QString path = item ? item->data(0, PathRole).toString() : "/"; !path.endsWith(u'/'))
            showFile(path, 0);
    });
    connect(m_matches, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(PathRole).isValid())
            showFile(item->data(PathRole).toString(), item->data(LineRole).toInt());
    });
    showFile({}, 0);
}

QWidget* SourceView::createSeries()
{
    m_series->setObjectName("patchSeries");
    m_series->setAccessibleName(tr("Patches"));
    QPushButton* up = namedButton("movePatchUp", tr("Up"), tr("Apply this patch earlier"));
    QPushButton* down = namedButton("movePatchDown", tr("Down"), tr("Apply this patch later"));
    QPushButton* drop =
        namedButton("dropPatch", tr("Drop"), tr("Take it out of the recipe, with its comment and its file"));
    connect(up, &QPushButton::clicked, this, [this] { emit moveRequested(m_series->currentItem()->text(), -1); });
    connect(down, &QPushButton::clicked, this, [this] { emit moveRequested(m_series->currentItem()->text(), 1); });
    connect(drop, &QPushButton::clicked, this, [this] { emit dropRequested(m_series->currentItem()->text()); });
    connect(m_series, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit patchChosen(item->data(PathRole).toString()); });
    const auto follow = [this, up, down, drop](int index) {
        for (QPushButton* button : {up, down, drop})
            button->setEnabled(index >= 0);
        const SourceFiles changed = index < 0 ? SourceFiles() : m_source->states[index + 1];
        for (const QString& path : changed.keys()) {
            if (m_source->patchesOf(path).contains(index))
                return showFile(path, m_source->blame(path).key(m_source->patches[index].name));
        }
    };
    connect(m_series, &QListWidget::currentRowChanged, this, follow);
    follow(-1);
    auto* page = new QWidget;
    page->setLayout(column({toolStrip({up, down, drop, Stretch{}}), Grow{m_series}}));
    return page;
}

void SourceView::load(const Loader& loader)
{
    m_banner->hide();
    m_job.start([loader, listener = m_status->listener()](
                    const Cancellation& cancellation) { return loader(listener, cancellation); },
                [this](const PatchedSource& source) { take(source); });
}

void SourceView::take(const PatchedSource& source)
{
    const QString chosen = m_series->currentItem() ? m_series->currentItem()->text() : QString();
    m_series->setCurrentRow(-1);
    m_series->clear();
    m_files->clear();
    m_source = source;
    m_paths = source.tree.paths();
    addChildren(m_files->invisibleRootItem(), {});
    for (qsizetype index = 0; index < source.patches.size(); ++index) {
        const bool fits = source.outcomes[index].verdict <= PatchOutcome::Verdict::Fuzzy;
        auto* item =
            new QListWidgetItem(fits ? theme::icon("success", theme::Tone::Good) : theme::icon(Severity::Error),
                                source.patches[index].name, m_series);
        item->setData(PathRole, source.patches[index].path);
        if (item->text() == chosen)
            m_series->setCurrentItem(item);
    }
    m_save->setVisible(!source.sources.isEmpty());
    m_status->setText(source.sources.isEmpty()
                          ? tr("The work folder of the build. Files: %1.").arg(m_paths.size())
                          : tr("Files: %1. Patches: %2.").arg(m_paths.size()).arg(source.patches.size()) +
                                (source.variant.isEmpty() ? QString() : " (" + source.variant + ')'));
    if (!source.notes.isEmpty())
        m_banner->showMessage(Severity::Warning, source.notes.mid(0, 3).join(u' '));
    showFile(source.tree.contains(m_path) ? m_path : QString(), m_editor->currentLine());
    search();
    if (!m_wanted.isEmpty())
        showPlace(std::exchange(m_wanted, {}));
}

void SourceView::addChildren(QTreeWidgetItem* parent, const QString& folder)
{
    QStringList patched = m_source->states.last().keys();
    patched.removeIf([this](const QString& path) { return m_source->patchesOf(path).isEmpty(); });
    QList<QTreeWidgetItem*> items;
    qsizetype folders = 0;
    for (auto each = std::ranges::lower_bound(m_paths, folder); each != m_paths.end() && each->startsWith(folder);) {
        const qsizetype slash = each->indexOf(u'/', folder.size());
        const QString path = slash < 0 ? *each : each->first(slash + 1);
        auto* item = new QTreeWidgetItem({path.sliced(folder.size()).section(u'/', 0, 0)});
        const bool isPatched = std::ranges::any_of(
            patched, [&](const QString& file) { return slash < 0 ? file == path : file.startsWith(path); });
        item->setData(0, PathRole, path);
        item->setIcon(0,
                      theme::icon(slash < 0 ? "file" : "folder", isPatched ? theme::Tone::Accent : theme::Tone::Muted));
        QFont look = font();
        look.setBold(isPatched);
        item->setFont(0, look);
        if (slash >= 0)
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        items.insert(slash < 0 ? items.size() : folders++, item);
        each = std::find_if(each + 1, m_paths.end(),
                            [&](const QString& next) { return slash < 0 || !next.startsWith(path); });
    }
    parent->addChildren(items);
}

void SourceView::showPlace(const QList<SourceMatch>& places)
{
    if (!source()) {
        m_wanted = places;
        return;
    }
    for (const SourceMatch& place : places) {
        if (const QString path = m_source->fileNamedBy(place.path); !path.isEmpty()) {
            showFile(path, place.line);
            m_editor->setFocus();
            return;
        }
    }
    m_banner->showMessage(Severity::Warning,
                          tr("%1 is no file of this source. The build may make it, or a requirement may bring it.")
                              .arg(places.value(0).path));
}

void SourceView::showFile(const QString& path, int line)
{
    m_path = path;
    m_blame.clear();
    auto* editor = new CodeEditor(path);
    editor->setObjectName("sourceText");
    editor->setAccessibleName(tr("Source"));
    editor->setReadOnly(true);
    editor->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    editor->setTabChangesFocus(true);
    delete m_page->layout()->replaceWidget(m_editor, editor);
    delete std::exchange(m_editor, editor);
    m_edit->setEnabled(false);
    try {
        if (path.isEmpty()) {
            m_place->setText(tr("Choose a file."));
            return;
        }
        if (m_source->tree.sizeOf(path) > maxRecipeBytes)
            throw InputError(path, "exceeds the limit of 5 MB");
        editor->showText(TextFile::decode(m_source->tree.bytes(path), path).text());
        m_blame = m_source->blame(path);
    } catch (const InputError& error) {
        m_place->setText(error.message());
        return;
    }
    QList<QTextEdit::ExtraSelection> marks;
    QColor tint = theme::color(theme::Tone::Good);
    tint.setAlphaF(0.18F);
    for (const int number : m_blame.keys()) {
        QTextEdit::ExtraSelection& mark = marks.emplaceBack();
        mark.cursor = QTextCursor(editor->document()->findBlockByNumber(number - 1));
        mark.format.setBackground(tint);
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    editor->setMarks(CodeEditor::Layer::Matches, marks);
    connect(editor, &CodeEditor::cursorPositionChanged, this, &SourceView::showAuthor);
    connect(editor, &CodeEditor::hovered, this,
            [this](int number, int, QPoint position) { m_editor->showTip(number, position, m_blame.value(number)); });
    m_edit->setEnabled(!m_source->sources.isEmpty());
    editor->show();
    m_page->layout()->activate();
    editor->goTo(line > 0 ? line : m_blame.isEmpty() ? 1 : m_blame.firstKey());
    showAuthor();
}

void SourceView::showAuthor()
{
    const int line = m_editor->currentLine();
    const QString place = m_path + ':' + QString::number(line);
    m_place->setText(m_blame.contains(line) ? tr("%1, changed by %2").arg(place, m_blame[line]) : place);
}

void SourceView::search()
{
    m_matches->clear();
    if (!m_source || m_query->text().isEmpty()) {
        m_search.cancel();
        return;
    }
    m_search.start([source = *m_source, text = m_query->text()](
                       const Cancellation& cancellation) { return source.find(text, mostMatches, cancellation); },
                   [this](const QList<SourceMatch>& matches) {
                       for (const SourceMatch& match : matches) {
                           auto* item = new QListWidgetItem(
                               match.path + ':' + QString::number(match.line) + "\n    " + match.text, m_matches);
                           item->setData(PathRole, match.path);
                           item->setData(LineRole, match.line);
                       }
                       if (matches.isEmpty() || matches.size() == mostMatches)
                           m_matches->addItem(matches.isEmpty() ? tr("No file holds it.")
                                                                : tr("There are more. Type more of it."));
                   });
}

} // namespace feedbench
