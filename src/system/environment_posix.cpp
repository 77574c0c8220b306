#include "system/environment.hpp"

#include <cstdlib>
#include <string_view>

extern "C" char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it

// NOLINTBEGIN(concurrency-mt-unsafe): there is no other interface to the environment
namespace dowser::system {

std::optional<std::string> variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

Environment environment() {
    Environment result;
    for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const auto equals = text.find('='); equals != std::string_view::npos) {
            result.emplace(text.substr(0, equals), text.substr(equals + 1));
        }
    }
    return result;
}

void apply(const Switch& setting) {
    if (setting.value) {
        setenv(setting.name.c_str(), setting.value->c_str(), 1);
    } else {
        unsetenv(setting.name.c_str());
    }
}

} // namespace dowser::system
// NOLINTEND(concurrency-mt-unsafe)
