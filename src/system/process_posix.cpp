#include "system/process.hpp"

#include "base/fail.hpp"
#include "system/descriptor_posix.hpp"
#include "system/usage.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace dowser::system {
namespace {

struct Channel {
    Descriptor ours;
    Descriptor theirs;
};

/// Sockets, because a write to a dead child's pipe would raise SIGPIPE in the app.
Channel make_channel() {
#ifdef SOCK_CLOEXEC
    constexpr int type = SOCK_STREAM | SOCK_CLOEXEC;
#else
    constexpr int type = SOCK_STREAM;
#endif
    std::array ends{-1, -1};
    socketpair(AF_UNIX, type, 0, ends.data());
    // Kept clear of 0 to 2, which an app may have closed.
    const auto lift = [](const Descriptor& end) { return Descriptor(fcntl(end.get(), F_DUPFD_CLOEXEC, 3)); };
    return {.ours = lift(Descriptor(ends[0])), .theirs = lift(Descriptor(ends[1]))};
}

std::vector<char*> pointers(std::vector<std::string>& strings) {
    std::vector<char*> result;
    result.reserve(strings.size() + 1);
    for (auto& text : strings) {
        result.push_back(text.data());
    }
    result.push_back(nullptr);
    return result;
}

/// Appends what is waiting, up to a bound, so that a flood cannot hold off the deadline. False at the end of input.
bool drain(const Descriptor& from, std::string& into) {
    std::array<char, 1U << 14U> buffer{};
    for (int i = 0; i < 64; ++i) {
        const auto count = recv(from.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count <= 0) {
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        }
        into.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return true;
}

class PosixChild final : public Child {
public:
    PosixChild(pid_t id, std::array<Channel, 3>& channels)
        : id_(id), in_(std::move(channels[0].ours)), out_(std::move(channels[1].ours)),
          err_(std::move(channels[2].ours)) {}
    PosixChild(const PosixChild&) = delete;
    PosixChild& operator=(const PosixChild&) = delete;
    ~PosixChild() override { finish(); }

    void write(std::string_view input) override {
        write_all(input, [&](std::string_view rest) { return send(in_.get(), rest.data(), rest.size(), MSG_NOSIGNAL); });
    }

    Output read(std::chrono::milliseconds wait) override {
        std::array<pollfd, 2> streams{{{.fd = out_.get(), .events = POLLIN}, {.fd = err_.get(), .events = POLLIN}}};
        poll(streams.data(), streams.size(), out_ ? static_cast<int>(wait.count()) : 1);
        Output output{.ended = has_ended()};
        if (out_ && !drain(out_, output.out)) {
            out_ = Descriptor();
        }
        if (err_ && !drain(err_, output.err)) {
            err_ = Descriptor();
        }
        return output;
    }

    Exit finish() override {
        if (exit_) {
            return *exit_;
        }
        kill(-id_, SIGKILL);
        // A process stuck inside a kernel driver cannot die, and must not take its parent with it.
        const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(2);
        while (!has_ended() && std::chrono::steady_clock::now() < limit) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
        }
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) != id_) {
            return exit_.emplace("an unknown status");
        }
        if (!WIFSIGNALED(status)) {
            return exit_.emplace(std::format("exit status {}", WEXITSTATUS(status)));
        }
        const int signal = WTERMSIG(status);
        // NOLINTNEXTLINE(concurrency-mt-unsafe): the texts of known signals are constant
        return exit_.emplace(std::format("signal {} ({})", signal, strsignal(signal)),
                             signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP);
    }

    [[nodiscard]] std::optional<std::uint64_t> page_faults() const override { return system::page_faults(id_); }

private:
    /// Leaves the child unreaped, so that its id stays reserved until its group has been killed.
    [[nodiscard]] bool has_ended() const {
        siginfo_t info{};
        return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
    }

    pid_t id_;
    Descriptor in_;
    Descriptor out_;
    Descriptor err_;
    std::optional<Exit> exit_;
};

} // namespace

Result<std::unique_ptr<Child>> Child::spawn(const std::filesystem::path& program,
                                            const std::vector<std::string>& arguments, const Environment& environment) {
    std::array channels{make_channel(), make_channel(), make_channel()};
    for (const auto& channel : channels) {
        if (!channel.ours || !channel.theirs) {
            return fail(ErrorCode::unavailable, "cannot start {}: too many open files", program.string());
        }
    }
    std::vector words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<std::string> variables;
    for (const auto& [name, value] : environment) {
        variables.push_back(std::format("{}={}", name, value));
    }

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; const auto& channel : channels) {
        posix_spawn_file_actions_adddup2(&actions, channel.theirs.get(), stream++);
    }
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    sigset_t signals{};
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    pid_t id = 0;
    const int error =
        posix_spawn(&id, program.c_str(), &actions, &attributes, pointers(words).data(), pointers(variables).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        return fail(ErrorCode::unavailable, "cannot start {}: {}", program.string(),
                    std::generic_category().message(error));
    }
    return std::make_unique<PosixChild>(id, channels);
}

std::function<void(std::string_view)> become_worker() {
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    const int channel = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
    return [channel](std::string_view text) { write_all(channel, text); };
}

} // namespace dowser::system
