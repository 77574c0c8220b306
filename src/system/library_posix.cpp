#include "system/library.hpp"

#include "base/fail.hpp"

#include <dlfcn.h>

namespace dowser::system {

Result<Library> Library::open(const std::filesystem::path& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) {
        return fail(ErrorCode::unavailable, "{}", dlerror()); // NOLINT(concurrency-mt-unsafe): it is per thread
    }
    return Library(handle);
}

void* Library::symbol(const char* name) const {
    return dlsym(handle_, name);
}

std::filesystem::path module_of(const void* address) {
    Dl_info module{};
    if (dladdr(address, &module) == 0 || module.dli_fname == nullptr) {
        return {};
    }
    // For the executable, dladdr gives argv[0], which need not be a path to it.
    const std::filesystem::path file = module.dli_fname;
    const auto name = file.filename().string();
    if (!name.contains(".so") && !name.ends_with(".dylib")) {
        return executable_path();
    }
    std::error_code error;
    return std::filesystem::canonical(file, error);
}

} // namespace dowser::system
