#pragma once

#include "models/core/yaml.h"
#include "models/recipe/model/render_result.h"

#include <QSet>

namespace feedbench {

/// A variant file after its selectors.
struct VariantFile {
    QString path;
    Yaml root;
    QList<int> sourceLines; ///< For each line that was parsed, its line in the file.
};

/// Variant files laid over each other, before a later file's choice among zipped rows takes effect.
struct CombinedVariants {
    QMap<QString, QStringList> values;
    QList<QStringList> zipKeys;
    QMap<QString, QStringList> extended;              ///< The lists that accumulate.
    QMap<QString, QMap<QString, QString>> runAsBuild; ///< `pin_run_as_build`: by package, `min_pin` and `max_pin`.
    QSet<QString> structured;                         ///< The values that are JSON for a list or a mapping.
};

/// Every variant that a list of files describes. It is kept as independent axes, since their product can be
/// astronomic while a recipe uses few of them.
class VariantSpace {
public:
    /// One key, or a zip group.
    struct Axis {
        QStringList keys;
        QList<QStringList> rows;
    };

    /// A row on each axis.
    using Point = QList<int>;

    /// Later files win. Throws RecipeFault where conda-build would refuse them.
    explicit VariantSpace(const QList<VariantFile>& files);

    /// Throws likewise.
    static CombinedVariants combine(const QList<VariantFile>& files);

    /// For files that are merged by other rules. No axis may be without rows.
    static VariantSpace ofAxes(const QList<Axis>& axes);

    /// Keeps the rows that have this value; where none has, gives it to all.
    void set(const QString& key, const QString& value);

    const QList<Axis>& axes() const { return m_axes; }
    QStringList valuesOf(const QString& key) const;
    /// The members of a key that accumulates, such as `ignore_version`.
    QStringList extended(const QString& key) const { return m_extended.value(key); }
    /// Whether a value is a list or a mapping, which variants hold as JSON.
    bool isStructured(const QString& value) const { return m_structured.contains(value); }

    Point first() const { return Point(m_axes.size(), 0); }
    VariantValues at(const Point& point) const;
    /// The axes on which one of `keys` has several values.
    QList<int> varyingAxes(const QSet<QString>& keys) const;
    /// `base` with every combination of rows on `axes`. Throws RecipeFault at `file` past the limit.
    QList<Point> expand(const Point& base, const QList<int>& axes, const QString& file) const;

private:
    class Merger;

    QList<Axis> m_axes;
    QMap<QString, QStringList> m_extended;
    QSet<QString> m_structured;
    VariantValues m_constants; ///< What all variants share.
};

/// As CombinedVariants::runAsBuild.
QMap<QString, QMap<QString, QString>> runAsBuildPins(const QList<VariantFile>& files);

/// For two keys of a zip group with unequal numbers of values. Its subject is `key`.
Finding unequalZipFinding(const QString& key, const QString& other, qsizetype count, qsizetype otherCount,
                          const Location& location);

/// Throws RecipeFault at `file` past the limit of 20,000.
void checkVariantCount(qint64 count, const QString& file);

} // namespace feedbench
