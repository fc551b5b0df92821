#pragma once

#include "models/maintenance/rerender.h"
#include "models/process/latest_job.h"
#include "models/process/relay.h"

#include <QStringDecoder>
#include <QWidget>

#include <optional>

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace feedbench {

class Banner;

/// Runs a rerender with conda-smithy's output on show, then lists the jobs, pins and files that changed.
class RerenderView : public QWidget {
    Q_OBJECT

public:
    explicit RerenderView(QWidget* parent = nullptr);

    void start(const Feedstock& feedstock);

signals:
    void startRequested();
    void reviewRequested();
    /// The feedstock's files have changed on disk.
    void rerendered();

private:
    void showRunning(bool isRunning);
    void appendOutput(const QByteArray& bytes);
    void showResult(const RerenderResult& result);

    QComboBox* m_pinning;
    QPushButton* m_start;
    QPushButton* m_stop;
    Banner* m_banner;
    QTreeWidget* m_changes;
    QPlainTextEdit* m_output;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    std::optional<Relay<QByteArray>> m_relay;
    LatestJob m_job;
};

} // namespace feedbench
