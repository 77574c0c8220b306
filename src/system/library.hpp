#pragma once

#include <dowser/error.hpp>

#include <filesystem>

namespace dowser::system {

/// A shared library. It is never unloaded: drivers leave threads and exit handlers behind.
class Library {
public:
    /// A bare file name is searched for as the system's loader does. The error is the loader's own message.
    static Result<Library> open(const std::filesystem::path& file);

    /// Null when the library has no such symbol.
    template <class Function>
    [[nodiscard]] Function* find(const char* name) const {
        return reinterpret_cast<Function*>(symbol(name));
    }

private:
    explicit Library(void* handle) : handle_(handle) {}
    [[nodiscard]] void* symbol(const char* name) const;

    void* handle_;
};

/// The executable or shared library that holds this code or data. Empty when unknown.
std::filesystem::path module_of(const void* address);

/// Empty when unknown.
std::filesystem::path executable_path();

} // namespace dowser::system
