#include "widgets/variants/variant_box.h"

#include "models/recipe/model/render_result.h"
#include "widgets/common/layouts.h"

#include <QAbstractItemView>

namespace feedbench {

VariantBox::VariantBox()
{
    setAccessibleName(tr("Variant"));
    setPlaceholderText(tr("No variant"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    connect(this, &QComboBox::activated, this, [this](int index) { emit variantChosen(m_labels.value(index)); });
}

void VariantBox::showVariants(const QList<RenderedVariant>& variants, const RenderedVariant* current)
{
    QStringList labels;
    for (const RenderedVariant& variant : variants)
        labels.append(variant.label);
    if (std::exchange(m_labels, labels) != labels) {
        clear();
        for (const QString& label : std::as_const(labels))
            addItem(shownLabel(label));
        view()->setMinimumWidth(view()->sizeHintForColumn(0));
    }
    setCurrentIndex(current ? static_cast<int>(labels.indexOf(current->label)) : -1);
    setToolTip(plainToolTip(currentText()));
}

} // namespace feedbench
