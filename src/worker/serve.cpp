#include "base/strings.hpp"
#include "system/library.hpp"
#include "system/process.hpp"
#include "worker/protocol.hpp"

#include <dowser/survey.hpp>

#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <format>
#include <iostream>
#include <mutex>
#include <thread>

namespace dowser {
namespace {

std::atomic<bool> program_is_worker = false; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

std::filesystem::path find_shipped_worker() {
    const auto here = system::module_of(&program_is_worker).parent_path();
    const auto beside_app = system::executable_path().parent_path();
    // The last is where the build put it, for apps that link the library statically.
    for (const auto& folder : {here, here / "dowser", beside_app, to_path(DOWSER_WORKER_DIR)}) {
        std::error_code error;
        if (folder.is_absolute() && std::filesystem::is_regular_file(folder / DOWSER_WORKER_NAME, error)) {
            return folder / DOWSER_WORKER_NAME;
        }
    }
    return {};
}

[[noreturn]] void serve_until_parent_goes() {
    const auto write = system::become_worker();
    std::mutex mutex;
    std::condition_variable arrived;
    std::deque<std::string> requests;
    // Stdin closes when the parent ends, however it ends. A thread watches it, as a request may never return.
    const std::thread reader([&] {
        for (std::string line; std::getline(std::cin, line);) {
            const std::scoped_lock lock(mutex);
            requests.push_back(line);
            arrived.notify_one();
        }
        std::_Exit(0);
    });
    const auto say = [&](std::string_view mark, std::string_view text) {
        static std::mutex writing;
        const std::scoped_lock lock(writing);
        write(std::format("\n{}{}\n", mark, text));
    };
    while (true) {
        std::unique_lock lock(mutex);
        arrived.wait(lock, [&] { return !requests.empty(); });
        const auto request = std::move(requests.front());
        requests.pop_front();
        lock.unlock();
        try {
            protocol::serve(request, [&](std::string_view event) { say(protocol::event_mark, event); });
        } catch (const std::exception& error) {
            static_cast<void>(std::fputs(std::format("exception: {}\n", error.what()).c_str(), stderr));
            std::_Exit(1);
        }
        say(protocol::done_mark, "");
    }
}

} // namespace

std::filesystem::path protocol::worker_program() {
    static const auto shipped = find_shipped_worker();
    return program_is_worker ? system::executable_path() : shipped;
}

void worker_main(int argc, const char* const* argv) {
    program_is_worker = true;
    if (argc == 2 && argv[1] == protocol::worker_argument) {
        serve_until_parent_goes();
    }
}

} // namespace dowser
