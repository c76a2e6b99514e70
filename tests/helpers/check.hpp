// Qt Test without the rest of Qt, and checks that it lacks.
#pragma once

#include "support/message.hpp"

#include <QTest>

#include <map>
#include <memory>

namespace colisa::test {

/// What makes each test class, by the path of its source file.
inline std::map<QString, std::unique_ptr<QObject> (*)()>& testClasses() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> classes;
    return classes;
}

template <class Class>
bool addTestClass(const char* file) {
    testClasses()[file] = []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); };
    return true;
}

/// The message of the Error that `action` throws, or "(no error)".
template <class Action>
QString errorOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace colisa::test

/// Takes the place of QTEST_MAIN, since all test classes share one program.
#define COLISA_TEST(Class) const bool added##Class = colisa::test::addTestClass<Class>(__FILE__);

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(QString(text).contains(part),                                                         \
             qPrintable(QString("\"%1\" is not in: %2").arg(part, QString(text))))
