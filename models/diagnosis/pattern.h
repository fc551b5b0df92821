#pragma once

#include <QList>
#include <QString>

#include <memory>
#include <optional>
#include <string_view>

namespace feedbench {

struct Capture {
    QString name;
    QString text;
};

/// An RE2 expression, compiled when it is first used: a log wakes few of the rules. Safe to share between threads.
class Pattern {
public:
    explicit Pattern(std::string source);

    const std::string& source() const;
    /// Why the expression does not compile, or nothing. Such a pattern matches no text.
    QString error() const;

    bool isIn(std::string_view text) const;
    /// The named groups that took part in the first match, in their order.
    std::optional<QList<Capture>> match(std::string_view text) const;
    /// The first named group that took part, or an empty string.
    QString capture(std::string_view text) const;

private:
    class Compiled;
    std::shared_ptr<Compiled> m_compiled;
};

} // namespace feedbench
