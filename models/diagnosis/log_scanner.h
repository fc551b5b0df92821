#pragma once

#include "models/diagnosis/diagnosis.h"

#include <memory>
#include <string_view>

namespace feedbench {

struct SiftedBlock;

/// Diagnoses a log as it comes, in bounded memory. Use it from one thread at a time.
class LogScanner {
public:
    /// `path` only names the log in findings.
    explicit LogScanner(QString path, const QString& feedstockFolder = {});
    ~LogScanner();

    /// The next whole lines, as LogReader gives them.
    void feed(std::string_view block);
    /// The two halves of that. Other threads may sift blocks, in any order, while one feeds them in the log's.
    void sift(SiftedBlock& block) const;
    void feed(const SiftedBlock& block);
    /// What can be said while the build still runs: an error may yet turn out to be tolerated.
    Diagnosis soFar() const;
    /// The diagnosis of a log that ends here.
    Diagnosis result();

private:
    class Engine;

    Diagnosis diagnosis(bool hasEnded) const;

    std::unique_ptr<Engine> m_engine;
    /// A feedstock may be a stranger's, so its rules read the log apart, where they cannot sway the others. Null
    /// where it has none.
    std::unique_ptr<Engine> m_feedstockEngine;
};

} // namespace feedbench
