#include "system/files.hpp"

#include "base/fail.hpp"
#include "system/descriptor_posix.hpp"

#include <array>
#include <cstdio>
#include <random>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

namespace dowser::system {
namespace {

std::unexpected<Error> cannot(std::string_view verb, const std::filesystem::path& path,
                              ErrorCode code = ErrorCode::bad_input) {
    const auto cause = last_error();
    return fail(code, "cannot {} {}: {}", verb, path.string(), cause);
}

class PosixLock final : public FileLock {
public:
    explicit PosixLock(Descriptor file) : file_(std::move(file)) {}
    PosixLock(const PosixLock&) = delete;
    PosixLock& operator=(const PosixLock&) = delete;
    // Closing is not enough: a child that the app forked meanwhile shares the descriptor.
    ~PosixLock() override { flock(file_.get(), LOCK_UN); }

private:
    Descriptor file_;
};

class PosixFile final : public File {
public:
    PosixFile(std::filesystem::path path, Descriptor file, std::uint64_t size)
        : path_(std::move(path)), file_(std::move(file)), size_(size) {}
    PosixFile(const PosixFile&) = delete;
    PosixFile& operator=(const PosixFile&) = delete;
    ~PosixFile() override {
        if (!mapping_.empty()) {
            munmap(mapping_.data(), mapping_.size());
        }
    }

    [[nodiscard]] std::uint64_t size() const override { return size_; }

    [[nodiscard]] Result<> read(std::uint64_t offset, std::span<std::byte> into) const override {
        while (!into.empty()) {
            const auto count = pread(file_.get(), into.data(), into.size(), static_cast<off_t>(offset));
            if (count == 0) {
                return fail(ErrorCode::bad_input, "{} was cut short while it was read", path_.string());
            }
            if (count > 0) {
                offset += static_cast<std::uint64_t>(count);
                into = into.subspan(static_cast<std::size_t>(count));
            } else if (errno != EINTR) {
                return cannot("read", path_);
            }
        }
        return {};
    }

    void read_ahead(std::uint64_t offset, std::uint64_t size) const override {
#ifdef __APPLE__
        radvisory advice{.ra_offset = static_cast<off_t>(offset), .ra_count = static_cast<int>(size)};
        fcntl(file_.get(), F_RDADVISE, &advice);
#else
        posix_fadvise(file_.get(), static_cast<off_t>(offset), static_cast<off_t>(size), POSIX_FADV_WILLNEED);
#endif
    }

    Result<std::span<std::byte>> map() override {
        if (mapping_.empty()) {
            void* start = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, file_.get(), 0);
            if (start == MAP_FAILED) {
                return cannot("map", path_, ErrorCode::out_of_memory);
            }
            mapping_ = {static_cast<std::byte*>(start), size_};
        }
        return mapping_;
    }

private:
    std::filesystem::path path_;
    Descriptor file_;
    std::uint64_t size_;
    std::span<std::byte> mapping_;
};

} // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) {
        return cannot("read", path);
    }
    std::string content;
    std::array<char, 1U << 14U> buffer; // NOLINT(cppcoreguidelines-pro-type-member-init)
    while (content.size() <= limit) {
        const auto count = ::read(file.get(), buffer.data(), buffer.size());
        if (count == 0) {
            return content;
        }
        if (count > 0) {
            content.append(buffer.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return cannot("read", path);
        }
    }
    return fail(ErrorCode::bad_input, "{} is larger than the limit of {} bytes", path.string(), limit);
}

Result<> write_atomically(const std::filesystem::path& path, std::string_view content, Access access) {
    const auto draft = std::format("{}.{:08x}.tmp", path.string(), std::random_device()());
    const Descriptor file(
        ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, access == Access::owner ? 0600 : 0666));
    if (!file) {
        return cannot("write", path, ErrorCode::unavailable);
    }
    if (write_all(file.get(), content) && fsync(file.get()) == 0 && std::rename(draft.c_str(), path.c_str()) == 0) {
        return {};
    }
    auto error = cannot("write", path, ErrorCode::unavailable);
    unlink(draft.c_str());
    return error;
}

bool is_private(const std::filesystem::path& path) {
    struct stat status{};
    return lstat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == geteuid() &&
           (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

std::string file_stamp(const std::filesystem::path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) {
        return {};
    }
    // Unlike the modification time, the change time cannot be set back by cp -p or a package manager.
#ifdef __APPLE__
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return std::format("{}:{}:{}.{}", status.st_ino, status.st_size, changed.tv_sec, changed.tv_nsec);
}

Result<std::unique_ptr<FileLock>> FileLock::try_lock(const std::filesystem::path& path) {
    Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600));
    if (file && flock(file.get(), LOCK_EX | LOCK_NB) == 0) {
        return std::make_unique<PosixLock>(std::move(file));
    }
    if (file && errno == EWOULDBLOCK) {
        return nullptr;
    }
    return cannot("lock", path, ErrorCode::unavailable);
}

Result<std::unique_ptr<File>> File::open(const std::filesystem::path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0) {
        return cannot("read", path);
    }
    if (!S_ISREG(status.st_mode)) {
        return fail(ErrorCode::bad_input, "{} is {}", path.string(),
                    S_ISDIR(status.st_mode) ? "a folder, not a file" : "not a regular file");
    }
    return std::make_unique<PosixFile>(path, std::move(file), static_cast<std::uint64_t>(status.st_size));
}

} // namespace dowser::system
