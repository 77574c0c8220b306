#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dowser {

enum class Phase : std::uint8_t {
    mixed,      ///< Four tokens of prompt for each one generated.
    generation, ///< One token at a time: bound by memory bandwidth and latency.
    batch,      ///< Many tokens at once, as in prompts, encoders and diffusion: bound by arithmetic.
};

/// The work that devices are ranked for.
struct Workload {
    Phase phase = Phase::mixed;
    /// The GGUF file that will be loaded. It gives the size and weight type, and is read ahead while the driver starts.
    std::filesystem::path model{};
    /// The size of the weights, where there is no file to name.
    std::optional<std::uint64_t> model_bytes{};
    /// The length of the whole job. When it is given, start-up and upload time count against a device.
    std::optional<std::uint64_t> tokens{};
};

/// Which checks a device must pass. Empty lists mean all.
struct CheckScope {
    std::vector<std::string> ops{};   ///< ggml's names, such as MUL_MAT or GELU.
    std::vector<std::string> types{}; ///< ggml's names, such as q4_K.
    std::vector<std::string> cases{}; ///< `Finding::check` values, to run those checks alone.
    bool huge_tensors = false;        ///< Adds tensors past 2^31 elements, which need 5 GiB on the device.

    bool operator==(const CheckScope&) const = default;
};

enum class LogLevel : std::uint8_t { info, warning };

struct Progress {
    std::string_view activity; ///< "checking CUDA0"
    std::uint64_t done = 0;
    std::uint64_t total = 0; ///< Zero when unknown.
};

/// Callbacks run on the thread that called Dowser.
using LogCallback = std::function<void(LogLevel, std::string_view)>;
/// Called at least ten times a second during long calls. Return false to cancel.
using ProgressCallback = std::function<bool(const Progress&)>;

struct Options {
    /// The selector. When it is empty, the variable that `device_env` names is read, and then DOWSER_DEVICE.
    std::string device{};
    std::string device_env{};
    /// Makes an unmet selector an error instead of a warning and the CPU.
    bool strict = false;
    Workload workload{};
    CheckScope scope{};
    /// Set to false if activations stay far inside the half-precision range: overflow remedies are then left off.
    bool guard_overflow = true;
    /// Overrides the measured CPU thread counts.
    std::optional<int> threads{};
    /// Folders to load backends from, instead of the default ones.
    std::vector<std::filesystem::path> backend_dirs{};
    /// ggml RPC servers, as HOST:PORT.
    std::vector<std::string> rpc{};
    /// A snapshot file to replay instead of this machine.
    std::filesystem::path from{};
    /// How long a driver may show no progress before it counts as hung.
    std::chrono::duration<double> timeout{30.0};
    /// Ignores the cached survey and replaces it.
    bool refresh = false;
    /// Without a callback, warnings go to stderr.
    LogCallback log{};
    ProgressCallback progress{};
};

} // namespace dowser
