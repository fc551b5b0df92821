#include "widgets/findings/provider_view.h"

#include "models/channel/channel_wording.h"
#include "models/packages/package.h"
#include "widgets/common/layouts.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace feedbench {

ProviderView::ProviderView(const ChannelSet& from, QWidget* parent)
    : QWidget(parent), m_from(from), m_word(new QLineEdit), m_summary(plainLabel()), m_providers(new QTreeWidget)
{
    QStringList channels;
    for (const QString& channel : from.channels)
        channels.append(channelName(channel));
    m_word->setObjectName("providedFile");
    m_word->setAccessibleName(tr("The file to find"));
    m_word->setPlaceholderText(tr("A header, library, program or Python module, such as zlib.h, -lz, cmake or yaml"));
    m_summary->setObjectName("providerSummary");
    m_summary->setText(tr("Searches %1 for %2, and confirms each answer in the package's own files.")
                           .arg(channels.join(", "), from.subdir));
    m_summary->setWordWrap(true);
    m_summary->setMargin(6);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_providers->setAccessibleName(tr("Packages"));
    m_providers->setFrameShape(QFrame::NoFrame);
    m_providers->setRootIsDecorated(false);
    m_providers->setHeaderLabels({tr("Package"), tr("Version"), tr("Channel"), tr("File")});
    m_providers->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* find = new QPushButton(tr("Find"));
    setLayout(column({toolStrip({Grow{m_word}, find}), m_summary, Grow{m_providers}}));
    setFocusProxy(m_word);
    connect(find, &QPushButton::clicked, this, &ProviderView::search);
    connect(m_word, &QLineEdit::returnPressed, this, &ProviderView::search);
    connect(&m_job, &LatestJob::failed, m_summary, &QLabel::setText);
}

void ProviderView::search()
{
    if (m_word->text().trimmed().isEmpty())
        return;
    m_providers->clear();
    m_summary->setText(tr("Searching…"));
    const auto show = [this](const ChannelProgress& progress) {
        m_summary->setText(ChannelWording::progress(progress));
    };
    m_job.start(
        [from = m_from, word = m_word->text(),
         onProgress = m_progress.emplace(show).sender()](const Cancellation& cancellation) {
            requireSolver();
            ChannelClient client(Reach::Network, cancellation, onProgress);
            return searchProviders(client, from, word);
        },
        [this](const ProviderSearch& found) { present(found); });
}

void ProviderView::present(const ProviderSearch& found)
{
    m_progress.reset();
    m_summary->setText(found.summary());
    for (const auto& [package, path] : found.providers)
        new QTreeWidgetItem(m_providers, {package.name, package.version, package.channel, path});
}

} // namespace feedbench
