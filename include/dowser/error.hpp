#pragma once

#include <cstdint>
#include <expected>
#include <string>

namespace dowser {

enum class ErrorCode : std::uint8_t {
    bad_input,     ///< An option, selector, file or graph is malformed.
    unavailable,   ///< The request is sound, but this machine cannot meet it.
    out_of_memory, ///< A device or the host refused an allocation.
    device_failed, ///< A backend reported an error while it started or computed.
    cancelled,     ///< The progress callback asked to stop.
};

struct Error {
    ErrorCode code = ErrorCode::unavailable;
    std::string message;
};

template <class T = void>
using Result = std::expected<T, Error>;

} // namespace dowser
