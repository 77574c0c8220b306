#pragma once

#include <dowser/examination.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dowser {

/// What ggml calls a device, even when that is wrong. The values are those of `ggml_backend_dev_type`.
enum class DeviceType : std::uint8_t { cpu, gpu, igpu, accelerator, meta };

struct Capabilities {
    bool async = false;
    bool host_buffer = false;
    bool buffer_from_host_ptr = false;
    bool events = false;
    /// Whether the device computes directly from host buffers, by ggml's `supports_buft`.
    bool uses_host_buffers = false;
};

/// What a device's own driver says of it.
struct DriverInfo {
    std::optional<std::string> name;
    std::optional<bool> uma;
    std::optional<std::uint32_t> vendor_id;
    std::optional<std::uint32_t> device_id;
    std::optional<std::string> gfx;
    std::optional<std::string> compute_capability;
    std::optional<std::string> platform;
    std::optional<std::string> device_version;
    std::optional<std::string> driver_version;
};

struct DeviceInfo {
    std::string backend;
    std::string name; ///< Unique within a snapshot.
    std::string description;
    DeviceType type = DeviceType::cpu;
    std::optional<std::uint64_t> memory_total;
    std::optional<std::uint64_t> memory_free;
    std::optional<std::string> pci;
    std::optional<std::string> endpoint; ///< HOST:PORT of a remote device.
    std::optional<Capabilities> capabilities;
    DriverInfo driver;
};

struct BackendInfo {
    std::string name;
    std::string file; ///< The library's file name, without its folder. Empty when it is linked in.
    std::vector<std::string> devices;
};

struct Host {
    std::optional<std::string> os;
    std::optional<std::string> arch;
    std::optional<std::string> cpu;
    std::optional<std::uint64_t> memory_total;
    std::optional<std::uint64_t> memory_available;
    /// These four count only processors that the process's affinity allows.
    std::optional<int> logical_cpus;
    std::optional<int> physical_cores;
    std::optional<int> performance_cores;
    std::optional<int> cores_per_numa_node;
    std::optional<double> cpu_quota; ///< In CPUs, from the cgroup.
    std::optional<std::uint64_t> cache_bytes; ///< All last-level caches together.
};

/// Something that kept a backend or a device from being listed.
struct Problem {
    std::string backend;
    std::string message;
    bool transient = false; ///< It may be gone at the next try, so it is not remembered for long.
};

/// What ggml, the drivers and the OS reported, with nothing concluded.
struct Snapshot {
    Host host;
    std::vector<BackendInfo> backends;
    std::vector<DeviceInfo> devices;
    std::vector<Problem> problems;
    /// Checks and timings already taken on the machine, so that a replay makes the same choice.
    std::vector<Examination> examinations;
};

} // namespace dowser
