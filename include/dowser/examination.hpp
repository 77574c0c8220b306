#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dowser {

enum class Verdict : std::uint8_t {
    right,    ///< Passed every check as it is.
    remedied, ///< Passes every check under its remedies.
    wrong,    ///< Gives wrong results that no remedy cures.
    crashed,
    hung,
};

/// What is done to a node that a device would get wrong.
enum class Action : std::uint8_t {
    precision, ///< Ask the backend for F32 accumulators and unnarrowed inputs.
    rescale,   ///< Bring the input rows to unit size, and scale the result back.
    isolate,   ///< Submit the node alone and wait for it, so that it is neither fused nor overlapped.
    cpu,       ///< Compute it on the CPU.
};

/// A class of nodes, and the action that makes them right.
struct Rule {
    std::string op; ///< As `ggml_op_desc` gives it. Empty for every operation.
    Action action = Action::cpu;
    std::int64_t min_batch = 1;
    std::optional<std::int64_t> max_batch;
    std::vector<std::string> spared_types; ///< Types that passed the check which the others failed.
    bool overflow = false;                 ///< The fault needs large values, so nodes with small inputs are spared.

    bool operator==(const Rule&) const = default;
};

/// A variable that a backend reads when it starts.
struct Switch {
    std::string name;
    std::optional<std::string> value; ///< Absent: the variable must be unset.

    bool operator==(const Switch&) const = default;
};

/// All that a device needs to compute rightly.
struct Remedies {
    std::vector<Rule> rules;
    std::vector<Switch> switches;
    bool avoid_host_memory = false; ///< The device must not read pinned host buffers or mapped files in place.

    bool operator==(const Remedies&) const = default;
};

/// One way in which a device is wrong.
struct Finding {
    std::string check; ///< Runs it again alone: `dowser verify --case CHECK`.
    std::string op;
    std::vector<std::string> types;
    std::vector<std::vector<std::int64_t>> shapes;
    std::optional<double> error; ///< Normalised mean square error. Absent after a crash or a non-finite result.
    std::string symptom;
    bool overflow = false; ///< Shown only by activations past the half-precision range.
    std::string remedy;    ///< In words. Where none was found on this device, what takes the work instead.
};

struct Verification {
    Verdict verdict = Verdict::right;
    std::vector<Finding> findings;
    Remedies remedies;
    /// Switches that cure every finding without the rules, overflow apart: what an unmodified app can be given.
    /// Absent when no such set exists.
    std::optional<std::vector<Switch>> outside_switches;
    std::string failure; ///< Why the device is unusable, with the signal and the last log lines.
    std::uint32_t checks = 0;
    double seconds = 0;
};

struct ProductRate {
    std::string type;            ///< Of the weights.
    double bytes_per_second = 0; ///< Weights read, at one token.
    double flops = 0;            ///< At a large batch.
};

struct Threads {
    int generation = 1;
    int batch = 1;

    bool operator==(const Threads&) const = default;
};

/// Measured with the device's remedies on.
struct Speed {
    double startup_seconds = 0; ///< From loading the backend to a first result.
    /// Absent where weights are mapped and not copied.
    std::optional<double> upload_bytes_per_second;
    double graph_seconds = 0;         ///< Dispatch latency: submitting the smallest graph and waiting for it.
    double node_seconds = 0;          ///< What each further small node adds.
    double bytes_per_second = 0;      ///< Memory bandwidth: the best rate at which weights were read.
    std::vector<ProductRate> products; ///< Never empty. A clear loser has only one entry.
    std::optional<Threads> threads;   ///< The CPU's best counts.
    bool busy = false;                ///< Other work disturbed the figures, so they are soon taken again.
};

/// What is known of one device beyond its driver's word.
struct Examination {
    std::string device;
    std::optional<Verification> verification;
    std::optional<Speed> speed;
    std::string unmeasured; ///< Why there is no speed, if timing was tried.
};

} // namespace dowser
