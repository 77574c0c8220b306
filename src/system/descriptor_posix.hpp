#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace dowser::system {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    [[nodiscard]] int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

inline std::string last_error() {
    return std::generic_category().message(errno);
}

/// Repeats a `write`-like call until all is written. False on an error.
template <class Write>
bool write_all(std::string_view bytes, Write write) {
    while (!bytes.empty()) {
        const auto written = write(bytes);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return true;
}

inline bool write_all(int descriptor, std::string_view bytes) {
    return write_all(bytes, [&](std::string_view rest) { return write(descriptor, rest.data(), rest.size()); });
}

} // namespace dowser::system
