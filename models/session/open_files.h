#pragma once

#include "models/core/file_set.h"

#include <QObject>

namespace feedbench {

/// The files that a session works on. By itself it is the disk; the window lays its unsaved text over that.
class OpenFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual FileSet snapshot() const { return {}; }

signals:
    /// What snapshot() shows has changed.
    void changed();
};

} // namespace feedbench
