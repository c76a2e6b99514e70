// What ./dev asks of apt, on systems that are played by small scripts.
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QTemporaryDir>

using namespace colisa::test;

class DevTest : public QObject {
    Q_OBJECT

    /// Runs `./dev test`. The two scripts print what the system knows of $package. The output is
    /// the calls to apt-get.
    static Outcome testOn(const QString& states, const QString& candidate) {
        const QTemporaryDir folder;
        const QString script = R"sh(
            mock() { printf '#!/bin/sh\n%s\n' "$2" >"$1"; chmod +x "$1"; }
            mock dpkg-query 'shift 2; for package; do %1; done'
            mock apt-cache 'package=$2; echo "  Candidate: $(%2)"'
            mock dpkg '[ "$1" = --print-architecture ] && echo amd64 && exit
                [ "$(printf "%s\n" "$2" "$4" | sort -V | head -n 1)" != "$4" ]'
            mock apt-get 'echo "$*" >>calls'
            mock sudo '"$@"'
            mock cmake true
            mock ctest true
            mock node true
            mock npm true
            touch calls
            trap 'cat calls' EXIT
            COLISA_INSTALL= PATH=$PWD:$PATH "$SOURCE/dev" test)sh";
        return runShell(script.arg(states, candidate), folder.path());
    }

private Q_SLOTS:
    void nothingIsInstalledWhereAllIsThereForTwoProcessors() {
        const Outcome outcome = testOn("echo installed i386; echo installed amd64", "echo 6.4.2");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output, "");
    }

    void aPackageThatIsThereOnlyForAnotherProcessorIsInstalled() {
        const Outcome outcome = testOn(
            "[ $package = zlib1g-dev ] && echo installed i386 || echo installed all", "echo 6.4.2");
        QCOMPARE(outcome.output, "update -qq\ninstall -y -qq --no-install-recommends zlib1g-dev\n");
    }

    void aSystemWithNoClang16GetsItsOwnAndWayland() {
        const Outcome outcome =
            testOn("true", R"sh([ $package = clang-16 ] && echo "(none)" || echo 6.8.2)sh");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.output, " clang make ");
        VERIFY_CONTAINS(outcome.output, " qt6-wayland ");
    }

    void aQtThatIsTooOldIsRefusedBeforeAnythingIsInstalled() {
        const Outcome outcome = testOn("true", "echo 6.2.4+dfsg-2ubuntu1");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, "needs Qt 6.4, and this system has 6.2.4.");
        VERIFY_CONTAINS(outcome.errors, "COLISA_INSTALL=no");
    }
};

COLISA_TEST(DevTest)
#include "dev_test.moc"
