// dowser-worker: the process in which the library touches drivers, so that their crashes cost an app nothing.

#include <dowser/survey.hpp>

#include <cstdio>

int main(int argc, char** argv) {
    dowser::worker_main(argc, argv);
    static_cast<void>(std::fputs("dowser-worker is started by the Dowser library. Run dowser instead.\n", stderr));
    return 2;
}
