// Qt Test without the rest of Qt, and checks that it lacks.
#pragma once

#include "support/message.hpp"

#include <QTest>

namespace colisa::test {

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

#define VERIFY_CONTAINS(text, part)                                                                \
    QVERIFY2(QString(text).contains(part),                                                         \
             qPrintable(QString("\"%1\" is not in: %2").arg(part, QString(text))))
