#include "models/channel/repodata_scanner.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace feedbench {
namespace {

constexpr size_t longestText = 2048;

QStringList sortedTexts(const std::unordered_set<std::string>& texts)
{
    QStringList list;
    for (const std::string& text : texts)
        list.append(QString::fromStdString(text));
    list.sort();
    return list;
}

/// As packageNameOf(), for the millions of specs of a channel. An escape starts an operator such as `\u003e`.
std::string dependencyName(std::string_view spec)
{
    size_t start = 0;
    size_t end = 0;
    for (; end < spec.size(); ++end) {
        const char c = spec[end];
        if (c == ' ' || c == '<' || c == '>' || c == '=' || c == '!' || c == '~' || c == '[' || c == '\\')
            break;
        start = c == ':' ? end + 1 : start;
    }
    return std::string(spec.substr(start, end - start));
}

} // namespace

void RepodataScanner::feed(QByteArrayView block)
{
    const char* const begin = block.data();
    const char* const end = begin + block.size();
    for (const char* at = begin; at < end && !m_isMalformed; ++at) {
        if (!m_isInText) {
            if (static_cast<uchar>(*at) > ' ')
                takeMark(*at, m_offset + (at - begin));
            continue;
        }
        const char* const start = at;
        for (; at < end && (m_isEscaped || *at != '"'); ++at)
            m_isEscaped = !m_isEscaped && *at == '\\';
        if (m_text.size() < longestText)
            m_text.append(start, at);
        if (at == end)
            break;
        m_isInText = false;
        takeText();
    }
    m_offset += block.size();
}

void RepodataScanner::takeMark(char mark, qint64 position)
{
    const bool isByteOrderMark = position < 3 && static_cast<uchar>(mark) > 0x7f;
    if (m_depth == 0 && !isByteOrderMark && (mark != '{' || m_hasEnded)) {
        m_isMalformed = true;
    } else if (mark == '"') {
        m_isInText = true;
        m_textStart = position;
        m_text.clear();
        return;
    } else if (mark == ':' && m_depth < std::ssize(m_keys)) {
        m_keys[m_depth] = m_text;
        m_recordStart = m_depth == 2 ? m_textStart : m_recordStart;
    } else if (mark == '{' || mark == '[') {
        if (++m_depth == 2)
            m_previous = nullptr;
        else if (m_depth == 3 && mark == '{' && isInPackages())
            startRecord();
    } else if (mark == '}' || mark == ']') {
        m_hasEnded = --m_depth == 0;
        if (m_depth == 2 && m_current)
            m_current->spans.last().end = position + 1;
        if (m_depth == 2)
            m_previous = std::exchange(m_current, nullptr);
    }
    m_lastMark = mark;
}

void RepodataScanner::takeText()
{
    if (m_depth == 4 && m_current && m_keys[3] == "depends")
        m_current->needs.insert(dependencyName(m_text));
    else if (m_depth == 2 && m_lastMark == ':' && m_keys[1] == "info" && m_keys[2] == "base_url")
        m_baseUrl = m_text;
}

/// Records are keyed by NAME-VERSION-BUILD.EXTENSION.
void RepodataScanner::startRecord()
{
    const std::string& file = m_keys[2];
    const size_t build = file.rfind('-');
    const size_t version = build == std::string::npos || build == 0 ? std::string::npos : file.rfind('-', build - 1);
    if (version == std::string::npos)
        return;
    m_current = &m_names[file.substr(0, version)];
    m_current->versions.insert(file.substr(version + 1, build - version - 1));
    if (m_current != m_previous)
        m_current->spans.append({m_recordStart, m_recordStart, m_keys[1] == "packages.conda"});
}

QString RepodataScanner::baseUrl() const
{
    return QJsonDocument::fromJson("[\"" + QByteArray::fromStdString(m_baseUrl) + "\"]").array().at(0).toString();
}

QHash<QString, QByteArray> RepodataScanner::entries() const
{
    QHash<QString, QByteArray> all;
    for (const auto& [name, gathered] : m_names) {
        all.insert(QString::fromStdString(name),
                   packed(NameEntry{gathered.spans, sortedTexts(gathered.needs), sortedTexts(gathered.versions)}));
    }
    return all;
}

} // namespace feedbench
