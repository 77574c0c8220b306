#pragma once

#include "base/json.hpp"

#include <dowser/examination.hpp>
#include <dowser/options.hpp>

#include <chrono>
#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Whatever touches a driver before the choice is made runs in a worker process, as a request:
//
//     struct Probe {
//         static constexpr std::string_view name = "probe";
//         using Event = ProbeResult;
//         void run(const Emit<Event>& emit) const; // in the worker
//         ...
//     };
//
// The request and its event need `describe` overloads, and the request a row in requests.cpp.
namespace dowser {

namespace system {
class Child;
}

/// May be called from any thread of the worker. Each event restarts the deadline.
template <class Event>
using Emit = std::function<void(const Event&)>;

struct WorkerFailure {
    enum class Cause : std::uint8_t {
        crashed,     ///< A signal of its own, an abort, an exit or an uncaught exception.
        hung,        ///< No progress within the deadline.
        interrupted, ///< Killed from outside, or never started: this says nothing about the device.
        cancelled,   ///< The progress callback or the caller's own limit stopped it.
    };
    Cause cause = Cause::crashed;
    std::string message; ///< How it ended, and its last log lines.
};

using WorkerResult = std::expected<void, WorkerFailure>;

/// One worker process, which keeps its state between requests. It starts at the first request, and again at the next
/// one after a failure. It ends with this object, or as soon as this process does.
class Worker {
public:
    /// `options` must outlive the worker. `switches` change its environment.
    explicit Worker(const Options& options, std::vector<Switch> switches = {});
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// Starts a request without waiting, so that several workers run at once. `wait` must follow.
    template <class Request>
    void send(const Request& request) {
        send(Request::name, json::write(request));
    }

    /// Passes on the events of the request that was sent, until it ends. Events before a failure are delivered.
    template <class Request>
    WorkerResult wait(const Emit<typename Request::Event>& on_event) {
        return wait([&](std::string_view text) {
            const auto event = json::read<typename Request::Event>(text);
            if (event) {
                on_event(*event);
            }
            return event.has_value();
        });
    }

    template <class Request>
    WorkerResult call(const Request& request, const Emit<typename Request::Event>& on_event) {
        send(request);
        return wait<Request>(on_event);
    }

    /// What the progress callback is told while `wait` runs.
    void show(std::string activity, std::uint64_t done = 0, std::uint64_t total = 0);

    /// Cancels the request if it still runs at this time.
    void give_up_at(std::optional<std::chrono::steady_clock::time_point> time) { give_up_at_ = time; }

    [[nodiscard]] const std::vector<Switch>& switches() const { return switches_; }

    /// False when there is no worker program, so that requests run unprotected in this process and without switches.
    static bool isolated();

private:
    using OnText = std::function<bool(std::string_view)>;

    void send(std::string_view name, std::string_view body);
    WorkerResult wait(const OnText& on_event);
    std::unexpected<WorkerFailure> end(WorkerFailure::Cause cause, std::string_view how);

    const Options* options_;
    std::vector<Switch> switches_;
    std::unique_ptr<system::Child> child_;
    std::string request_;
    std::string spawn_error_;
    std::string unread_;
    std::string log_;
    std::string activity_;
    Progress progress_;
    std::chrono::steady_clock::time_point heard_at_;
    std::optional<std::chrono::steady_clock::time_point> give_up_at_;
};

} // namespace dowser
