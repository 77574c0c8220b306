#pragma once

#include <dowser/examination.hpp>
#include <dowser/export.h>
#include <dowser/machine.hpp>
#include <dowser/options.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace dowser {

/// The names of an enumeration's values, in order, as JSON spells them. The argument only selects the type.
DOWSER_API std::span<const std::string_view> names(DeviceType);
DOWSER_API std::span<const std::string_view> names(Kind);
DOWSER_API std::span<const std::string_view> names(Vendor);
DOWSER_API std::span<const std::string_view> names(Verdict);
DOWSER_API std::span<const std::string_view> names(Action);
DOWSER_API std::span<const std::string_view> names(Phase);

template <class Enum>
std::string_view name(Enum value) {
    return names(value)[static_cast<std::size_t>(value)];
}

/// One line that is safe to show on a terminal: control characters and invalid UTF-8 become visible escapes.
DOWSER_API std::string printable(std::string_view text);

/// "3.5 GiB"
DOWSER_API std::string format_bytes(std::uint64_t bytes);

/// "1.2 ms"
DOWSER_API std::string format_seconds(double seconds);

} // namespace dowser
