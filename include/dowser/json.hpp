#pragma once

#include <dowser/error.hpp>
#include <dowser/export.h>
#include <dowser/survey.hpp>

#include <filesystem>
#include <string>

// The documents that the CLI prints with --json. docs/cli.md lists their keys.
namespace dowser {

DOWSER_API std::string to_json(const Machine& machine); ///< `dowser list`
DOWSER_API std::string to_json(const Choice& choice);   ///< `dowser pick`
DOWSER_API std::string to_json(const Survey& survey);   ///< `dowser verify` and `dowser bench`
DOWSER_API std::string to_json(const Report& report);   ///< `dowser`
DOWSER_API std::string to_json(const Snapshot& snapshot);

DOWSER_API Result<Snapshot> read_snapshot(const std::filesystem::path& file);

} // namespace dowser
