#pragma once

#include <dowser/error.hpp>
#include <dowser/options.hpp>
#include <dowser/snapshot.hpp>

#include <string>

namespace dowser {

/// Asks ggml, the drivers and the OS, in workers. A backend that fails is a `Problem`, and no error. The result
/// includes the devices of `options.rpc`.
Result<Snapshot> discover(const Options& options);

/// Reads free memory again by the quickest route that each device has, and starts no driver in this process. Remote
/// devices whose server no longer answers are replaced by a `Problem`.
Result<> refresh_memory(Snapshot& snapshot, const Options& options);

/// Text that changes with the hardware, drivers, permissions, backend files, ggml, CPU limits and the variables that
/// steer drivers. It starts no driver, and takes about a millisecond.
std::string machine_fingerprint(const Options& options);

/// Removes what could identify a person or a machine.
Snapshot anonymise(Snapshot snapshot);

} // namespace dowser
