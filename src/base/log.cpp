#include "base/log.hpp"

#include <dowser/text.hpp>

#include <cstdio>

namespace dowser {

void log(const Options& options, LogLevel level, std::string_view message) {
    if (options.log) {
        options.log(level, printable(message));
    } else if (level == LogLevel::warning) {
        static_cast<void>(std::fputs(("dowser: " + printable(message) + "\n").c_str(), stderr));
    }
}

bool keep_going(const Options& options, const Progress& progress) {
    return !options.progress || options.progress(progress);
}

} // namespace dowser
