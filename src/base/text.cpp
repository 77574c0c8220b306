#include <dowser/survey.hpp>
#include <dowser/text.hpp>

#include <array>
#include <format>

namespace dowser {
namespace {

using namespace std::string_view_literals;

/// The length of the leading character if it is well-formed UTF-8 and only draws itself, else zero.
std::size_t harmless_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return lead >= 0x20 && lead != 0x7F ? 1 : 0;
    }
    const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) {
        return 0;
    }
    std::uint32_t code = lead & (0x7FU >> length);
    for (const char c : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(c);
        if ((byte & 0xC0U) != 0x80) {
            return 0;
        }
        code = code << 6U | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 3> smallest{0xA0, 0x800, 0x10000}; // 0x80 to 0x9F are controls
    const bool valid = code >= smallest.at(length - 2) && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return valid && !reorders ? length : 0;
}

} // namespace

std::span<const std::string_view> names(DeviceType /*type*/) {
    static constexpr std::array all{"CPU"sv, "GPU"sv, "IGPU"sv, "ACCEL"sv, "META"sv};
    return all;
}

std::span<const std::string_view> names(Kind /*type*/) {
    static constexpr std::array all{"cpu"sv, "discrete"sv, "integrated"sv, "software"sv, "accelerator"sv};
    return all;
}

std::span<const std::string_view> names(Vendor /*type*/) {
    static constexpr std::array all{"other"sv, "amd"sv,   "nvidia"sv,      "intel"sv,    "qualcomm"sv,
                                    "arm"sv,   "apple"sv, "imagination"sv, "broadcom"sv, "samsung"sv};
    return all;
}

std::span<const std::string_view> names(Verdict /*type*/) {
    static constexpr std::array all{"right"sv, "remedied"sv, "wrong"sv, "crashed"sv, "hung"sv};
    return all;
}

std::span<const std::string_view> names(Action /*type*/) {
    static constexpr std::array all{"precision"sv, "rescale"sv, "isolate"sv, "cpu"sv};
    return all;
}

std::span<const std::string_view> names(Phase /*type*/) {
    static constexpr std::array all{"mixed"sv, "generation"sv, "batch"sv};
    return all;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        if (const auto length = harmless_length(text); length > 0) {
            result += text.substr(0, length);
            text.remove_prefix(length);
        } else {
            result += std::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
            text.remove_prefix(1);
        }
    }
    return result;
}

std::string format_bytes(std::uint64_t bytes) {
    constexpr std::array units{"KiB"sv, "MiB"sv, "GiB"sv, "TiB"sv, "PiB"sv, "EiB"sv};
    if (bytes < 1024) {
        return std::format("{} B", bytes);
    }
    auto value = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; value >= 1024; value /= 1024) {
        ++unit;
    }
    return std::format("{:.{}f} {}", value, value < 100 ? 1 : 0, units.at(unit));
}

std::string format_seconds(double seconds) {
    if (seconds < 1e-3) {
        return std::format("{:.{}f} us", seconds * 1e6, seconds < 1e-5 ? 1 : 0);
    }
    if (seconds < 1) {
        return std::format("{:.{}f} ms", seconds * 1e3, seconds < 1e-2 ? 1 : 0);
    }
    return std::format("{:.1f} s", seconds);
}

std::string_view version() {
    return DOWSER_VERSION;
}

} // namespace dowser
