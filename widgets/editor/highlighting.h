#pragma once

#include <QString>

class QTextDocument;

namespace feedbench {

/// Colours a document as the file called `fileName`, in the current light or dark scheme. Call it again after the
/// scheme changes. Does nothing in a build without KSyntaxHighlighting.
void highlight(QTextDocument* document, const QString& fileName);

/// The same, with the colours in the blocks' layouts when it returns.
void highlightNow(QTextDocument* document, const QString& fileName);

} // namespace feedbench
