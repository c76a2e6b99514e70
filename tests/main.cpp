// colisa-tests PATH [OPTION...] runs the test class in tests/PATH_test.cpp, with Qt Test's options.
#include "helpers/check.hpp"

#include <cstdio>

#ifdef COLISA_GUI
#include "gui/application.hpp"
using TestApplication = colisa::Application;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const TestApplication application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = QCoreApplication::arguments().mid(1);
    for (const auto& [file, make] : colisa::test::testClasses()) {
        if (file.endsWith("/tests/" + arguments.value(0) + "_test.cpp")) {
            return QTest::qExec(make().get(), arguments);
        }
    }
    std::fputs("Name a test, as in: colisa-tests editor/scene/scene\n", stderr);
    return 2;
}
