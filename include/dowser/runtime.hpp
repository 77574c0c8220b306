#pragma once

#include <dowser/error.hpp>
#include <dowser/export.h>
#include <dowser/options.hpp>
#include <dowser/plan.hpp>
#include <dowser/survey.hpp>

#include <ggml-backend.h>
#include <gguf.h>

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dowser {

struct LoadOptions {
    /// Context, batch and reserves, which decide how much of the model a device can take.
    PlanOptions plan{};
    /// Lets the CPU keep a repacked copy of a weight from the first graph that multiplies by it. Set it to false if
    /// the app changes weights after that.
    bool repack = true;
};

/// A model's tensors, on their devices. It must outlive the graphs that use it, and may outlive the runtime.
class DOWSER_API Weights {
public:
    struct State;
    explicit Weights(std::shared_ptr<State> state);

    /// Null when the model has no such tensor.
    [[nodiscard]] ggml_tensor* find(std::string_view name) const;
    [[nodiscard]] std::span<ggml_tensor* const> tensors() const;
    /// The key-value pairs of the first shard.
    [[nodiscard]] const gguf_context* metadata() const;
    [[nodiscard]] const Plan& plan() const;

private:
    std::shared_ptr<State> state_;
};

struct NodeCount {
    std::string device;
    std::size_t nodes = 0;
};

struct NodeFault {
    int index = 0; ///< In the app's graph.
    std::string name;
    std::string device;
    Finding finding;
};

struct GraphCheck {
    /// The first node that is wrong although its inputs are right.
    std::optional<NodeFault> fault;
    /// The error of the graph's last node against the CPU's, all nodes' rounding included.
    double drift = 0;
};

/// Live backends, a scheduler and remedies for a choice. One thread at a time may use a runtime; separate runtimes
/// may be opened and used on separate threads.
class DOWSER_API Runtime {
public:
    struct State;
    explicit Runtime(std::unique_ptr<State> state);
    Runtime(Runtime&&) noexcept;
    Runtime& operator=(Runtime&&) noexcept;
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime();

    /// Loads a GGUF model, given any of its shards, where `dowser::plan` would put it.
    Result<Weights> load(const std::filesystem::path& model, const LoadOptions& options = {});

    /// Gives memory to the tensors of a graph built in a `no_alloc` context, and takes it from the graph before.
    /// Set the inputs afterwards. A graph of the same shape as the last one is not planned again.
    Result<> allocate(ggml_cgraph* graph);

    /// Computes the graph that was allocated last, and waits for it. It may be called again with new inputs.
    Result<> compute(ggml_cgraph* graph);

    /// Computes an allocated graph, with its inputs set, on the devices and on the CPU, and compares each node.
    /// Inputs, weights and caches are as before when it returns.
    Result<GraphCheck> check(ggml_cgraph* graph);

    /// The device that computes a node of the allocated graph. Empty for any other tensor.
    [[nodiscard]] std::string_view device_of(const ggml_tensor* node) const;
    /// How many nodes of the allocated graph each device computes. Views are not counted.
    [[nodiscard]] std::vector<NodeCount> placement() const;

    [[nodiscard]] const Choice& choice() const;
    [[nodiscard]] const Survey& survey() const;

    // The runtime owns these handles. Work given to them directly gets no per-node remedies.

    /// The first choice.
    [[nodiscard]] ggml_backend_t backend() const;
    /// In the scheduler's order, which ends with the CPU. `load` may add to them.
    [[nodiscard]] std::span<const ggml_backend_t> backends() const;
    /// For the app's own long-lived tensors, such as a KV cache.
    [[nodiscard]] ggml_backend_buffer_type_t buffer_type() const;
    /// Host memory from which the first choice copies fastest.
    [[nodiscard]] ggml_backend_buffer_type_t host_buffer_type() const;
    /// A scheduler over `backends()` for the app to drive itself. `allocate` and `compute` do not disturb it.
    [[nodiscard]] ggml_backend_sched_t scheduler(std::size_t graph_size = GGML_DEFAULT_GRAPH_SIZE);

private:
    std::unique_ptr<State> state_;
};

/// Chooses as `pick` does, and starts the chosen backends alone.
DOWSER_API Result<Runtime> open(const Options& options = {});

/// Loads a listed device's backend into this process, with the switches that its remedies need, and returns ggml's
/// handle for it: for code that makes its own backends, as libllama does.
DOWSER_API Result<ggml_backend_dev_t> load_device(const Survey& survey, std::string_view device,
                                                  const Options& options = {});

} // namespace dowser
