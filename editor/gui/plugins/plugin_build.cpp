#include "gui/plugins/plugin_build.hpp"

#include "files/paths.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QFileInfo>

namespace colisa {
namespace {

QString buildFolderOf(const QString& library) {
    return QFileInfo(library).path();
}

QString projectOf(const QString& library) {
    return QFileInfo(buildFolderOf(library)).path();
}

} // namespace

PluginBuild::PluginBuild() {
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    connect(&m_process, &QProcess::readyRead, this,
            [this] { append(QString::fromLocal8Bit(m_process.readAll())); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            append(tr("Building needs cmake, which was not found."));
            Q_EMIT ended();
        }
    });
    connect(&m_process, &QProcess::finished, this, [this](int status) {
        if (status == 0 && !m_configured) {
            m_configured = true;
            m_process.start("cmake", {"--build", buildFolderOf(m_library)});
            return;
        }
        append(status == 0 ? tr("Built.") : tr("The build failed."));
        Q_EMIT ended();
    });
}

PluginBuild::~PluginBuild() {
    m_process.disconnect();
    m_process.kill();
    m_process.waitForFinished();
}

bool PluginBuild::isPossible(const QString& library) {
    return !runtimeFor(library.toStdString()) && pathExists(projectOf(library) + "/CMakeLists.txt");
}

void PluginBuild::start(const QString& library) {
    m_library = library;
    m_output.clear();
    m_configured = false;
    append(tr("Building...") + '\n');
    m_process.start(
        "cmake", {"-S", projectOf(library), "-B", buildFolderOf(library), "--log-level=WARNING"});
}

void PluginBuild::append(const QString& text) {
    m_output = (m_output + text).right(100'000);
    Q_EMIT printed(m_library, m_output);
}

} // namespace colisa
