#pragma once

#include "models/core/finding.h"

#include <QJsonArray>
#include <QJsonObject>

namespace feedbench::cli {

/// Writes to standard output. Control characters are replaced, so that text from a file cannot drive the terminal.
void print(const QString& text);
/// With known secrets redacted.
void printJson(const QJsonObject& object);
/// One "feedbench: ..." message on standard error.
void printError(const QString& message);
/// Why some of the standard output was lost; empty where all was written.
QString outputFailure();

/// Rows as aligned columns, the first row being the header.
QString tableText(const QList<QStringList>& rows);

/// "file:line:column: severity: title [rule]", as editors and CI services read it.
QString findingHeadline(const Finding& finding);

/// In both forms, the paths in a fix's diff are relative to `folder`.
QJsonArray findingsJson(const QList<Finding>& findings, const QString& folder = {});
QString findingsText(const QList<Finding>& findings, const QString& folder = {});

} // namespace feedbench::cli
