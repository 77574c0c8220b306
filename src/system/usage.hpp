#pragma once

#include <cstdint>
#include <optional>

namespace dowser::system {

std::optional<std::uint64_t> page_faults(int process_id);

/// Seconds that this thread has spent ready to run but without a CPU.
std::optional<double> seconds_kept_waiting();

} // namespace dowser::system
