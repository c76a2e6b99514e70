#pragma once

#include <QProcess>

namespace colisa {

/// Runs CMake for a plugin whose library is, or will be, in a folder inside its project.
class PluginBuild : public QObject {
    Q_OBJECT

public:
    PluginBuild();
    ~PluginBuild() override;

    static bool isPossible(const QString& library);
    void start(const QString& library);
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

Q_SIGNALS:
    /// With all that the build has printed so far.
    void printed(const QString& library, const QString& output);
    void ended();

private:
    void append(const QString& text);

    QProcess m_process;
    QString m_library;
    QString m_output;
    bool m_configured = false;
};

} // namespace colisa
