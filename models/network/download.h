#pragma once

#include "models/core/cancellation.h"

#include <QString>

#include <chrono>
#include <functional>

namespace feedbench {

struct DownloadRequest {
    QString url;
    QString target;
    /// How long the server may stay silent.
    std::chrono::milliseconds patience = std::chrono::seconds(60);
    /// `total` is -1 where the server does not tell it.
    std::function<void(qint64 received, qint64 total)> onProgress;
    /// Undoes a `Content-Encoding`, as conda does before it hashes. rattler-build hashes the bytes as they come.
    bool decodes = false;
};

/// Streams an http or https URL to a file, following redirects and the environment's `*_proxy` variables. Blocks.
/// Throws Cancelled, or an InputError that names the URL and the cause; the target is then as it was.
void download(const DownloadRequest& request, const Cancellation& cancellation = {});

} // namespace feedbench
