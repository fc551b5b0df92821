#pragma once

namespace feedbench {

/// Sets the application's name and version, which decide where settings and build history are kept.
void setApplicationIdentity();

} // namespace feedbench
