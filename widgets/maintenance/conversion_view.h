#pragma once

#include "models/core/latest_job.h"
#include "models/recipe/convert/conversion.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace feedbench {

class Banner;
class CodeEditor;
class ImpactTree;

/// Shows a meta.yaml as a recipe.yaml beside the proof, and writes it when the user says so.
class ConversionView : public QWidget {
    Q_OBJECT

public:
    explicit ConversionView(QWidget* parent = nullptr);

    void start(const Feedstock& feedstock, const FileSet& files);
    Banner* banner() const { return m_banner; }

signals:
    void writeRequested(const feedbench::Conversion& conversion);
    /// A line of meta.yaml.
    void sourceLineChosen(int line);

private:
    void present(const Conversion& conversion);

    std::optional<Conversion> m_conversion;
    QPushButton* m_write;
    Banner* m_banner;
    CodeEditor* m_text;
    ImpactTree* m_differences;
    QTreeWidget* m_remarks;
    LatestJob m_job;
};

} // namespace feedbench
