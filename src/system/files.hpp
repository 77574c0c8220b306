#pragma once

#include <dowser/error.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace dowser::system {

/// Reads a file, pipe or /proc entry to its end. More than `limit` bytes is an error.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

enum class Access : std::uint8_t { owner, everyone };

/// Readers see the old content or the new, never a part. On failure the old content stays.
Result<> write_atomically(const std::filesystem::path& path, std::string_view content, Access access);

/// Whether this user owns the file and nobody else may write to it.
bool is_private(const std::filesystem::path& path);

/// Changes whenever the file is rewritten or replaced. Empty when there is no such file.
std::string file_stamp(const std::filesystem::path& path);

/// The folder that holds this user's caches. Empty when the user has no home.
std::filesystem::path user_cache_dir();

/// An exclusive lock between processes and between threads. It ends with this object, or with the process.
class FileLock {
public:
    /// Null while another holds it. An error when the file cannot be made or locked at all.
    static Result<std::unique_ptr<FileLock>> try_lock(const std::filesystem::path& path);

    FileLock() = default;
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    virtual ~FileLock() = default;
};

/// A regular file, open for reading from many threads at once.
class File {
public:
    static Result<std::unique_ptr<File>> open(const std::filesystem::path& path);

    File() = default;
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    virtual ~File() = default;

    [[nodiscard]] virtual std::uint64_t size() const = 0;
    /// Fills all of `into`, or fails.
    [[nodiscard]] virtual Result<> read(std::uint64_t offset, std::span<std::byte> into) const = 0;
    /// Asks the system to start reading a part into its cache.
    virtual void read_ahead(std::uint64_t offset, std::uint64_t size) const = 0;
    /// Maps the whole file, copy on write, until this object dies. Later calls give the same mapping.
    virtual Result<std::span<std::byte>> map() = 0;
};

} // namespace dowser::system
