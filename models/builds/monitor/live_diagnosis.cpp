#include "models/builds/monitor/live_diagnosis.h"

#include "models/core/input_error.h"
#include "models/logs/log_reader.h"

#include <QFile>

namespace feedbench {

LiveDiagnosis::LiveDiagnosis(QString log, QString feedstockFolder)
    : m_log(std::move(log)), m_feedstockFolder(std::move(feedstockFolder))
{
}

Diagnosis LiveDiagnosis::catchUp(const Cancellation& cancellation)
{
    QFile file(m_log);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_offset))
        throw InputError(m_log, "cannot be read: " + file.errorString());
    if (!m_scanner)
        m_scanner = std::make_unique<LogScanner>(m_log, m_feedstockFolder);
    // The end as it is now, or a build that prints without pause would never be reported on.
    for (const qint64 end = file.size(); m_offset < end;) {
        cancellation.throwIfCancelled();
        const QByteArray bytes = file.read(maxLineBytes);
        if (bytes.isEmpty())
            break;
        m_offset += bytes.size();
        feed({bytes.constData(), static_cast<size_t>(bytes.size())});
    }
    return m_scanner->soFar();
}

void LiveDiagnosis::feed(std::string_view bytes)
{
    const size_t firstEnd = bytes.find('\n');
    m_openLine += bytes.substr(0, std::min(firstEnd, static_cast<size_t>(maxLineBytes) - m_openLine.size()));
    if (firstEnd == std::string_view::npos)
        return;
    const size_t nextStart = bytes.rfind('\n') + 1;
    m_openLine += bytes.substr(firstEnd, nextStart - firstEnd);
    m_scanner->feed(m_openLine);
    m_openLine = bytes.substr(nextStart);
}

} // namespace feedbench
