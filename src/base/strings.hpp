#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Case is ASCII case throughout, whatever the locale.
namespace dowser {

std::string lower(std::string_view text);
bool equals_ignoring_case(std::string_view left, std::string_view right);
bool contains_ignoring_case(std::string_view text, std::string_view part);
std::string_view trim(std::string_view text);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// Dowser's strings are UTF-8 on every system; these two cross to and from native paths.
std::string utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8_text);

} // namespace dowser
