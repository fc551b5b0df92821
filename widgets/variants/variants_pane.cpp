#include "widgets/variants/variants_pane.h"

#include "models/recipe/preview/live_preview.h"
#include "widgets/common/banner.h"
#include "widgets/common/layouts.h"
#include "widgets/common/splitter.h"
#include "widgets/editor/code_editor.h"
#include "widgets/variants/packages_view.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTreeView>

namespace feedbench {

VariantsPane::VariantsPane(const LivePreview* preview, QWidget* parent)
    : QWidget(parent), m_preview(preview), m_banner(new Banner), m_list(new QTreeView), m_details(new QTabWidget),
      m_rendered(new CodeEditor("meta.yaml")), m_packages(new PackagesView)
{
    m_filtered.setSourceModel(&m_model);
    m_filtered.setFilterRole(VariantListModel::searchRole);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    QLineEdit* filter = filterField(tr("Filter variants"));

    m_list->setObjectName("variants");
    m_list->setAccessibleName(tr("Variants"));
    m_list->setModel(&m_filtered);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(VariantListModel::LabelColumn, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(VariantListModel::PackagesColumn, QHeaderView::ResizeToContents);

    m_rendered->setAccessibleName(tr("Rendered recipe"));
    m_rendered->setReadOnly(true);
    m_rendered->setUndoRedoEnabled(false);
    m_rendered->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_details->setDocumentMode(true);
    m_details->addTab(m_packages, tr("Packages"));
    m_details->addTab(m_rendered, tr("Rendered"));

    setLayout(column(
        {toolStrip({Grow{filter}}), m_banner, Grow{new Splitter(Qt::Vertical, {{m_list, 130}, {m_details, 300}})}}));
    setFocusProxy(m_list);

    connect(filter, &QLineEdit::textChanged, &m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(preview, &LivePreview::changed, this, &VariantsPane::showPreview);
    connect(m_packages, &PackagesView::sourceLineChosen, this, &VariantsPane::sourceLineChosen);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid()) {
            m_chosenLabel = index.siblingAtColumn(VariantListModel::LabelColumn).data().toString();
            showCurrent();
        }
    });
}

const RenderedVariant* VariantsPane::currentVariant() const
{
    const auto found = std::ranges::find(m_model.variants(), m_chosenLabel, &RenderedVariant::label);
    return found != m_model.variants().end() ? &*found : nullptr;
}

void VariantsPane::chooseVariant(const QString& label)
{
    m_chosenLabel = label;
    if (!currentVariant() && !m_model.variants().isEmpty())
        m_chosenLabel = defaultLabel();
    if (const RenderedVariant* variant = currentVariant()) {
        const int row = static_cast<int>(variant - m_model.variants().constData());
        m_list->setCurrentIndex(m_filtered.mapFromSource(m_model.index(row, 0)));
    }
    showCurrent();
}

void VariantsPane::addDetail(QWidget* view, const QString& title)
{
    m_details->addTab(view, title);
}

void VariantsPane::showPreview()
{
    if (m_preview->isStale())
        m_banner->showMessage(Severity::Warning, tr("The recipe has an error. This is its last good preview."));
    else if (hasError(m_preview->findings()))
        m_banner->showError(tr("The recipe does not render; see Issues."));
    else
        m_banner->hide();
    m_model.setVariants(m_preview->variants());
    chooseVariant(m_chosenLabel);
}

void VariantsPane::showCurrent()
{
    const RenderedVariant* variant = currentVariant();
    m_packages->setOutputs(variant ? variant->outputs : QList<RenderedOutput>());
    m_rendered->showText(variant ? variant->rendered.text : QString());
    emit currentVariantChanged();
}

/// The first variant that this machine can build, else the first.
QString VariantsPane::defaultLabel() const
{
    const QList<RenderedVariant>& variants = m_model.variants();
    const auto native = std::ranges::find_if(variants, [](const RenderedVariant& variant) {
        return !variant.skipped && variant.targetPlatform == nativePlatform();
    });
    return native != variants.end() ? native->label : variants.value(0).label;
}

} // namespace feedbench
