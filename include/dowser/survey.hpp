#pragma once

#include <dowser/error.hpp>
#include <dowser/examination.hpp>
#include <dowser/export.h>
#include <dowser/machine.hpp>
#include <dowser/options.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every function here may be called from any thread. Each blocks while workers examine what the cache lacks.
namespace dowser {

struct DOWSER_API Survey {
    Machine machine;
    std::vector<Examination> examinations;

    /// Null when the device has not been checked.
    [[nodiscard]] const Verification* verification(std::string_view device) const;
    /// Null when the device has not been timed.
    [[nodiscard]] const Speed* speed(std::string_view device) const;
};

struct Reason {
    std::string device;
    std::string text;
    std::optional<double> seconds; ///< Predicted for the workload.
};

struct Choice {
    std::string device;               ///< The first choice.
    std::vector<std::string> devices; ///< All that get work. The CPU also takes whatever they cannot compute.
    /// Devices that may hold parts of a model, best first and one for each chip. It starts with `device`, and
    /// includes the CPU.
    std::vector<std::string> ranking;
    Threads threads;
    bool fallback = false;             ///< The selector was not met.
    std::vector<Reason> reasons;       ///< One for every device, taken or not.
    std::vector<std::string> warnings; ///< Also sent to the log.
};

struct Report {
    Survey survey;
    Choice choice;
};

/// Devices and backends, with free memory read now. Computes nothing.
DOWSER_API Result<Machine> list(const Options& options = {});

/// This machine, free of personal details.
DOWSER_API Result<Snapshot> snapshot(const Options& options = {});

/// Checks afresh every device, or those that `options.device` names. The result holds only their examinations.
DOWSER_API Result<Survey> verify(const Options& options = {});

/// Times afresh every device, or those that `options.device` names. The result holds only their examinations.
DOWSER_API Result<Survey> bench(const Options& options = {});

/// The choice, after examining no more devices than it needs. With a warm cache it starts no worker and no driver,
/// unless the workload has a size, for which free memory is read.
DOWSER_API Result<Report> pick(const Options& options = {});

/// The choice, after examining every device that could be chosen, with free memory read now.
DOWSER_API Result<Report> report(const Options& options = {});

/// The choice for a survey as it stands: a pure function, apart from reading the selector's variables.
DOWSER_API Result<Choice> choose(const Survey& survey, const Options& options = {});

/// Call this first in `main` if the program links ggml's backends statically. When Dowser has started the program
/// as a worker, the call does that work and exits. Otherwise it returns at once.
DOWSER_API void worker_main(int argc, const char* const* argv);

DOWSER_API std::string_view version();

} // namespace dowser
