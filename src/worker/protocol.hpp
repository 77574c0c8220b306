#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

// The parent writes one line for each request: "NAME JSON". The worker answers with lines that start with one of the
// marks below. Any other line was printed by a library before the worker took over its stdout.
namespace dowser::protocol {

inline constexpr std::string_view worker_argument = "--dowser-worker";
inline constexpr std::string_view event_mark = "dowser-event ";
inline constexpr std::string_view done_mark = "dowser-done";

/// Runs one request line in this process. Throws if the line is not a request.
void serve(std::string_view line, const std::function<void(std::string_view)>& emit);

/// This program if it called `worker_main`, else the dowser-worker that came with the library. Empty if neither.
std::filesystem::path worker_program();

} // namespace dowser::protocol
