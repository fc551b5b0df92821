#pragma once

#include "models/core/latest_job.h"
#include "models/core/relay.h"
#include "models/recipe/rerender/rerender.h"

#include <QStringDecoder>
#include <QWidget>

#include <optional>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace feedbench {

class Banner;
class ConfigChangesTree;
class DocumentSet;

/// Runs a rerender with conda-smithy's output on show, then lists the jobs, pins and files that changed.
/// A result that loses jobs or builds waits for the user before it is taken over.
class RerenderView : public QWidget {
    Q_OBJECT

public:
    explicit RerenderView(const DocumentSet* documents, QWidget* parent = nullptr);

    void start(const Feedstock& feedstock);
    /// Chooses the installed pinning where `file` is that, and else the latest.
    void choosePinning(const QString& file);

signals:
    void startRequested();
    void previewRequested();
    void reviewRequested();
    /// The feedstock's files have changed on disk.
    void rerendered();

private:
    void showRunning(bool isRunning);
    void appendOutput(const QByteArray& bytes);
    void review(const RerenderResult& result);
    void listChanges(const RerenderResult& result);
    void apply(const RerenderResult& result);
    void undo();
    QStringList unsavedPaths() const;

    const DocumentSet* m_documents;
    QString m_root;
    TakenOver m_taken; ///< The last rerender that changed a file.
    QComboBox* m_pinning;
    QPushButton* m_start;
    QPushButton* m_stop;
    QPushButton* m_undo;
    Banner* m_banner;
    ConfigChangesTree* m_changes;
    QPlainTextEdit* m_output;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    std::optional<Relay<QByteArray>> m_relay;
    LatestJob m_job;
};

} // namespace feedbench
