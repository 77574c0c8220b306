#pragma once

#if defined(DOWSER_STATIC)
#define DOWSER_API
#elif defined(_WIN32) && defined(DOWSER_BUILD)
#define DOWSER_API __declspec(dllexport)
#elif defined(_WIN32)
#define DOWSER_API __declspec(dllimport)
#else
#define DOWSER_API __attribute__((visibility("default")))
#endif
