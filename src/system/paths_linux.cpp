#include "system/environment.hpp"
#include "system/files.hpp"
#include "system/library.hpp"

namespace dowser::system {

std::filesystem::path executable_path() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error);
}

std::filesystem::path user_cache_dir() {
    // The XDG specification says to ignore a relative path.
    if (std::filesystem::path dir = variable("XDG_CACHE_HOME").value_or(""); dir.is_absolute()) {
        return dir;
    }
    const std::filesystem::path home = variable("HOME").value_or("");
    return home.is_absolute() ? home / ".cache" : std::filesystem::path();
}

} // namespace dowser::system
