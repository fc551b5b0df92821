#include "models/core/text_edit.h"

#include <algorithm>
#include <stdexcept>

namespace feedbench {

QString applyEdits(const QString& text, QList<TextEdit> edits)
{
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.range.start; });
    QString result;
    qsizetype copied = 0;
    for (const TextEdit& edit : edits) {
        if (edit.range.start < copied || edit.range.length() < 0 || edit.range.end > text.size())
            throw std::invalid_argument("text edits overlap or lie outside the text");
        result += QStringView(text).sliced(copied, edit.range.start - copied);
        result += edit.replacement;
        copied = edit.range.end;
    }
    return result += QStringView(text).sliced(copied);
}

TextEdit smallestEdit(const QString& before, const QString& after)
{
    const qsizetype shorter = std::min(before.size(), after.size());
    qsizetype head = 0;
    while (head < shorter && before[head] == after[head])
        ++head;
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    qsizetype tail = 0;
    while (tail < shorter - head && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {{head, before.size() - tail}, after.sliced(head, after.size() - tail - head)};
}

} // namespace feedbench
