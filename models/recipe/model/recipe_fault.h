#pragma once

#include "models/core/finding.h"

#include <exception>

namespace feedbench {

Finding renderFinding(const QString& rule, Severity severity, const QString& title, const Location& location,
                      const QString& explanation = {});

/// Appends the findings that are not there yet.
void addFindings(QList<Finding>& findings, const QList<Finding>& more);

/// Stops the rendering of one config, which then reports the finding.
class RecipeFault : public std::exception {
public:
    RecipeFault(const QString& rule, const QString& title, const Location& location, const QString& explanation = {})
        : m_finding(renderFinding(rule, Severity::Error, title, location, explanation))
    {
    }

    explicit RecipeFault(Finding finding) : m_finding(std::move(finding)) {}

    const char* what() const noexcept override { return "the recipe cannot be rendered"; }
    const Finding& finding() const { return m_finding; }

private:
    Finding m_finding;
};

} // namespace feedbench
