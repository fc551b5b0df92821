#pragma once

#include "models/channel/provider_search.h"
#include "models/core/latest_job.h"
#include "models/core/relay.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace feedbench {

/// Asks the channel which package holds a file.
class ProviderView : public QWidget {
    Q_OBJECT

public:
    explicit ProviderView(const ChannelSet& from, QWidget* parent = nullptr);

private:
    void search();
    void present(const ProviderSearch& found);

    ChannelSet m_from;
    QLineEdit* m_word;
    QLabel* m_summary;
    QTreeWidget* m_providers;
    std::optional<Relay<ChannelProgress>> m_progress;
    LatestJob m_job;
};

} // namespace feedbench
