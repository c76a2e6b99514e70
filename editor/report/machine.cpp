#include "report/machine.hpp"

#include "platform/platform.hpp"

#include <QSysInfo>
#include <QThread>

#include <boost/version.hpp>

namespace colisa {

Machine thisMachine() {
    return {.processor = platform::processorName(),
            .cores = QThread::idealThreadCount(),
            .system = (QSysInfo::prettyProductName() + ", " + QSysInfo::currentCpuArchitecture())
                          .toStdString(),
            .colisa = COLISA_VERSION,
            .qt = qVersion(),
            .boost = std::to_string(BOOST_VERSION / 100000) + '.' +
                     std::to_string(BOOST_VERSION / 100 % 1000),
            .compiler = COLISA_COMPILER};
}

} // namespace colisa
