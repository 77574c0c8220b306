#include "system/usage.hpp"

#include "base/strings.hpp"
#include "system/files.hpp"

#include <cstdlib>
#include <string>

namespace dowser::system {
namespace {

std::optional<std::uint64_t> nth_number(std::string_view text, std::size_t index) {
    const auto fields = split(trim(text), ' ');
    if (index >= fields.size()) {
        return std::nullopt;
    }
    return std::strtoull(std::string(fields[index]).c_str(), nullptr, 10);
}

} // namespace

std::optional<std::uint64_t> page_faults(int process_id) {
    const auto stat = read_file("/proc/" + std::to_string(process_id) + "/stat", 4096);
    // proc(5): minflt is the eighth field after the parenthesised name.
    return stat ? nth_number(std::string_view(*stat).substr(stat->rfind(')') + 1), 7) : std::nullopt;
}

std::optional<double> seconds_kept_waiting() {
    const auto stat = read_file("/proc/thread-self/schedstat", 4096);
    const auto nanoseconds = stat ? nth_number(*stat, 1) : std::nullopt;
    return nanoseconds.transform([](std::uint64_t value) { return static_cast<double>(value) * 1e-9; });
}

} // namespace dowser::system
