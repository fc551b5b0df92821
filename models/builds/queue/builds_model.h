#pragma once

#include "models/builds/record/build_run.h"

#include <QAbstractTableModel>

namespace feedbench {

class BuildManager;
class BuildMonitor;
class FailureCauses;

/// The history as a table, newest first.
class BuildsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Status, Recipe, Config, Phase, Started, Duration, Result, ColumnCount };

    explicit BuildsModel(BuildManager* manager, QObject* parent = nullptr);

    const BuildRun& runAt(int row) const { return m_runs[row]; }
    /// -1 where there is no such run.
    int rowOf(const QString& id) const;

    static QString stateText(BuildRun::State state);
    /// Why a run that succeeded ran no test; empty where it did, or where the record does not say.
    static QString untestedText(const BuildRun& run);
    /// What a success does not vouch for: tests, files outside the snapshot and differences from CI.
    static QStringList reservations(const BuildRun& run);
    /// Such as "Reused 41 of 42 compilations."; empty where no cache was asked.
    static QString cacheText(const BuildRun& run);
    /// The machine of a far job and, while it is active, its place in the queue. Empty for any other run.
    static QString jobText(const BuildRun& run);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    /// The tool tip is plain text.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reload();
    void insert(const BuildRun& run);
    void update(const BuildRun& run);
    void remove(const QString& id);
    void updateRunning();

    QString text(const BuildRun& run, int column) const;
    QString statusText(const BuildRun& run) const;
    QString progressText(const BuildRun& run) const;
    QString resultText(const BuildRun& run) const;
    static QString details(const BuildRun& run);

    BuildManager* m_manager;
    const BuildMonitor* m_monitor;
    FailureCauses* m_causes;
    QList<BuildRun> m_runs;
};

} // namespace feedbench
