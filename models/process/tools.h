#pragma once

#include <QString>

namespace feedbench {

/// The key of the setting that names a tool's executable.
QString toolSettingKey(const QString& name);

/// The executable that the tool's setting names, else the one on PATH, else an empty string.
QString findTool(const QString& name);

/// As findTool(), but throws an InputError that says how to install the tool.
QString requireTool(const QString& name);

/// The tool that a message from requireTool() did not find on PATH, or an empty string for any other message.
QString toolMissingIn(const QString& message);

} // namespace feedbench
