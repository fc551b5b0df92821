#pragma once

#include "models/core/text_edit.h"

#include <memory>
#include <string_view>

namespace re2 {
class RE2;
}

namespace feedbench {

struct SearchQuery {
    QString text;
    bool regex = false;
    bool matchCase = false;

    bool operator==(const SearchQuery&) const = default;
};

/// A query, compiled to match in linear time. Cheap to copy and safe to share between threads.
class LinePattern {
public:
    /// Matches nothing, as does an empty or faulty query.
    LinePattern() = default;
    explicit LinePattern(const SearchQuery& query);

    bool isEmpty() const { return !m_expression; }
    /// What is wrong with a regular expression.
    const QString& error() const { return m_error; }

    /// "^" also matches after timestamps and box edges.
    bool matches(std::string_view line) const;
    /// The first thousand matches that are not empty.
    QList<TextRange> rangesIn(const QString& line) const;

private:
    bool matchesFrom(std::string_view line, size_t start) const;
    size_t bodyStart(std::string_view line) const;

    std::shared_ptr<const re2::RE2> m_expression;
    bool m_mayBeAnchored = false;
    QString m_error;
};

} // namespace feedbench
