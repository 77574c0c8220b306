#pragma once

#include "system/environment.hpp"

#include <dowser/error.hpp>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dowser::system {

struct Exit {
    std::string description;  ///< "signal 11 (Segmentation fault)", "exit status 3"
    bool from_outside = false; ///< Killed by a person or for lack of memory, and not by its own fault.
};

/// A child process with its three streams piped. It is outside the terminal's process group, so Ctrl-C reaches only
/// the parent, and it is killed with its descendants when this object dies.
class Child {
public:
    struct Output {
        std::string out;
        std::string err;
        bool ended = false; ///< The child is gone, and this is the last of its output.
    };

    static Result<std::unique_ptr<Child>> spawn(const std::filesystem::path& program,
                                                const std::vector<std::string>& arguments,
                                                const Environment& environment);

    Child() = default;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    virtual ~Child() = default;

    /// Does nothing if the child is gone; `read` then says so.
    virtual void write(std::string_view input) = 0;
    /// Returns as soon as there is output, or with none after `wait`.
    virtual Output read(std::chrono::milliseconds wait) = 0;
    /// Kills the child if it still runs, and tells how it ended.
    virtual Exit finish() = 0;
    /// The page faults that the child has taken. They go on while it compiles, and stop when it spins or sleeps.
    [[nodiscard]] virtual std::optional<std::uint64_t> page_faults() const = 0;
};

/// For the child: points stdout at stderr, where whatever drivers print is harmless, and turns off core files and
/// crash dialogs. The result writes to the original stdout.
std::function<void(std::string_view)> become_worker();

} // namespace dowser::system
