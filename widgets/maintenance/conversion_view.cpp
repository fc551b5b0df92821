#include "widgets/maintenance/conversion_view.h"

#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/editor/code_editor.h"
#include "widgets/variants/impact_tree.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace feedbench {
namespace {

enum ConversionRole { MetaLineRole = Qt::UserRole, NewLineRole };

} // namespace

ConversionView::ConversionView(QWidget* parent)
    : QWidget(parent), m_write(new QPushButton(tr("Replace meta.yaml"))), m_banner(new Banner),
      m_text(new CodeEditor("recipe.yaml")), m_differences(new ImpactTree), m_remarks(new QTreeWidget)
{
    m_write->setObjectName("writeConversion");
    m_write->setToolTip(
        tr("Write recipe.yaml and set conda_build_tool. Unless git has meta.yaml, it stays as meta.yaml.orig."));
    m_text->setAccessibleName(tr("The new recipe.yaml"));
    m_text->setReadOnly(true);
    m_remarks->setObjectName("conversionRemarks");
    m_remarks->setAccessibleName(tr("Notes on the conversion"));
    m_remarks->setFrameShape(QFrame::NoFrame);
    m_remarks->setRootIsDecorated(false);
    m_remarks->setWordWrap(true);
    m_remarks->setHeaderLabels({tr("Where"), tr("Note")});
    m_remarks->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* splitter = new QSplitter(Qt::Vertical);
    for (QWidget* part : std::initializer_list<QWidget*>{m_differences, m_remarks, m_text})
        splitter->addWidget(part);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({200, 80, 240});
    setLayout(column(
        {toolStrip({plainLabel(tr("meta.yaml as a recipe.yaml")), Stretch{}, m_write}), m_banner, Grow{splitter}}));
    setFocusProxy(m_text);

    connect(m_write, &QPushButton::clicked, this, [this] { emit writeRequested(Conversion(*m_conversion)); });
    connect(&m_job, &LatestJob::failed, m_banner, &Banner::showError);
    connect(m_remarks, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const int line = item->data(0, MetaLineRole).toInt(); line > 0)
            emit sourceLineChosen(line);
        if (const int line = item->data(0, NewLineRole).toInt(); line > 0)
            m_text->goTo(line);
    });
}

void ConversionView::start(const Feedstock& feedstock, const FileSet& files)
{
    m_write->setEnabled(false);
    if (!m_conversion) {
        m_differences->hide();
        m_remarks->hide();
    }
    m_banner->showMessage(Severity::Hint, tr("Converting…"));
    m_job.start([=](const Cancellation& cancellation) { return planConversion(feedstock, files, cancellation); },
                [this](const Conversion& conversion) { present(conversion); });
}

void ConversionView::present(const Conversion& conversion)
{
    m_conversion = conversion;
    m_write->setEnabled(true);
    m_text->showText(conversion.text());
    m_differences->setImpact(conversion.differences);
    m_differences->setVisible(!conversion.differences.changes.isEmpty());
    m_remarks->clear();
    const auto add = [this](Severity severity, const QString& place, QString text, ConversionRole role, qint64 line) {
        auto* item =
            new QTreeWidgetItem(m_remarks, {line > 0 ? place + ':' + QString::number(line) : place, text.remove(u'`')});
        item->setIcon(0, theme::icon(severity));
        item->setToolTip(1, plainToolTip(text));
        item->setData(0, role, line);
    };
    for (const Finding& error : conversion.errors)
        add(Severity::Error, QFileInfo(error.location.file).fileName(), error.title, NewLineRole, error.location.line);
    for (const bool isLost : {true, false}) {
        for (const convert::Remark& remark : conversion.remarks) {
            if (remark.isLost == isLost)
                add(isLost ? Severity::Warning : Severity::Hint, "meta.yaml",
                    isLost ? tr("Not carried over: %1").arg(remark.text) : remark.text, MetaLineRole, remark.line);
        }
    }
    m_remarks->setVisible(m_remarks->topLevelItemCount() > 0);
    m_write->setText(conversion.isProven() ? tr("Replace meta.yaml") : tr("Replace meta.yaml Anyway"));
    const QString summary = conversion.summary().join(u' ');
    if (conversion.isProven() && !conversion.losesLines())
        m_banner->showSuccess(summary);
    else
        m_banner->showMessage(Severity::Warning, summary);
}

} // namespace feedbench
