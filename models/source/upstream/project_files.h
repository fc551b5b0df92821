#pragma once

#include "models/source/upstream/upstream.h"

#include <QJsonObject>

namespace feedbench {

/// What the readers of each kind of project share.
class ProjectFiles {
public:
    ProjectFiles(const SourceTree& tree, Upstream& upstream) : m_tree(tree), m_upstream(upstream), m_paths(tree.paths())
    {
    }

    Upstream& upstream() const { return m_upstream; }
    bool has(const QString& path) const { return m_tree.contains(path); }
    bool hasFolder(const QString& path) const { return m_tree.hasFolder(path); }
    /// The paths that a regular expression matches whole.
    QStringList matching(const QString& pattern) const;
    /// Empty where it is missing or cannot be read.
    QString peek(const QString& path) const;
    /// Likewise, and notes that the answers rest on it.
    QString text(const QString& path) const;
    QJsonObject toml(const QString& path) const;
    /// The compilers that its files need, those of tests and examples aside.
    QStringList languages() const;

private:
    const SourceTree& m_tree;
    Upstream& m_upstream;
    QStringList m_paths;
};

/// The first answer stands. One that a variable would complete is none.
void answer(QString& field, const QString& value);
/// Takes a licence's name, where it stands for one SPDX expression.
void answerLicense(Upstream& upstream, const QString& name);

/// The first group of the first match, or of each.
QString captured(const QString& text, const QString& pattern);
QStringList allCaptured(const QString& text, const QString& pattern);

/// The fields of PKG-INFO or of R's DESCRIPTION, by their names in lower case.
QHash<QString, QStringList> headerFields(const QString& text);

void readPythonProject(const ProjectFiles& files);
/// After readPythonProject().
void findPythonModules(const ProjectFiles& files);
void readCMakeProject(const ProjectFiles& files);
void readMesonProject(const ProjectFiles& files);
void readAutotoolsProject(const ProjectFiles& files);
void readBazelProject(const ProjectFiles& files);
void readRustProject(const ProjectFiles& files);
void readGoProject(const ProjectFiles& files);
void readRProject(const ProjectFiles& files);

} // namespace feedbench
