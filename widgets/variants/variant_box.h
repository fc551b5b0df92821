#pragma once

#include <QComboBox>

namespace feedbench {

struct RenderedVariant;

/// Chooses the variant in views that stand in the place of the variants pane. Listen to textActivated().
class VariantBox : public QComboBox {
    Q_OBJECT

public:
    VariantBox();

    void showVariants(const QList<RenderedVariant>& variants, const RenderedVariant* current);

signals:
    void variantChosen(const QString& label);

private:
    QStringList m_labels;
};

} // namespace feedbench
