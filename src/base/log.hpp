#pragma once

#include <dowser/options.hpp>

#include <string_view>

namespace dowser {

/// Sends one line, made printable, to the caller's log. Without one, only warnings are shown.
void log(const Options& options, LogLevel level, std::string_view message);

/// False when the caller wants the work to stop.
[[nodiscard]] bool keep_going(const Options& options, const Progress& progress);

} // namespace dowser
