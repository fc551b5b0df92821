#pragma once

#include "models/core/finding.h"

#include <QMap>

namespace feedbench::fuzz {

/// Lets only the exceptions pass that its parser documents, and checks what callers rely on.
using Target = void (*)(const QByteArray& bytes);
using Targets = QMap<QByteArray, Target>;

Targets recipeTargets();
Targets fileTargets();

void require(bool holds, const char* promise);
void requireWithin(TextRange range, const QString& text);

QString textOf(const QByteArray& bytes);
/// For the parsers that read a path.
QString fileWith(const QByteArray& bytes);
/// Several files in one input: each follows a line `--> NAME`.
QHash<QString, QByteArray> filesIn(const QByteArray& bytes);
/// A folder with a file for each of `names`, which is empty where the input lacks it.
QString folderWith(const QByteArray& bytes, const QStringList& names);
/// Goes on after a refusal, so that one reader does not keep the input from the next.
void mayRefuse(const std::function<void()>& read);

} // namespace feedbench::fuzz
