#pragma once

#include <dowser/error.hpp>

#include <format>
#include <utility>

namespace dowser {

template <class... Args>
std::unexpected<Error> fail(ErrorCode code, std::format_string<Args...> format, Args&&... args) {
    return std::unexpected(Error{.code = code, .message = std::format(format, std::forward<Args>(args)...)});
}

/// Passes another result's error up.
template <class T>
std::unexpected<Error> fail(const Result<T>& result) {
    return std::unexpected(result.error());
}

} // namespace dowser
