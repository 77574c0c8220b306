#include "worker/worker.hpp"

#include "base/log.hpp"
#include "base/strings.hpp"
#include "system/process.hpp"
#include "worker/protocol.hpp"

#include <algorithm>
#include <format>
#include <mutex>
#include <utility>

namespace dowser {
namespace {

using Clock = std::chrono::steady_clock;
using Cause = WorkerFailure::Cause;

constexpr auto poll_interval = std::chrono::milliseconds(50);
constexpr std::size_t max_log_bytes = 4096;
constexpr std::size_t max_line_bytes = 16U << 20U;
/// A worker that keeps touching new memory, as a shader compiler does, gets this many deadlines for one step.
constexpr int compile_allowance = 10;

std::string last_lines(std::string_view log) {
    constexpr std::size_t wanted = 4;
    std::vector<std::string> lines;
    for (const auto line : split(log, '\n')) {
        if (!trim(line).empty()) {
            lines.emplace_back(trim(line).substr(0, 300));
        }
    }
    return join(std::span(lines).last(std::min(wanted, lines.size())), " | ");
}

WorkerResult serve_here(std::string_view request, const std::function<bool(std::string_view)>& on_event) {
    static std::mutex requests_share_state;
    const std::scoped_lock lock(requests_share_state);
    std::mutex collecting;
    std::vector<std::string> events;
    WorkerResult result;
    try {
        protocol::serve(request, [&](std::string_view event) {
            const std::scoped_lock one_at_a_time(collecting);
            events.emplace_back(event);
        });
    } catch (const std::exception& error) {
        result = std::unexpected(WorkerFailure{.message = std::format("threw an exception: {}", error.what())});
    }
    std::ranges::for_each(events, on_event);
    return result;
}

} // namespace

Worker::Worker(const Options& options, std::vector<Switch> switches)
    : options_(&options), switches_(std::move(switches)) {}

Worker::~Worker() = default;

bool Worker::isolated() {
    return !protocol::worker_program().empty();
}

void Worker::show(std::string activity, std::uint64_t done, std::uint64_t total) {
    activity_ = std::move(activity);
    progress_ = {.activity = activity_, .done = done, .total = total};
}

void Worker::send(std::string_view name, std::string_view body) {
    request_ = std::format("{} {}\n", name, body);
    heard_at_ = Clock::now();
    if (!child_ && isolated()) {
        auto environment = system::environment_with(switches_);
        // Else a failed assertion in ggml attaches a debugger, whose output buries the message.
        environment["GGML_NO_BACKTRACE"] = "1";
        auto child =
            system::Child::spawn(protocol::worker_program(), {std::string(protocol::worker_argument)}, environment);
        spawn_error_ = child ? "" : child.error().message;
        child_ = std::move(child).value_or(nullptr);
        unread_.clear();
        log_.clear();
    }
    if (child_) {
        child_->write(request_);
    }
}

std::unexpected<WorkerFailure> Worker::end(Cause cause, std::string_view how) {
    child_.reset();
    const auto tail = last_lines(log_);
    return std::unexpected(WorkerFailure{
        .cause = cause, .message = tail.empty() ? std::string(how) : std::format("{}; last output: {}", how, tail)});
}

WorkerResult Worker::wait(const OnText& on_event) {
    if (!child_) {
        return spawn_error_.empty() ? serve_here(request_, on_event) : end(Cause::interrupted, spawn_error_);
    }
    auto stirred_at = heard_at_;
    std::optional<std::uint64_t> faults;
    while (true) {
        const auto output = child_->read(poll_interval);
        log_ += output.err;
        log_.erase(0, log_.size() - std::min(log_.size(), max_log_bytes));
        unread_ += output.out;
        const auto complete = unread_.rfind('\n') + 1;
        const auto lines = unread_.substr(0, complete);
        unread_.erase(0, complete);
        for (const auto line : split(lines, '\n')) {
            if (line == protocol::done_mark) {
                return {};
            }
            if (line.starts_with(protocol::event_mark)) {
                if (!on_event(line.substr(protocol::event_mark.size()))) {
                    return end(Cause::crashed, "sent a garbled message");
                }
                heard_at_ = stirred_at = Clock::now();
            }
        }
        if (output.ended || unread_.size() > max_line_bytes) {
            const auto exit = child_->finish();
            return end(exit.from_outside && output.ended ? Cause::interrupted : Cause::crashed,
                       "ended with " + exit.description);
        }
        const auto now = Clock::now();
        if (!keep_going(*options_, progress_) || (give_up_at_ && now > *give_up_at_)) {
            return end(Cause::cancelled, "was stopped");
        }
        if (now - heard_at_ > poll_interval) {
            const auto before = std::exchange(faults, child_->page_faults());
            stirred_at = before && before != faults ? now : stirred_at;
        }
        if (now - stirred_at > options_->timeout || now - heard_at_ > options_->timeout * compile_allowance) {
            return end(Cause::hung,
                       std::format("made no progress in {}",
                                   format_seconds(std::chrono::duration<double>(now - heard_at_).count())));
        }
    }
}

} // namespace dowser
