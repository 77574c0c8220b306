#pragma once

#include <dowser/export.h>
#include <dowser/snapshot.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dowser {

enum class Kind : std::uint8_t { cpu, discrete, integrated, software, accelerator };

enum class Vendor : std::uint8_t { other, amd, nvidia, intel, qualcomm, arm, apple, imagination, broadcom, samsung };

/// Memory that counts once, however many devices reach it.
struct Pool {
    std::string name;
    std::optional<std::uint64_t> total_bytes;
    std::optional<std::uint64_t> free_bytes;
};

/// A device, with what was concluded about it.
struct Device : DeviceInfo {
    Kind kind = Kind::cpu;
    Vendor vendor = Vendor::other;
    std::optional<std::string> architecture;
    std::optional<std::string> model;
    std::string chip;        ///< Equal for devices that reach one chip.
    bool translated = false; ///< Reached through a layer such as Dozen or MoltenVK, and not a native driver.
    std::vector<std::string> evidence;

    std::optional<std::size_t> pool; ///< Its own memory or carve-out, as an index into `Machine::pools`.
    bool shares_host_pool = false;
    std::optional<std::uint64_t> shared_limit_bytes; ///< The most it may take from the host's pool.
    std::optional<std::uint64_t> usable_bytes;       ///< What it could allocate now, from both pools.
};

struct DOWSER_API Machine {
    static constexpr std::size_t host_pool = 0;

    Host host;
    std::vector<BackendInfo> backends;
    std::vector<Device> devices;
    std::vector<Pool> pools;
    std::vector<Problem> problems;

    /// Ignores case. Null when there is none.
    [[nodiscard]] const Device* find(std::string_view name) const;
    /// The first device that ggml gives this type. Null when there is none.
    [[nodiscard]] const Device* find(DeviceType type) const;
};

/// A pure function: it touches no device.
DOWSER_API Machine identify(const Snapshot& snapshot);

} // namespace dowser
